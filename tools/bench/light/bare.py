"""The least that pygame can do: a window of the game's kind and size, filled with green.

With an argument it draws that many frames at 1920×1080, and prints the seconds that each took.
"""

import os
import sys
import time

import pygame

os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # as the game does, which makes it quicker
pygame.display.init()
frames = int(sys.argv[1]) if sys.argv[1:] else 0
size = (1920, 1080) if frames else pygame.display.get_desktop_sizes()[0]
window = pygame.Window("Bare", size, resizable=True, maximized=not frames)  # as the game opens


def draw() -> float:
    start = time.perf_counter()
    pygame.event.get()
    window.get_surface().fill((20, 100, 61))
    window.flip()
    seconds = time.perf_counter() - start
    time.sleep(max(0, 1 / 60 - seconds))
    return seconds


def drag(step: int) -> float:
    window.size = (1920 - 8 * (step % 100), 1080 - 4 * (step % 100))
    return draw()


if frames:
    print({"frames": [draw() for _ in range(frames)], "drag": [drag(n) for n in range(200)]})
else:
    draw()
    while pygame.event.wait().type != pygame.QUIT:
        draw()
