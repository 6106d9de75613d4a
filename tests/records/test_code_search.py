"""A code is found in a message however it was sent, and nothing else is taken for one."""

import random
import textwrap
import time

import pytest

from game.engine.dealing import deal
from game.records.code_letters import ALPHABET, CodeError, grouped, passes_check, plain
from game.records.code_search import LONGEST_MESSAGE, NoCode, found_in
from game.records.deal_code import for_hand, for_seed, read
from tests.support.games import STANDARD, random_rules

CODE, OTHER = "H0EA-K15X-P803-5H6T", "A174-V0HC-F0N1-K5HN-M6AX-9"
WORDS = """a and Ann at can cards code Dad deal dealt do find good had hand have here how I it luck
    me my of on play see so that the these this today try was what with would you""".split()  # noqa: SIM905
DASHES = ["-", "\u2010", "\u2011", "\u2013", "\u2014", "\u2212", " - ", "", " ", "\xa0", "\u202f"]
SLOPPY = str.maketrans("012568V", "OIZSGBU")


def any_code(rng):
    rules = rng.choice((STANDARD, random_rules(rng)))
    if rng.random() < 0.5:
        return for_seed(rules, rng.getrandbits(52), rng.choice(rules.seats))
    return for_hand(deal(rules, rng.getrandbits(32), 0, 0), rng.choice(rules.seats))


def words(rng, most=6):
    return " ".join(rng.choices(WORDS, k=rng.randint(0, most)))


def sent(code, rng):
    """The code in a message, as people and mail programs leave it."""
    if rng.random() < 0.2:
        code = code.translate(SLOPPY)
    code = rng.choice((code, code.lower())).replace("-", rng.choice(DASHES))
    at = rng.randrange(len(code))
    code = code[:at] + rng.choice(("", "", "\u200b", "\xad", "\n", "\r\n> ", "\n>> ")) + code[at:]
    opening, closing = rng.choice(("  ", ":.", "()", "“”", "**", "\n\n", " !", " ,"))
    return f"{words(rng)}{opening}{code}{closing}{words(rng)}"


def mistyped(code, rng):
    letters = code.replace("-", "")
    at, letter = rng.randrange(len(letters) - 1), rng.choice(ALPHABET)
    before, here, rest = letters[:at], letters[at], letters[at + 1 :]
    slips = (letter + rest, rest, letter + here + rest, rest[0] + here + rest[1:])
    return grouped(before + rng.choice(slips))


def outcome(text):
    try:
        return read(found_in(text))
    except CodeError:
        return None


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        "Try this: H0EAK15XP8035H6T, it's a good one",
        "have this code h0ea k15x p803 5h6t good luck",
        "> Try H0EA-K1\r\n> 5X-P803-\r\n> 5H6T and see",
        "Here: H0EA\u2013K15X\u2011P803\u22125H6T\u2014enjoy",
        "code-H0EA-K15X-P803-5H6T-from Ann",
        "tryH0EA-K15X-P803-5H6Tnow",
        "tryh0eak15xp8035h6tnow",
        "see H\u200b0EA\xa0K15X\u2060 P8\xad03\ufeff 5H6T",
        "It is HOEA-KI5X-PBO3-SHGT.",
        "It is \u041d0\u0415\u0410-K15X-P803-\uff15\uff28\uff16\uff34.",
        "Slowly now: H 0 E A K 1 5 X P 8 0 3 5 H 6 T. Got it?",
        "In threes it is H0E AK1 5XP 803 5H6 T then",
        "[12:30, 25/12/2026] H0EA K15X P803 5H6T 12:31",
        "これH0EA-K15X-P803-5H6Tを",
        f"{CODE}\n\nAnn wrote:\n> {CODE.lower()}",
        f"H0EA-K15X-P803-5H7T, sorry, I mean {CODE}",
    ],
)
def test_a_code_is_found(text):
    assert found_in(text) == CODE


