"""Every command but `advise`."""

import json
import re
import sys
from pathlib import Path

import pytest

import game
from game.cli import play
from game.engine import Rules
from game.records import deal_code
from game.records.files import read_record
from game.records.record import Player
from game.storage.database import Database
from game.storage.rule_sets import save_set
from tests.support.faults import needs_posix
from tests.support.games import BOTS, LATER_RULES, THIRTY_TWO, drawn_game, records

CODE = "H0EA-K15X-P803-5H6T"
FOUR_BOTS = "steady,Steady, STEADY ,steady"
VERSION_1 = Path(__file__).parents[1] / "fixtures" / "version-1.euchre"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full or no display")


@pytest.fixture
def no_display(monkeypatch):
    monkeypatch.setattr(play, "has_display", lambda: False)


@pytest.fixture
def windows(monkeypatch):
    """What each window was asked to show. It closes at once."""
    opened = []
    monkeypatch.setattr(play, "has_display", lambda: True)
    monkeypatch.setattr(play, "open_window", lambda database, *shown: opened.append(shown))
    return opened


def store(home, *games):
    with Database(home) as database:
        for record in games:
            database.add(record)


def test_version(euchre):
    assert euchre("--version") == (0, f"Euchre Table {game.__version__}\n", "")


@pytest.mark.parametrize("command", ["", "play", "advise", "arena", "replay", "history", "export"])
def test_help(euchre, command):
    status, out, err = euchre(*command.split(), "--help")
    assert (status, err) == (0, "")
    assert f"usage: euchre {command}" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal", "invalid choice: 'deal'"),
        ("history --js", "unrecognized arguments: --js"),
        ("play --rules french", "thirty-two"),
        ("play --speed warp", "instant"),
        ("play --seed many", "--seed"),
        ("play --set target", "SWITCH=VALUE"),
        ("play --set target=9", "target cannot be '9'"),
        ("play --set colour=red", "there is no switch 'colour'"),
        ("play --seats Ann,steady", "4 seats"),
        ("play --seats Ann,Bob,steady", "add --set players=3"),
        ("play --set players=2 --seats Ann,Bob,Cy,Di", "need 2 seats, not 4"),
        ("play --seats Ann,you,steady,steady", "nobody may be called 'You'"),
        ("play --set joker=true --set no_trump=true", "joker=true cannot go with no_trump=true"),
        ("advise --rules thirty-two --set defend_alone=true", "with lone_euchre_points=4"),
        ("play --rules=", "a name cannot be empty"),
        ("play --seats ,steady,steady,steady", "a seat needs a name"),
        (f"play --code {CODE} --rules standard", "its own rules and cards: leave out --rules"),
        (f"play --code {CODE} --set target=7 --seed 0", "leave out --set, --seed"),
        (f"play --code {CODE} --seats Ann,Bob", "this code needs 4 seats, not 2\n"),
        (f"play --code {CODE[:-1]}X", "A letter is wrong"),
        (f"play --code {CODE} A174-V0HC-F0N1-K5HN-M6AX-9", "more than one code"),
        ("play --code=", "at least 16"),
        ("advise --level wizard", "steady"),
        ("replay", "FILE"),
        ("replay missing.euchre", "cannot read missing.euchre"),
        ("replay .", "cannot read ."),
        ("replay two\nlines", r"two\nlines"),
        ("export one a.euchre", "ID"),
        ("export 2 a.euchre", "there is no game 2"),
        ("export 1 notes.txt", "must end in .euchre"),
        ("export 1 missing/a.euchre", "cannot write"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(euchre, home, windows, arguments, cause):
    store(home, records(1)[0])
    status, out, err = euchre(*arguments.split(" "))
    assert (status, out, windows) == (2, "", [])
    assert err.startswith("euchre: ") and err.count("\n") == 1
    assert cause in err
    assert list(home.parent.iterdir()) == [home]
    assert len(json.loads(euchre("history", "--json")[1])) == 1


def test_no_command_opens_the_menu(euchre, windows):
    assert (euchre(), windows) == ((0, "", ""), [()])


def test_play_opens_the_table_that_was_asked_for(euchre, windows):
    options = "--seats Ann,Steady,steady,steady --rules THIRTY-TWO --set Target=7 --speed Fast"
    assert euchre("play", *options.split()) == (0, "", "")
    ((match, speed),) = windows
    assert (match.rules, speed) == (THIRTY_TWO.with_switches({"target": 7}), "fast")
    assert match.players[0] == Player("Ann")
    assert [player.level for player in match.players[1:]] == ["steady"] * 3


@pytest.mark.parametrize("typed", ["Grandma’s", "GRANDMA'S", " grandma's "])
def test_play_takes_saved_rules_by_name(euchre, home, windows, typed):
    with Database(home) as database:
        save_set(database, "Grandma’s", Rules(players=3, joker=True))
    assert euchre("play", "--rules", typed, "--set", "target=7") == (0, "", "")
    ((match, _),) = windows
    assert match.rules == Rules(players=3, joker=True, target=7)
    assert [player.name for player in match.players] == ["You", "Walt", "Nora"]


def test_unknown_rules_list_the_known_ones_and_make_no_files(euchre, home):
    assert euchre("advise", "--rules", "Lake")[2].endswith(
        "choose from standard, thirty-two, british\n"
    )
    assert not home.exists()
    with Database(home) as database:
        save_set(database, "Grandma’s", Rules())
    assert euchre("play", "--rules", "Lake")[2].endswith(
        "standard, thirty-two, british, Grandma’s\n"
    )


def test_seats_follow_the_number_of_players(euchre, windows):
    assert euchre("play", "--set", "players=2", "--seats", "Zoë Ann,zoë ann")[0] == 0
    assert windows[0][0].players == (Player("Zoë Ann"), Player("zoë ann 2"))


def test_bots_whose_window_is_closed_early_report_no_final_score(euchre, windows):
    assert euchre("play", "--seats", FOUR_BOTS)[1].startswith("Stopped at ")


def test_the_final_line_says_when_a_game_is_drawn(euchre, no_display):
    for seed in range(60):
        out = euchre("play", "--seats", FOUR_BOTS, "--set", "hands=8", "--seed", str(seed))[1]
        ours, theirs = re.findall(r"\d+", out)
        assert out.startswith("Final score: ") and out.endswith(" (a draw)\n") == (ours == theirs)
        if ours == theirs:
            return
    pytest.fail("no game was drawn")


def test_a_game_of_bots_is_played_listed_exported_and_replayed(euchre, no_display):
    status, out, err = euchre("play", "--seats", FOUR_BOTS, "--seed", "5")
    (listed,) = json.loads(euchre("history", "--json")[1])
    score = listed["score"]
    assert (status, err, listed["finished"]) == (0, "", True)
    assert out.startswith("Final score: ") and f" {score[0]}, " in out
    assert out.endswith(f" {score[1]}\n")
    assert euchre("export", str(listed["id"]), "game.EUCHRE") == (0, "", "")
    assert read_record(Path("game.EUCHRE")).game.move_count == listed["moves"]
    replayed = json.loads(euchre("replay", "game.EUCHRE")[1])
    assert (
        replayed["score"] == [sum(side) for side in zip(*replayed["points"], strict=True)] == score
    )


def test_a_seed_repeats_a_game(euchre, home, no_display):
    for seed in (["--seed", "0"], ["--seed", "0"], [], []):
        euchre("play", "--seats", FOUR_BOTS, "--set", "target=5", *seed)
    with Database(home) as database:
        games = [database.load(game_id).game.hands for game_id in (1, 2, 3, 4)]
    assert games[0] == games[1]
    assert len(set(games)) == 3


def test_replay(euchre):
    status, out, _ = euchre("replay", str(VERSION_1))
    assert status == 0
    assert json.loads(out) == {
        "score": [5, 16],
        "points": [[0, 2], [0, 8], [0, 2], [0, 0], [1, 0], [4, 0], [0, 4]],
    }


def test_an_unfinished_hand_has_no_points_yet(euchre, home):
    store(home, records(1)[3])
    euchre("export", "1", "game.euchre")
    assert json.loads(euchre("replay", "game.euchre")[1]) == {"score": [0, 0], "points": []}


def test_an_empty_history(euchre):
    assert euchre("history") == (0, "No games yet.\n", "")
    assert euchre("history", "--json") == (0, "[]\n", "")


def test_history_as_a_table_keeps_names_as_text(euchre, home):
    store(home, read_record(VERSION_1), records(1, players=(Player("A\x1b[2J\n"), *BOTS[1:]))[3])
    heading, newer, older = euchre("history")[1].splitlines()
    assert heading.split() == ["ID", "Started", "State", "Score", "Moves", "Rules", "Players"]
    assert newer.split()[3:9] == ["unfinished", "0-0", "3", "standard", "to", "10"]
    assert newer[heading.index("Players") :] == r"A\x1b[2J\n & North vs West & East"
    assert older.split()[3:9] == ["finished", "5-16", "135", "custom", "to", "15"]


def test_history_shows_a_draw_and_the_number_of_hands(euchre, home):
    store(home, drawn_game())
    words = euchre("history")[1].splitlines()[1].split()
    assert (words[3], words[6:9]) == ("draw", ["standard,", "8", "hands"])
    assert json.loads(euchre("history", "--json")[1])[0]["finished"] is True


def test_history_names_the_rules_of_released_games_as_it_did(euchre, home):
    home.mkdir()
    (home / "euchre.db").write_bytes(VERSION_1.with_name("release-0.1.db").read_bytes())
    names = [line.split()[6] for line in euchre("history")[1].splitlines()[1:]]
    assert names == ["standard", "standard", "custom", "custom", "custom", "custom", "standard"]


def test_a_damaged_database_is_reported_beside_the_output(euchre, home):
    home.mkdir()
    (home / "euchre.db").write_text("not a database" * 99)
    status, out, err = euchre("history", "--json")
    assert (status, out) == (0, "[]\n")
    assert "euchre-unreadable-1.db" in err


def test_history_in_a_plain_terminal_while_a_game_is_open(spawn, home):
    with Database(home) as database:
        database.add(records(1)[3])
        out, err = spawn("history", PYTHONIOENCODING="ascii").communicate()
    assert (rb"Zo\xeb & North" in out, err) == (True, b"")


@linux_only
@pytest.mark.parametrize("arguments", [[], ["play"]])
def test_with_no_display_a_person_gets_one_line_and_nothing_is_stored(spawn, home, arguments):
    process = spawn(*arguments)
    out, err = process.communicate(timeout=60)
    assert (process.returncode, out, err.count(b"\n")) == (2, b"", 1)
    assert b"no display" in err
    assert not home.exists()


@linux_only
def test_output_to_a_full_disk_gets_one_line(spawn):
    with Path("/dev/full").open("wb") as full:
        process = spawn("history", stdout=full)
    _, err = process.communicate()
    assert (process.returncode, err.count(b"\n")) == (2, 1)
    assert b"No space left" in err


@linux_only
def test_with_no_display_bots_play_unseen(spawn):
    process = spawn("play", "--seats", FOUR_BOTS, "--seed", "1")
    out, err = process.communicate(timeout=60)
    assert (process.returncode, err, out.count(b"\n")) == (0, b"", 1)
    assert out.startswith(b"Final score: ")


@needs_posix
def test_replay_reads_a_pipe(spawn):
    record = (Path(__file__).parents[1] / "fixtures" / "version-1.euchre").read_bytes()
    output, _ = spawn("replay", "/dev/stdin").communicate(record)
    assert json.loads(output)["score"] == [5, 16]


def test_play_starts_from_a_hands_code_with_its_rules(euchre, windows):
    hand = records(5, THIRTY_TWO)[0].game.hand
    message = f"> Try {deal_code.for_hand(hand, 2).lower()},\n> Ann"
    assert euchre("play", "--code", message) == (0, "", "")
    assert euchre("play", "--code", *deal_code.for_hand(hand, 2).split("-")) == (0, "", "")
    assert len(windows) == 2
    for match, _ in windows:
        assert (match.rules, match.players[0]) == (THIRTY_TWO, Player("You"))
        assert euchre("export", str(match.game_id), "game.euchre", "--force")[0] == 0
        assert set(read_record(Path("game.euchre")).game.hand.dealt[0]) == set(hand.dealt[2])


def test_the_first_of_the_seats_takes_the_sharers_seat(euchre, no_display):
    rules = Rules(players=3, hands=8)
    code = deal_code.for_seed(rules, 41, 2)
    status, out, _ = euchre("play", "--code", code, "--seats", "beginner,casual,steady")
    assert status == 0 and out.startswith("Final score:") and out.endswith("(a draw)\n")
    euchre("export", "1", "game.euchre")
    record = read_record(Path("game.euchre"))
    assert [player.level for player in record.players] == ["casual", "steady", "beginner"]
    assert (record.game.seed, record.game.rules, record.game.hands_counted) == (41, rules, 8)


@pytest.mark.parametrize("switches", LATER_RULES, ids=str)
def test_play_and_arena_take_the_later_rules(euchre, no_display, monkeypatch, switches):
    monkeypatch.setattr("game.ai.arena.cores", lambda: 1)
    options = [word for name, value in switches.items() for word in ("--set", f"{name}={value}")]
    status, out, _ = euchre("play", "--seats", FOUR_BOTS, "--seed", "1", *options)
    assert status == 0 and out.startswith("Final score:")
    (entry,) = json.loads(euchre("history", "--json")[1])
    assert entry["finished"] and entry["rules"] == Rules(**switches).switches
    status, out, _ = euchre("arena", "steady", "casual", "--deals", "2", *options)
    assert status == 0 and "points a hand" in out
