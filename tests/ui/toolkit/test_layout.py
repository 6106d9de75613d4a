"""Splitting a rectangle into rows and columns."""

from pygame import FRect

from game.ui.toolkit.layout import FILL, Fill, Space, columns, rows

AREA = FRect(100, 200, 320, 220)


def test_a_count_gives_equal_parts():
    assert columns(AREA, 3) == [FRect(x, 200, 100, 220) for x in (100, 210, 320)]


def test_fills_share_what_the_fixed_sizes_leave():
    parts = rows(AREA, [50, FILL, Fill(2)])
    assert [(part.y, part.h) for part in parts] == [(200, 50), (260, 50), (320, 100)]


def test_a_space_takes_the_place_of_the_gap():
    parts = columns(AREA, [40, Space(3), 40, Space(), 40])
    assert [part.x for part in parts] == [100, 143, 380]


def test_a_fill_with_no_room_is_empty():
    assert rows(AREA, [300, FILL])[1].h == 0