def test_any_code_is_found_however_it_is_sent():
    rng = random.Random(1)
    for _ in range(200):
        code = any_code(rng)
        text = sent(code, rng)
        assert found_in(text) == code, text


@pytest.mark.parametrize("width", range(3, 40, 4))
def test_a_wrapped_and_quoted_message(width):
    lines = textwrap.wrap(f"How would you play {OTHER} from my seat?", width)
    assert found_in("".join(f"> {line}\n" for line in lines)) == OTHER


def test_a_mistyped_code_never_gives_another():
    rng = random.Random(2)
    for _ in range(500):
        code = any_code(rng)
        text = sent(mistyped(code, rng), rng)
        assert outcome(text) in (None, read(code)), text


def chance_codes(letters):
    """The runs that would be taken for codes if the check were all that counted."""
    runs = (letters[at : at + size] for at in range(len(letters)) for size in range(16, 22))
    return [run for run in runs if run[0] in "HACD" and passes_check(run) and outcome(run)]


def test_words_that_pass_the_check_by_chance_are_not_a_code():
    rng, tried = random.Random(3), 0
    while tried < 5:
        text = " ".join(rng.choices(WORDS, k=200))
        if chance_codes(plain(text)):
            tried += 1
            assert outcome(text) is None
            assert found_in(f"{text} {CODE} {text}") == CODE


def test_part_of_a_mistyped_code_that_passes_the_check_by_chance_is_refused():
    rng, tried = random.Random(4), 0
    rules = STANDARD.with_switches({"joker": True})
    while tried < 5:
        letters = plain(for_seed(rules, rng.getrandbits(52), 0))
        slips = (letters[:at] + new + letters[at + 1 :] for at in range(1, 16) for new in ALPHABET)
        for slip in slips:
            if slip != letters and passes_check(slip[:16]) and outcome(slip[:16]):
                tried += 1
                for gap in ("-", " ", ""):
                    assert outcome(f"Try {grouped(slip).replace('-', gap)}.") is None


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("H0EA-K15X-P803-5H7T", "A letter is wrong, missing or out of order"),
        ("H0EA-K15X-P803-5H6TT", "A letter is wrong, missing or out of order"),
        ("H0EA-K15X-P803-5H6", "at least 16 letters and digits; this has 15"),
        ("H0EA-K15X-P803-5HéT", "No code has the letter É"),
    ],
)
def test_a_typo_is_named_with_or_without_words_round_it(code, cause):
    for text in (code, f"Good morning, Ann. Try these cards: {code}. Wonderful, they are."):
        with pytest.raises(CodeError, match=cause):
            read(found_in(text))


@pytest.mark.parametrize("between", [" ", "\n", " or "])
def test_two_codes_are_both_named(between):
    with pytest.raises(CodeError, match=f"more than one code: {CODE} and {OTHER}"):
        found_in(CODE + between + OTHER)


def test_a_message_with_no_code_says_so():
    with pytest.raises(NoCode):
        found_in("Good morning, Ann. I forgot to put the code in, so here it is not.")


def test_a_message_has_a_limit():
    assert found_in(CODE.rjust(LONGEST_MESSAGE, ".")) == CODE
    started = time.process_time()
    with pytest.raises(CodeError, match="over 10,000 characters"):
        found_in(f"{CODE} " * 1_000_000)
    assert time.process_time() - started < 0.5


def test_the_longest_message_of_single_letters_is_refused_quickly():
    started = time.process_time()
    with pytest.raises(NoCode):
        found_in("a " * (LONGEST_MESSAGE // 2))
    assert time.process_time() - started < 0.8


def test_a_typo_is_named_at_the_end_of_a_long_message():
    text = " ".join(random.Random(1).choices(WORDS, k=2000))
    assert found_in(f"{text}: {CODE[:-1]}X. Good luck") == f"{CODE[:-1]}X"
