import sys

import pygame
import pytest

from game.ui.app import alert

REASON = "zoë.euchre: not a game record"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have a box of their own")
@pytest.mark.parametrize("way", ["Enter", "Esc", "click", "window"])
def test_the_box_stays_until_it_is_closed(monkeypatch, way):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    closing = {
        "Enter": pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN),
        "Esc": pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE),
        "click": pygame.Event(pygame.MOUSEBUTTONUP, button=1, pos=(570, 155)),
        "window": pygame.Event(pygame.WINDOWCLOSE),
    }
    events = [
        pygame.Event(pygame.KEYDOWN, key=pygame.K_a),
        pygame.Event(pygame.MOUSEBUTTONUP, button=1, pos=(5, 5)),
        closing[way],
    ]
    monkeypatch.setattr(pygame.event, "wait", lambda: events.pop(0))
    alert.show(REASON)
    assert not events
