import json
import random
from concurrent.futures import Executor, Future
from contextlib import closing

import msgspec
import pytest

from game.engine import Move
from game.engine.game import Game
from game.engine.position import Position
from game.jobs.thinker import Thinker
from game.match import Match
from game.match.coach import Coach
from game.phones.events import Joined, Left, Received
from game.phones.play.waiting import READY_SECONDS, VOTE_SECONDS
from game.records.record import Occasion, Record
from game.storage.aids import Aids, load_aids, save_aids
from game.storage.database import Database
from game.text.player_names import PlayerNames
from game.text.prompts import whole_prompt
from tests.support.games import STANDARD, after, dealt, having
from tests.support.nights import a_night, finish
from tests.support.phone_client import PATIENCE, join
from tests.support.phone_seats import Phones
from tests.support.phone_table import PEOPLE, players_for, served

EVERYONE = (0, 1, 2, 3)
# Seat 0 has called hearts with the top four of them, and is to lead.
CALLED = "call H, discard 9D"


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.setattr("game.coach.appraisal.LAYOUTS", 40)
    with closing(Database(tmp_path)) as opened:
        yield opened


@pytest.fixture
def seated(database):
    def seat(moves="", phones=EVERYONE, people=None, names=PEOPLE, thinker=None, hand=None, **more):
        hand = after(hand or dealt(), moves)
        players = players_for(hand.rules, people or phones, names)
        match = Match.from_record(database, Record(Game(1, (hand,)), players, **more))
        return Phones(database, phones, thinker).play(match)

    return seat


def moves_made(phones):
    return ", ".join(map(str, phones.match.record_for_log().game.hand.moves))


def marks(phones):
    return [(m.kind, m.seat, m.tried and str(m.tried)) for m in phones.match.record_for_log().marks]


class Later(Executor):
    """Answers when it is told to."""

    def __init__(self):
        self.jobs = []

    def submit(self, work, /, *args):
        self.jobs.append((future := Future(), work, args))
        return future

    def answer(self):
        for future, work, args in self.jobs:
            if not future.done():
                future.set_result(work(*args))


def test_a_screen_has_the_seats_view_its_sorted_hand_and_spoken_names(seated):
    phones = seated(CALLED)
    table = phones.screen(0)["table"]
    assert msgspec.convert(table["view"], Position).view(STANDARD) == phones.match.view(0)
    assert [card["spoken"] for card in table["hand"]] == [
        "jack of hearts, right bower",
        "jack of diamonds, left bower",
        "ace of hearts, trump",
        "king of hearts, trump",
        "nine of clubs",
    ]
    assert [phones.screen(seat)["status"] for seat in (0, 1)] == ["Your lead", "Ann to lead"]
    seats = phones.screen(1)["table"]["seats"]
    assert [(each["place"], each["name"], each["tag"]) for each in seats] == [
        ("bottom", "You", ""),
        ("left", "Cleo", ""),
        ("top", "Dev", ""),
        ("right", "Ann", "Called ♥"),
    ]


def test_only_what_is_new_is_announced_and_a_reload_is_told_where_things_stand(seated):
    phones = seated(CALLED)
    phones.ask(0, "move", move="play 9C")
    assert phones.screen(1)["announce"] == "Ann led the nine of clubs. Your turn: follow clubs."
    assert phones.screen(2)["announce"] == "Ann led the nine of clubs."
    phones.table.update([Joined(2)], 0)
    for fact in ("Trump: Hearts", "You hold: queen of hearts", "Ann: nine of clubs", "Bob to play"):
        assert fact in phones.screen(2)["announce"]


def test_nothing_is_sent_while_nothing_happens(seated):
    phones = seated()
    phones.sent.clear()
    phones.table.update([], 100)
    assert not phones.sent and not phones.table.is_busy


def test_a_refused_card_says_why_before_and_after_it_is_sent(seated):
    phones = seated(f"{CALLED}, play 9C")
    card = next(each for each in phones.screen(1)["table"]["hand"] if each["card"] == "AD")
    assert (card["send"], card["refusal"]) == (None, "Clubs were led, and you must follow suit")
    phones.ask(1, "move", move=card["move"])
    assert phones.screen(1)["notice"] == card["refusal"]
    assert moves_made(phones).endswith("play 9C")


