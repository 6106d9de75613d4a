"""`euchre play --code` takes a challenge as well as a deal code."""

import pytest

from game.cli import main, play
from game.records.challenge.letters import found_in
from tests.support.challenges import last_hands

MESSAGE = last_hands(1)


def test_a_message_opens_its_challenge_even_without_quotes(monkeypatch):
    opened = []
    monkeypatch.setattr(play, "open_challenge", lambda code, speed: opened.append(code))
    main(["play", "--code", *MESSAGE.split()])
    assert opened == [found_in(MESSAGE)]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([MESSAGE[:-4]], "cut short"),
        ([MESSAGE, "--seed", "1"], "leave out --seed"),
        ([MESSAGE, "--seats", "Ann,steady,steady,steady"], "leave out --seats"),
    ],
    ids=range(3),
)
def test_a_bad_one_gives_its_cause(capsys, words, cause):
    assert main(["play", "--code", *words]) == 2
    assert cause in capsys.readouterr().err
