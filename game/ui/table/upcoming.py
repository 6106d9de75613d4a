"""What will appear when the cards stop, for `Canvas.rehearse`.

A banner, a prompt or a remark has too many new pictures to make in the frame in which it appears.
"""

from collections.abc import Mapping

from game.text.player_names import PlayerNames
from game.ui.cards.layout import Layout
from game.ui.cards.seats import Mood, draw_seats
from game.ui.cards.snapshot import Moment, TableSnapshot
from game.ui.cards.timeline import Timeline
from game.ui.table.prompts import prompt_for
from game.ui.table.result_banner import draw_result
from game.ui.table.result_show import ARRIVAL
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.widgets import draw_control


def draw_upcoming(
    canvas: Canvas,
    layout: Layout,
    last: TableSnapshot,
    names: PlayerNames,
    moods: Mapping[int, Mood],
) -> None:
    if last.moment is Moment.RESULT:
        draw_result(canvas, layout.banner, last.view, names, None, ARRIVAL)
    elif last.view.is_my_turn and (prompt := prompt_for(last.view, names, flipped=False)):
        prompt.paint(canvas, layout)
        for control in prompt.controls(layout, _nothing, _nothing, _nothing):
            draw_control(canvas, control, focused=False, hovered=False)
    draw_seats(canvas, layout, Timeline(last, _nothing), names, moods=moods)


def _nothing(*_: object) -> None:
    pass
