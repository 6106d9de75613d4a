"""What one seat's phone shows of a game: the table, and what the person may do there."""

from collections.abc import Collection

from game.engine.public_state import Phase
from game.phones.play import requests
from game.phones.play.game import PhoneGame
from game.phones.play.screen import Advice, Button, Panel, Screen
from game.phones.play.table_picture import TablePicture
from game.phones.play.turn import PhoneTurn
from game.phones.play.waiting import UndoVote
from game.storage.settings import Settings
from game.text import table_words, undo_words
from game.text.phrases import listed, within_a_sentence
from game.text.prompts import PromptButton, whole_prompt
from game.text.spoken import aloud

TASKS = {
    Phase.NAME: "name trump",
    Phase.DEFEND: "say whether to defend alone",
    Phase.DISCARD: "discard",
    Phase.GIVE: "give a card",
    Phase.PLAY: "play",
}


class GameScreen:
    def __init__(
        self, game: PhoneGame, seat: int, settings: Settings, away: Collection[int]
    ) -> None:
        self._game, self._match, self._seat = game, game.match, seat
        self._settings, self._away = settings, away
        self._view, self._names = game.match.view(seat), game.names(seat)
        self._turn, self._number = game.turn_of(seat), game.number

    def screen(self) -> Screen:
        game, match, seat, turn = self._game, self._match, self._seat, self._turn
        picture = TablePicture(
            view=self._view,
            seat=seat,
            names=self._names,
            settings=self._settings,
            number=self._number,
            hand_number=match.hand_number,
            may_move=bool(turn and not turn.pending),
            is_game_over=match.is_over,
            winner=match.winner,
            away=self._away,
            stand_ins=match.stand_ins,
        )
        vote = game.undoing.vote
        return Screen(
            number=self._number,
            name=match.players[seat].name,
            status=self._status(),
            notice=game.notices.get(seat) or (game.news(self._names) if game.news else ""),
            is_your_turn=bool(turn or (vote and seat in vote.waiting)),
            table=picture.table(),
            prompt=self._vote(vote) if vote else self._prompt(turn) if turn else None,
            advice=self._advice(turn) if turn else None,
            actions=self._shortcuts() if turn and not turn.pending else [],
            tools=self._tools() if match.allows_help and not match.is_over else [],
            tutor=game.coach.aids(seat).tutor if match.allows_help else None,
        )

    def _status(self) -> str:
        view, names, turn, auto_play = self._view, self._names, self._turn, self._match.auto_play
        if self._game.undoing.vote:
            return "The table is asked about taking back a move"
        if view.turn is None:
            return "The game is over" if self._match.is_over else "The hand is over"
        if auto_play.is_finishing(view):
            return table_words.finishing(names, auto_play.claimer)
        if turn and turn.awaits_coach:
            return "The coach is thinking"
        if turn:
            return table_words.instruction(view, names) or "Your turn to bid"
        if view.is_my_turn:
            return "Your card plays itself"
        task = (
            "lead" if view.phase is Phase.PLAY and not view.trick else TASKS.get(view.phase, "bid")
        )
        waiting = f"{names.name(view.turn)} to {task}"
        if view.turn in self._away:
            return f"{waiting}, but their phone is away"
        aside = table_words.aside(view, names)
        return f"{aside}. {waiting}" if aside else waiting

    def _prompt(self, turn: PhoneTurn) -> Panel | None:
        if turn.pending and turn.objection:
            made = table_words.move_words(self._view, turn.pending)
            insist = requests.Play(self._number, str(turn.pending), insist=True)
            answers = [
                Button("take-back", "Take it back", requests.TakeBack(self._number)),
                Button("play-on", "Play on", insist, move=insist.move),
            ]
            return Panel(f"{made}?", turn.objection, [answers])
        if turn.pending or not (words := whole_prompt(self._view, self._names)):
            return None
        return Panel(words.title, words.detail, [[*map(self._bid, row)] for row in words.rows])

    def _bid(self, button: PromptButton) -> Button:
        move = str(button.move)
        spoken = aloud(", ".join(filter(None, (button.label, button.note))))
        send = requests.Play(self._number, move)
        return Button(move, button.label, send, button.note, spoken, move)

    def _vote(self, vote: UndoVote) -> Panel:
        names = self._names
        no, yes = (requests.Vote(vote.number, agrees) for agrees in (False, True))
        if self._seat in vote.waiting:
            answers = [Button("no", undo_words.NO, no), Button("yes", undo_words.YES, yes)]
            return Panel("Undo?", undo_words.question(names, vote.asker, vote.waiting), [answers])
        wish = undo_words.wish(names, vote.asker)
        waiting = f"Waiting for {listed([*map(names.name, vote.waiting)])}."
        rows = [[Button("withdraw", "Never mind", no)]] * (self._seat == vote.asker)
        return Panel("Asking the table", f"{wish} {waiting}", rows)

    def _advice(self, turn: PhoneTurn) -> Advice | None:
        if not turn.advice:
            return None
        move, title, why = turn.advice
        label = table_words.move_words(self._view, move)
        title = "" if title == label else title  # "Pick it up" can be both
        if turn.objection:
            label = f"Better: {within_a_sentence(label)}"
        return Advice(str(move), label, title, why)

    def _shortcuts(self) -> list[Button]:
        match, seat, number = self._match, self._seat, self._number
        if not self._settings.offer_claim:
            return []
        if match.can_finish(seat):
            return [Button("finish", "Finish", requests.Finish(number), "the points are settled")]
        if match.can_claim(seat):
            claim = requests.Claim(number)
            return [Button("claim", table_words.CLAIM, claim, table_words.WHY_CLAIM)]
        return []

    def _tools(self) -> list[Button]:
        turn, number = self._turn, self._number
        may_hint = turn and not (turn.advice or turn.pending or turn.wants_hint)
        may_undo = self._game.may_undo(self._seat)
        return [
            Button("hint", "Hint", requests.Hint(number) if may_hint else None),
            Button("undo", "Undo", requests.Undo(number) if may_undo else None),
        ]