def test_another_seats_move_is_refused(seated):
    phones = seated(phones=(0, 1))
    phones.ask(1, "move", move="pass", seat=0)
    phones.send(2, phones.button(0, "pass")["send"])  # a phone with no seat at this table
    assert (moves_made(phones), phones.screen(1)["notice"]) == ("", "It is not your turn.")
    assert not phones.sent[2]
    phones.press(0, "pass")
    assert moves_made(phones) == "pass"


def test_a_repeated_or_stale_move_is_ignored_even_when_it_is_legal_again(seated):
    phones = seated()
    first = phones.press(0, "pass")
    phones.send(0, first)
    for seat in (1, 2, 3):
        phones.press(seat, "pass")
    assert phones.button(0, "pass")
    phones.send(0, first)
    assert moves_made(phones) == "pass, pass, pass, pass"


def test_a_number_does_not_come_again_after_an_undo_and_a_restart(seated, database):
    phones = seated()
    first = phones.press(0, "pass")
    phones.press(0, "undo")
    phones.send(0, first)
    again = Phones(database, EVERYONE).play(Match.resume(database, phones.match.game_id))
    again.send(0, first)
    assert moves_made(phones) == moves_made(again) == ""


def test_broken_requests_change_nothing_and_the_game_goes_on(seated):
    phones, rng = seated(), random.Random(1)
    number = phones.screen(0)["number"]
    good = json.dumps({"type": "move", "number": number, "move": "play JH"})
    texts = ["", "null", '{"x":' + "[" * 2000, '{"type":"ready"}', good.replace("JH", "\\ud800")]
    texts += [good.replace(str(number), odd) for odd in ("1e999", "9" * 1000, "true", '"1"')]
    texts += [good.replace("play JH", odd) for odd in ("", "discard ??", "farm 9C 9C 9C", "<b>")]
    for _ in range(300):
        at = rng.randrange(len(good))
        texts.append(good[:at] + rng.choice('{}[]",:0-x\\é\0') + good[at + rng.randrange(3) :])
    phones.table.update([Received(0, text) for text in texts], 0)
    assert (moves_made(phones), marks(phones)) == ("", [])
    phones.press(0, "pass")
    assert moves_made(phones) == "pass"


@pytest.mark.parametrize("name", ["<b>Ann</b>", '"}]<!--', "{maker} {0} %s", "\\g<0> &amp;"])
def test_markup_in_a_name_stays_text(seated, name):
    phones = seated(CALLED, names=(name, *PEOPLE[1:]))
    assert phones.screen(1)["status"] == f"{name} to lead"
    phones.finish_hand()
    assert phones.screen(0)["name"] == name
    assert phones.screen(1)["table"]["result"]["story"].startswith(f"{name} called hearts")


@pytest.mark.parametrize(
    ("rules", "moves", "count"),
    [
        (having(no_trump=True), "pass, pass, pass, pass", 9),
        (having(stick_the_dealer=True), ", ".join(["pass"] * 7), 6),
        (having(farmers_hand="go_under"), "", 13),
        (having(defend_alone=True), "call H alone", 2),
    ],
)
def test_every_legal_bid_has_a_button_of_its_own(rules, moves, count):
    hands = ("9C TC 9S TS 9D", "AC KC QC AD JH", "QH JD KD QD AH", "TH JC AS KS KH")
    hand = after(dealt(rules, hands), moves)
    prompt = whole_prompt(hand.view(hand.turn), PlayerNames(rules, players_for(rules, EVERYONE)))
    buttons = [button for row in prompt.rows for button in row]
    assert {button.move for button in buttons} == {*hand.legal_moves()}
    assert len({(button.label, button.note) for button in buttons}) == len(buttons) == count


def test_a_hint_is_private_marked_once_and_thought_about_in_the_background(seated):
    phones = seated(thinker=Thinker(later := Later()))
    others = [len(phones.sent[seat]) for seat in (1, 2, 3)]
    request = phones.press(0, "hint")
    assert phones.table.is_busy and (phones.screen(0)["advice"], marks(phones)) == (None, [])
    later.answer()
    assert phones.screen(0)["advice"]["move"].startswith("call H")
    phones.send(0, request)
    assert marks(phones) == [("hint", 0, None)]
    assert others == [len(phones.sent[seat]) for seat in (1, 2, 3)]


