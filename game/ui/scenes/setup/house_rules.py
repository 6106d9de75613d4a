"""The rules screen: presets and saved sets, then every switch, a group to a tab."""

from functools import partial

from pygame import FRect

from game.engine.rules import Rules
from game.engine.switches import Group
from game.storage.database import Database
from game.storage.setup import load_setup
from game.text import rule_words
from game.ui.scenes.setup import switch_panel
from game.ui.scenes.setup.rule_choice import RuleChoice
from game.ui.scenes.setup.saving_rules import SaveRulesScene, ask_to_delete
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import END_BUTTON, WHOLE_SHEET, Dialog
from game.ui.toolkit.layout import FILL, Space, columns, inset, rows
from game.ui.toolkit.paging import Pager
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host
from game.ui.toolkit.widgets import draw_heading, draw_note

SAVE_WIDTH, GAP = 200, 6
PER_PAGE = 4  # of switches or saved sets
PAGE_BUTTONS = 46
NONE_SAVED = (
    "None yet. Go through the pages on the left and choose the rules that your table "
    "plays by. Then press “Save these rules” and give them a name, like “Grandma’s”."
)


class HouseRulesScene(Dialog):
    title = "House rules"
    size = WHOLE_SHEET
    head = 70

    def __init__(self, host: Host, choice: RuleChoice) -> None:
        super().__init__(host)
        self.choice = choice
        self._show(None)

    def _show(self, group: Group | None) -> None:
        """None is the tab of rule sets."""
        self.group = group
        # Page buttons take the room of one switch.
        is_paged = group and len(rule_words.switches_in(group)) > PER_PAGE
        self.pager = Pager(self, PER_PAGE - 1 if is_paged else PER_PAGE)

    @property
    def rules(self) -> Rules:
        return self.choice.setup.rules

    def _tabs_and_pane(self) -> list[FRect]:
        return columns(self.body, [END_BUTTON, FILL], gap=12)

    @property
    def _pane(self) -> FRect:
        return self._tabs_and_pane()[1]

    @property
    def _page_buttons(self) -> FRect:
        (row,) = rows(self._pane, [Space(), PAGE_BUTTONS])
        return columns(row, [Space(), 260, Space()])[0]

    def controls(self) -> list[Control]:
        groups = (None, *Group)
        tabs = rows(self._tabs_and_pane()[0], len(groups), GAP)
        return [
            self.back_button("Done"),
            *map(self._tab, groups, tabs),
            *(self._switch_controls(self.group) if self.group else self._set_controls()),
            Control("save", self.footer_right(SAVE_WIDTH), "Save these rules…", self._save),
        ]

    def _tab(self, group: Group | None, place: FRect) -> Control:
        title, changed = "Rule sets", 0
        if group:
            title, base = group.value, self.choice.base
            switches = rule_words.switches_in(group)
            changed = sum(getattr(self.rules, name) != getattr(base, name) for name in switches)
        note, show = f"{changed} changed" if changed else "", partial(self._show, group)
        return Control(f"group:{title}", place, title, show, Look.CHOICE, note, group is self.group)

    def _panels(self, group: Group) -> list[tuple[str, FRect]]:
        switches, area = rule_words.switches_in(group), self._pane
        if self.pager.count(switches) > 1:
            area, _ = rows(area, [FILL, PAGE_BUTTONS])
        places = rows(area, min(len(switches), self.pager.per_page), GAP)
        return self.pager.placed(switches, places)

    def _switch_controls(self, group: Group) -> list[Control]:
        controls = []
        for switch, panel in self._panels(group):
            controls += self.choice.switch_buttons(switch, switch_panel.buttons_place(panel))
        switches = rule_words.switches_in(group)
        return controls + self.pager.buttons(switches, "Previous", "More", self._page_buttons)

    def _presets_and_saved(self) -> list[FRect]:
        """Each has room above it for a heading."""
        return rows(self._pane, [Space(26), 80, Space(44), FILL])

    def _set_controls(self) -> list[Control]:
        choice, names = self.choice, list(self.choice.saved)
        presets, saved = self._presets_and_saved()
        places = columns(presets, len(choice.presets))
        controls = [
            choice.set_button(name, place, rule_words.PRESET_WORDS[name].summary)
            for name, place in zip(choice.presets, places, strict=True)
        ]
        for name, line in self.pager.placed(names, rows(saved, [60] * PER_PAGE, GAP)):
            place, delete = columns(line, [FILL, 110])
            controls += [
                choice.set_button(name, place, choice.saved_summary(name, place.w - 30)),
                Control(f"delete:{name}", delete, "Delete", partial(ask_to_delete, choice, name)),
            ]
        return controls + self.pager.buttons(names, "Newer", "Older", self._page_buttons)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.group:
            for switch, panel in self._panels(self.group):
                switch_panel.draw(canvas, panel, self.rules, switch)
        else:
            presets, saved = self._presets_and_saved()
            draw_heading(canvas, "Start from a preset", presets)
            draw_heading(canvas, "Or from your saved rules", saved)
            if not self.choice.saved:
                canvas.paragraph(NONE_SAVED, saved.move(0, 4).topleft, saved.w - 100)
        between_buttons = inset(self.footer, SAVE_WIDTH + 14)
        draw_note(canvas, self.choice.summary(between_buttons.w, 2), between_buttons)

    def _save(self) -> None:
        self.host.open(SaveRulesScene(self.host, self.choice, self._show_saved))

    def _show_saved(self) -> None:
        self._show(None)
        self.focus = "back"


def stored_house_rules(host: Host, database: Database) -> HouseRulesScene:
    """The rules screen, away from the new-game screen."""
    return HouseRulesScene(host, RuleChoice(host, database, load_setup(database)))
