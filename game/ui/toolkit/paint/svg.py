"""Smooth pictures from a few SVG shapes. Lengths here are pixels."""

import io

import pygame
from pygame import Surface


def picture(size: tuple[int, int], body: str) -> Surface:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">{body}</svg>'
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "shape.svg").convert_alpha()
