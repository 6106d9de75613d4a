"""The rules screen: presets and saved sets, then every switch, a group to a page."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.rules import PRESETS, SWITCHES, Rules
from game.text import rule_words
from game.text.rule_words import GROUPS
from game.ui.scenes.setup.rule_choice import RuleChoice, summed_up
from game.ui.scenes.setup.saving_rules import SaveRulesScene, ask_to_delete
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import END_BUTTON, WHOLE_SHEET, Dialog
from game.ui.toolkit.layout import columns, stack
from game.ui.toolkit.paging import Pager
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host
from game.ui.toolkit.widgets import draw_heading, draw_note

SETS = "Rule sets"
TABS_WIDTH, SAVE_WIDTH, GAP = END_BUTTON, 200, 6
SAVED_TOP = 150
LONE_POINTS = ("lone_make_points", "lone_euchre_points")


def _buttons_place(panel: FRect) -> FRect:
    width = theme.grown(340, 384)
    return FRect(panel.right - width - 10, panel.y + panel.h * 0.2 - 13, width, 44)


class HouseRulesScene(Dialog):
    title = "House rules"
    size = WHOLE_SHEET
    head = 70

    def __init__(self, host: Host, choice: RuleChoice) -> None:
        super().__init__(host)
        self.pager = Pager(self, 4)
        self.choice, self.group = choice, SETS

    @property
    def rules(self) -> Rules:
        return self.choice.setup.rules

    @property
    def pane(self) -> FRect:
        body = self.body
        return FRect(body.x + TABS_WIDTH + 12, body.y, body.w - TABS_WIDTH - 12, body.h)

    def controls(self) -> list[Control]:
        save = FRect(self.footer.right - SAVE_WIDTH, self.footer.y, SAVE_WIDTH, self.footer.h)
        groups = (SETS, *GROUPS)
        height = (self.body.h + GAP) / len(groups) - GAP
        places = stack(FRect(self.body.topleft, (TABS_WIDTH, height)), len(groups), GAP)
        return [
            self.back_button("Done"),
            *map(self._tab, groups, places),
            *(self._set_controls() if self.group == SETS else self._switch_controls()),
            Control("save", save, "Save these rules…", self._save),
        ]

    def _tab(self, group: str, rect: FRect) -> Control:
        rules, base = self.rules, self.choice.sets[self.choice.setup.preset]
        changed = sum(getattr(rules, s) != getattr(base, s) for s in GROUPS.get(group, ()))
        note, turn = f"{changed} changed" if changed else "", partial(self._show, group)
        return Control(f"group:{group}", rect, group, turn, Look.CHOICE, note, group == self.group)

    def _panels(self) -> list[tuple[str, FRect]]:
        switches = GROUPS[self.group]
        height = (self.pane.h + GAP) / len(switches) - GAP
        places = stack(FRect(self.pane.topleft, (self.pane.w, height)), len(switches), GAP)
        return list(zip(switches, places, strict=True))

    def _switch_controls(self) -> list[Control]:
        controls = []
        for switch, panel in self._panels():
            controls += self.choice.switch_buttons(switch, _buttons_place(panel))
        return controls

    def _set_controls(self) -> list[Control]:
        choice, pane, names = self.choice, self.pane, list(self.choice.saved)
        self.pager.page = min(
            self.pager.page, self.pager.count(names) - 1
        )  # a page's only set may be deleted
        places = columns(FRect(pane.x, pane.y + 26, pane.w, 80), len(PRESETS))
        controls = [
            choice.set_button(name, place, rule_words.PRESET_WORDS[name][1])
            for name, place in zip(PRESETS, places, strict=True)
        ]
        places = stack(
            FRect(pane.x, pane.y + SAVED_TOP, pane.w - 120, 60), self.pager.per_page, GAP
        )
        for name, place in zip(self.pager.shown(names), places, strict=False):
            rules = choice.saved[name]
            near = min(PRESETS, key=lambda name: PRESETS[name].deck_size != rules.deck_size)
            note = summed_up(near, PRESETS[near], rules, place.w - 30, 1)
            beside = FRect(place.right + 10, place.y, 110, place.h)
            controls += [
                choice.set_button(name, place, note),
                Control(f"delete:{name}", beside, "Delete", partial(ask_to_delete, choice, name)),
            ]
        ends = columns(FRect(pane.centerx - 130, pane.bottom - 46, 260, 46), 2)
        for button, place in zip(self.pager.buttons(names, "Newer", "Older"), ends, strict=False):
            controls.append(replace(button, rect=place))
        return controls

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.group == SETS:
            self._paint_sets(canvas)
        else:
            for switch, panel in self._panels():
                self._paint_switch(canvas, switch, panel)
        room = self.footer.inflate(-2 * (SAVE_WIDTH + 14), 0)
        draw_note(canvas, self.choice.summary(room.w, 2), room)

    def _paint_sets(self, canvas: Canvas) -> None:
        pane = self.pane
        draw_heading(canvas, "Start from a preset", pane.move(0, 26))
        draw_heading(canvas, "Or from your saved rules", pane.move(0, SAVED_TOP))
        if not self.choice.saved:
            words = (
                "None yet. Go through the pages on the left and choose the rules that your table "
                "plays by. Then press “Save these rules” and give them a name, like “Grandma’s”."
            )
            canvas.paragraph(words, (pane.x, pane.y + SAVED_TOP + 4), pane.w - 100)

    def _paint_switch(self, canvas: Canvas, switch: str, panel: FRect) -> None:
        words, x, room = SWITCHES[switch], panel.x + 14, panel.w - 24
        buttons = _buttons_place(panel)
        y, beside = buttons.centery, buttons.x - x - 8
        canvas.box(panel, theme.STRIPE)
        canvas.text(words.title, (x, y - 12), theme.SUBHEADING, room=beside)
        canvas.text(words.also, (x, y + 13), theme.SMALL, theme.MUTED, room=beside)
        why = rule_words.refusals(self.rules, switch)
        if switch in LONE_POINTS and not (why or self.rules.has_partners):
            why = "This counts only with four players."
        sentence = rule_words.chosen(self.rules, switch).sentence
        parts = [(sentence, theme.BODY, theme.IVORY)]
        if why:
            parts.append((why, theme.SMALL, theme.GOLD))
        height = sum(text.paragraph_height(part, style, room) for part, style, _ in parts)
        y = buttons.bottom + (panel.bottom - buttons.bottom - height) / 2
        for part, style, ink in parts:
            y = canvas.paragraph(part, (x, y), room, style, ink)

    def _show(self, group: str) -> None:
        self.group = group

    def _save(self) -> None:
        self.host.open(SaveRulesScene(self.host, self.choice, self._show_saved))

    def _show_saved(self) -> None:
        self.group, self.pager.page, self.focus = SETS, 0, "back"
