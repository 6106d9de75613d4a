"""Records with partners' cards face up, or with an occasion, as they were first written."""

from pathlib import Path

import pytest

from game.match import Match
from game.records.files import read_record, record_text
from game.records.record import Occasion
from game.storage.database import Database

FIXTURES = Path(__file__).parents[1] / "fixtures"
PARTNERS, OCCASION = (FIXTURES / f"version-2-{name}.euchre" for name in ("partners", "occasion"))


@pytest.mark.parametrize(
    ("path", "score", "open_hands", "occasion"),
    [
        (PARTNERS, (1, 0), "partners", None),
        (OCCASION, (0, 1), False, Occasion("night", "key1/2/1")),
    ],
    ids=["partners", "occasion"],
)
def test_it_opens_is_listed_and_is_written_as_it_was(tmp_path, path, score, open_hands, occasion):
    record = read_record(path)
    assert (record.game.score, record.open_hands, record.occasion) == (score, open_hands, occasion)
    assert record_text(record) == path.read_text(encoding="utf-8")
    with Database(tmp_path) as database:
        assert database.load(database.add(record)) == record
        (listed,) = database.history()
    assert (listed.score, listed.open_hands, listed.occasion) == (score, open_hands, occasion)


def test_partners_see_each_others_cards_and_not_the_bots():
    shown = [set(map(str, cards)) for cards in Match(read_record(PARTNERS)).open_hands()]
    assert shown == [{"QH", "TC", "AH", "QC"}, set(), {"KC", "JS", "9S", "KD", "AC"}, set()]