def test_the_laptops_coach_and_a_phones_do_not_cancel_each_other(seated, database):
    phones = seated("pass", thinker=(thinker := Thinker(later := Later())))
    coach = Coach(database, thinker, phones.match, lambda: True)
    coach.judge_later(dealt().view(0), Move.parse("pass"))
    phones.press(1, "hint")
    coach.update(None)
    assert coach.advice(phones.match.view(1)) is None  # nor do one coach's two questions
    later.answer()
    coach.update(None)
    assert phones.screen(1)["advice"] and not coach.is_busy


def test_the_tutor_stops_a_mistake_until_the_person_insists(seated, database):
    phones = seated()
    phones.send(0, {"type": "tutor", "on": True})
    assert load_aids(database, "Ann").tutor and not phones.screen(1)["tutor"]
    request = phones.press(0, "pass")
    phones.send(0, request)
    assert (moves_made(phones), phones.screen(0)["prompt"]["title"]) == ("", "Pass?")
    assert phones.screen(0)["advice"]["label"].startswith("Better: ")
    phones.press(0, "take-back")
    phones.press(0, "pass")
    phones.press(0, "play-on")
    assert (moves_made(phones), marks(phones)) == ("pass", [("hint", 0, "pass")])


def test_a_tutor_that_is_switched_on_at_the_laptop_works_on_the_phone(seated, database):
    phones = seated()
    save_aids(database, "Ann", Aids(tutor=True))
    phones.press(0, "pass")
    assert (moves_made(phones), phones.screen(0)["tutor"]) == ("", True)


def test_a_game_for_score_has_no_help(seated):
    phones = seated(phones=(0,), occasion=Occasion("daily", "2026-01-01"))
    phones.ask(0, "hint")
    phones.send(0, {"type": "tutor", "on": True})
    phones.press(0, "pass")
    phones.ask(0, "undo")
    screen = phones.screen(0)
    assert (screen["tools"], screen["tutor"]) == ([], None)
    assert (moves_made(phones), marks(phones)) == ("pass", [])


def test_a_claim_plays_the_rest(seated):
    hands = ("JH JD AH KH QH", "AC KC QC AD 9S", "9C TC KD QD TS", "TH JC AS KS 9D")
    phones = seated(CALLED, hand=dealt(hands=hands))
    phones.press(0, "claim")
    assert phones.screen(1)["status"] == "Ann claims the rest: the cards play themselves"
    while phones.match.advance():
        assert not phones.screen(1)["table"]["legal_moves"]
    results = [phones.screen(seat)["table"]["result"] for seat in (0, 1)]
    assert [(result["tone"], result["headline"]) for result in results] == [
        ("glad", "A march for you!"),
        ("sorry", "A march against you"),
    ]


def test_an_undo_needs_everyone_who_would_lose_a_move(seated):
    phones = seated("pass, pass, pass", phones=(0, 1, 3), people=EVERYONE)
    late = phones.button(3, "pass")["send"]
    request = phones.press(0, "undo")
    phones.send(3, late)
    assert phones.screen(3)["prompt"]["rows"] == []
    phones.send(3, phones.button(1, "yes")["send"])
    phones.press(1, "yes")
    assert (phones.table.vote.waiting, moves_made(phones)) == ([2], "pass, pass, pass")
    phones.table.answer_undo(2, True)
    assert (moves_made(phones), phones.screen(3)["notice"]) == ("", "Ann took back a move.")
    phones.press(0, "pass")
    phones.send(0, request)
    assert (moves_made(phones), marks(phones)) == ("pass", [("undo", 0, "pass")])


@pytest.mark.parametrize("why", ["said no", "did not answer"])
def test_a_refused_undo_cannot_be_asked_again_until_the_game_moves(seated, why):
    phones = seated("pass, pass")
    request, yes = phones.press(0, "undo"), phones.button(1, "yes")["send"]
    phones.press(1, "no") if why == "said no" else phones.table.update([], VOTE_SECONDS)
    phones.send(0, request)
    assert phones.table.vote is phones.button(0, "undo")["send"] is None
    assert phones.screen(0)["notice"] == phones.table.news == f"Bob {why}, so the move stands."
    phones.press(2, "pass")
    phones.press(0, "undo")
    phones.send(1, yes)
    assert phones.table.vote.waiting == [1, 2]


