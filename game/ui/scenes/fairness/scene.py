"""Is the deal fair? What each seat was dealt, beside what chance predicts."""

from pygame import FRect

from game.engine.errors import EuchreError
from game.jobs.thinker import Thinker
from game.records.record import Record
from game.stats import dealt, fairness
from game.stats.fairness import SeatTotals
from game.storage.database import Database
from game.storage.recount import Recount
from game.text.phrases import counted
from game.ui.scenes.fairness.chart import draw_chart
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, choices
from game.ui.toolkit.dialog import WHOLE_SHEET, Dialog
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.layout import inset
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host
from game.ui.toolkit.widgets import draw_best_hand

PAGES = {"game": "This game", "all": "All games", "how": "How it is counted"}
ROLE_NAMES = {
    "you": "You",
    "left": "On your left",
    "partner": "Your partner",
    "right": "On your right",
    "opposite": "Your rival",
}
LEGEND = (
    "The dot is what was dealt, and the tick is chance’s average. A fair deal stays within the "
    "band about 19 times in 20, so about one dot in twenty falls outside by luck alone."
)
HOW = (
    (
        "The shuffle",
        "Any card is as likely to go to one seat as to another. The shuffle knows nothing of the "
        "score, the bots’ levels or who sits where, and the bots see only their own cards.",
    ),
    (
        "Trump and bowers",
        "They go by the suit that was turned up, called or not: players call their long suit, so "
        "counting that would flatter whoever calls most. The turned card is left out.",
    ),
    (
        "Which hands",
        "Finished hands count, thrown in or not. In All games, cards that you played again or got "
        "from one hand’s code are left out, and “you” is the first person at the table.",
    ),
    (
        "What a rigged deal would look like",
        "The same dot would stay outside its band, and move further out as you play more. A dot "
        "that is out by luck wanders back, though that can take many games.",
    ),
)


class FairnessScene(Dialog):
    title = "Is the deal fair?"
    size = WHOLE_SHEET
    head = 72

    def __init__(
        self, host: Host, database: Database, thinker: Thinker, record: Record | None = None
    ) -> None:
        """`record` holds the finished hands of the game at the table, if there is one."""
        super().__init__(host)
        self.database, self.record, self.page = database, record, "game" if record else "all"
        self.rows: dict[str, list[SeatTotals]] = {}
        self.recount, self.error = Recount(database, thinker, dealt.KIND), ""
        if record:
            self.rows["game"] = fairness.of_game(record, record.first_person)
        self.update(0)

    @property
    def is_moving(self) -> bool:
        return self.page == "all" and "all" not in self.rows

    def update(self, seconds: float) -> None:
        """Games from an older version are counted first."""
        if not self.is_moving:
            return
        try:
            if not self.recount.games_left:
                self.recount.begin()
            self.recount.work()
            if not self.recount.games_left:
                self.rows["all"] = fairness.of_all_games(self.database.cards_dealt())
        except EuchreError as error:
            self.rows["all"], self.error = [], f"The games could not be counted: {error}"

    def controls(self) -> list[Control]:
        pages = {page: name for page, name in PAGES.items() if self.record or page != "game"}
        tabs = self.footer_right(220 * len(pages))
        return [self.back_button(), *choices("page", tabs, pages, self.page, self._turn_to)]

    def _turn_to(self, page: str) -> None:
        self.page = page
        self.update(0)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body = self.body
        if self.page == "how":
            self._paint_how(canvas, inset(body, 30))
        elif rows := self.rows.get(self.page):
            legend_top = body.bottom - text.paragraph_height(LEGEND, theme.BODY, body.w)
            canvas.paragraph(LEGEND, (body.x, legend_top), body.w, ink=theme.MUTED, centre=True)
            top = canvas.paragraph(verdict(rows), body.topleft, body.w, theme.LABEL, centre=True)
            chart = FRect(body.x, top + 10, body.w, legend_top - top - 18)
            draw_chart(canvas, chart, rows, [self._names(*each) for each in enumerate(rows)])
        else:
            waiting = f"Counting your earlier games: {self.recount.games_left:,} to go…"
            nothing = "No hand is finished yet. Play one, and its cards are counted here."
            words = self.error or (waiting if self.is_moving else nothing)
            draw_best_hand(canvas, (body.centerx, body.centery + 170), 230, 150, 12)
            canvas.paragraph(words, (body.x, body.centery + 60), body.w, theme.LABEL, centre=True)

    def _names(self, place: int, row: SeatTotals) -> tuple[str, str]:
        if self.page == "all" or self.record is None:
            return ROLE_NAMES[row.role], counted(row.hands, "hand")
        names = fitted_names(self.record.game.rules, self.record.players)
        name = names.name(names.rules.left_of(self.record.first_person, place))
        has_role = names.you is not None and row.role not in ("you", "opposite")
        return name, ROLE_NAMES[row.role].lower() if has_role else counted(row.hands, "hand")

    @staticmethod
    def _paint_how(canvas: Canvas, body: FRect) -> None:
        y = body.y + 8
        for heading, words in HOW:
            y = canvas.paragraph(heading, (body.x, y), body.w, theme.SUBHEADING)
            y = canvas.paragraph(words, (body.x, y + 2), body.w) + 20


def verdict(rows: list[SeatTotals]) -> str:
    totals = [total for row in rows for total in row.totals]
    outside = sum(not total.is_usual for total in totals)
    start = f"After {counted(rows[0].hands, 'hand')}"
    if not outside:
        return f"{start}, all {len(totals)} counts are within the range of ordinary luck."
    is_rare = outside > 2 or any(total.is_far_out for total in totals)
    remark = "That is unusual: see whether it lasts." if is_rare else "Luck alone often does that."
    verb = "is" if outside == 1 else "are"
    return f"{start}, {outside} of the {len(totals)} counts {verb} outside the range. {remark}"
