from itertools import product

import pygame
import pytest

from game.storage.settings import CHOICES, Settings
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.paint import deck, text
from tests.support.inspection import LEAST_CONTRAST, contrast

FACES = [rank + suit for rank in "789TJQKA" for suit in "CDHS"]
DECKS = [Settings(large_print=a, four_colour=b) for a, b in product((False, True), repeat=2)]


@pytest.fixture(autouse=True)
def usual_look_afterwards():
    yield
    appearance.use(Settings())


def drawn(name):
    return pygame.image.load(deck.card_file(name))


def inside_the_suit_sign():
    return (59, 200) if appearance.current.large_print else (31, 90)


def ink_and_paper(card):
    return card.get_at(inside_the_suit_sign()), card.get_at((5, 60))


@pytest.mark.parametrize("settings", DECKS)
def test_every_deck_has_every_card(settings):
    appearance.use(settings)
    files = {deck.card_file(name) for name in [*FACES, "XX", "back"]}
    assert len(files) == 34
    assert all(file.is_file() for file in files)


def test_each_back_on_offer_is_a_drawing_of_its_own():
    drawings = set()
    for choice in CHOICES["card_back"]:
        appearance.use(Settings(card_back=choice))
        drawings.add(deck.card_file("back").read_text())
    assert len(drawings) == len(CHOICES["card_back"])


@pytest.mark.parametrize("settings", DECKS)
@pytest.mark.parametrize("suit", "CDHS")
def test_a_suit_matches_its_sign_in_text_and_reads_even_when_dimmed(settings, suit):
    appearance.use(settings)
    card = drawn("9" + suit)
    assert ink_and_paper(card)[0][:3] == pytest.approx(text.suit_colour(suit), abs=10)
    assert contrast(*ink_and_paper(card)) >= LEAST_CONTRAST
    deck.dimmed(card)
    ink, paper = ink_and_paper(card)
    assert contrast(ink, paper) >= LEAST_CONTRAST
    assert contrast(paper, theme.IVORY) > 2
    assert card.get_at((0, 0)).a == 0


@pytest.mark.parametrize("settings", DECKS)
def test_the_bowers_badge_lies_below_the_index_where_a_fan_shows_it(settings):
    appearance.use(settings)
    x, y, size = deck.badge_place()
    assert 0 < x - size / 2 < x + size / 2 < 0.45 * 250
    assert y + size / 2 < 350
    for suit in "CDHS":
        card = drawn("J" + suit)
        ink, _ = ink_and_paper(card)
        index = pygame.mask.from_threshold(card, ink, (40, 40, 40))
        sign = index.connected_component(inside_the_suit_sign())
        assert sign.get_bounding_rects()[0].bottom <= y - size / 2