def test_an_undo_that_crosses_a_bots_move_still_counts(seated):
    phones = seated(phones=(0,))
    phones.press(0, "pass")
    request = phones.button(0, "undo")["send"]
    assert phones.match.advance()
    phones.send(0, request)
    assert moves_made(phones) == ""


@pytest.mark.parametrize(("events", "seconds"), [([Left(1)], 0), ([], READY_SECONDS)])
def test_the_next_hand_waits_for_each_phone_but_not_for_ever(seated, events, seconds):
    phones = seated(CALLED, phones=(0, 1))
    phones.ask(0, "ready")
    phones.finish_hand()
    phones.table.update([], 1000)
    assert not phones.table.is_ready
    request = phones.press(0, "ready")
    assert (phones.screen(0)["status"], phones.table.is_ready) == ("Waiting for Bob", False)
    phones.table.update(events, seconds)
    assert phones.table.is_ready
    phones.match.next_hand()
    phones.finish_hand()
    phones.send(0, request)
    assert phones.button(0, "ready")["send"]


def test_a_rematch_starts_when_every_phone_has_asked(seated):
    phones = seated(CALLED, phones=(0, 1), hand=dealt(score=(9, 3)))
    phones.finish_hand()
    overs = [phones.screen(seat)["table"]["game_over"] for seat in (0, 1)]
    assert [(over["tone"], over["headline"].split(",")[0]) for over in overs] == [
        ("glad", "You & Nora win"),
        ("sorry", "Ann & Nora win"),
    ]
    phones.press(0, "ready")
    phones.table.update([], 1000)
    assert not (phones.table.wants_rematch or phones.table.is_ready)
    phones.press(1, "ready")
    phones.laptop.frame()
    assert [side["points"] for side in phones.screen(1)["table"]["score"]["sides"]] == [0, 0]


def test_a_seat_that_leaves_its_phone_is_sent_no_more_and_cannot_move(seated):
    phones = seated(phones=(0, 1))
    request = phones.button(0, "pass")["send"]
    phones.table.update([Left(0)], 0)
    assert phones.screen(1)["status"] == "Ann to bid, but their phone is away"
    phones.match.stand_ins.add(0)
    phones.table.play(phones.match, [1])
    assert phones.screen(1)["table"]["seats"][-1]["role"] == "A bot plays"
    phones.sent.clear()
    phones.table.update([Joined(0), Received(0, json.dumps(request))], 0)
    assert (phones.sent[0], moves_made(phones)) == ([], "")


def test_a_phone_follows_its_person_through_a_night(database):
    night = a_night(PEOPLE[:3]).with_rounds(2)
    phones, places = Phones(database, night.people), set()
    phones.laptop.play_night(night)
    while not phones.laptop.night.is_over:
        for phone in night.people:
            for button in phones.screen(phone)["actions"]:
                phones.send(phone, button["send"])
        phones.laptop.frame()
        names = [player.name for player in phones.match.players]
        for phone in night.people:
            screen, name = phones.screen(phone), night.players[phone].name
            assert screen["name"] == name and bool(screen["table"]) == (name in names)
            if name in names:
                assert screen["table"]["view"]["seat"] == names.index(name)
                places.add((name, names.index(name)))
        finish(phones.match)
        phones.laptop.frame()
    assert len(places) > len(night.people), "nobody changed seats"
    for phone in night.people:
        screen = phones.screen(phone)
        own = [row["name"] for row in screen["night"]["standings"] if row["is_you"]]
        assert own == [screen["name"]] and "the night" in screen["status"]


def test_a_move_reaches_the_other_phone_through_the_server(tmp_path):
    record = Record(Game(1, (dealt(),)), players_for(STANDARD, (0, 1)))
    with served(tmp_path, record=record) as laptop, join(laptop.links[0]) as ann:
        passing = json.loads(ann.recv(PATIENCE))["prompt"]["rows"][-1][0]["send"]
        with join(laptop.links[1]) as bob:
            assert json.loads(bob.recv(PATIENCE))["status"] == "Ann to bid"
            ann.send(json.dumps(passing))
            assert json.loads(bob.recv(PATIENCE))["announce"].startswith("Ann passed. Your turn")
