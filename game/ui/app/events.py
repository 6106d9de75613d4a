"""What each event does: most go to the top scene, and a few keys work on every screen."""

from pathlib import Path

import pygame

from game.ui import routes
from game.ui.app.keyboard import Chord
from game.ui.app.manager import SceneManager
from game.ui.toolkit import appearance, clipboard
from game.ui.toolkit.host import NOWHERE
from game.ui.toolkit.scene import CONFIRM_KEYS


def handle(manager: SceneManager, event: pygame.Event, density: float = 1) -> None:
    """`density` is the surface's pixels per point of the window: 2 on a dense screen."""
    if hasattr(event, "pos"):
        scale = density / manager.canvas.scale
        manager.pointer = (event.pos[0] * scale, event.pos[1] * scale)
    if appearance.current.is_double:
        is_taken = manager.scrolling.takes(event, manager.pointer, manager.scene, manager.canvas)
        if hasattr(event, "pos"):
            manager.pointer = manager.reader.scene_point(manager.pointer)
        if is_taken:
            return
    if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
        manager.notices.clear_if_read()
    if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.TEXTINPUT):
        manager.speaker.on_input(stops_voice=event.type == pygame.MOUSEBUTTONDOWN)
    if manager.lobby:
        manager.wake()  # so that the phones hear of whatever this changes
    _dispatch(manager, event)
    if event.type not in (pygame.MOUSEMOTION, pygame.KEYUP):
        manager.speaker.follow()


def _dispatch(manager: SceneManager, event: pygame.Event) -> None:
    match event.type:
        case pygame.QUIT | pygame.WINDOWCLOSE:
            manager.quit()
        case pygame.MOUSEMOTION:
            manager.scene.on_move(manager.pointer)
        case pygame.MOUSEBUTTONDOWN if event.button == 1 and not manager.is_input_blocked:
            manager.scene.on_press(manager.pointer)
        case pygame.MOUSEBUTTONUP if event.button == 1:
            manager.scene.on_release(manager.pointer)
        case pygame.MOUSEWHEEL if event.y:
            manager.scene.on_wheel(-event.y)
        case pygame.DROPFILE:
            _on_drop(manager, Path(event.file))
        case pygame.WINDOWLEAVE:
            manager.pointer = NOWHERE
        case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
            manager.keyboard.release_all()
            manager.base.on_focus_lost()
        case pygame.WINDOWFOCUSGAINED:
            manager.block_input()  # a key that is still down is reported as pressed again
        case pygame.TEXTEDITING if manager.scene.is_typing:
            manager.keyboard.composing = event.text
        case pygame.TEXTINPUT if letters := manager.keyboard.typed(event.text):
            manager.scene.on_text(letters)
        case pygame.KEYUP:
            manager.keyboard.release(event)
        case pygame.KEYDOWN if (key := manager.keyboard.press(event)) is not None:
            if not manager.speaker.on_key(key, Chord.of(event.mod) is Chord.PLAIN):
                _on_chord(manager, key, event.mod)


def _on_drop(manager: SceneManager, path: Path) -> None:
    manager.base.on_focus_lost()  # whoever dropped it may not be the one whose cards are showing
    if review := manager.build(routes.ReviewFile(path)):
        if type(review) is type(manager.scene):
            manager.close()  # so that reviews do not pile up
        manager.open(review)


def _on_chord(manager: SceneManager, key: int, mod: int) -> None:
    match Chord.of(mod):
        case Chord.PLAIN:
            _on_key(manager, key, bool(mod & pygame.KMOD_SHIFT))
        case Chord.COMMAND if key == pygame.K_v and manager.scene.takes_codes:
            manager.open(routes.FriendsCode(clipboard.paste()))
        case Chord.COMMAND:
            manager.scene.on_ctrl_key(key)
        case Chord.ALT | Chord.ALT_GR if key == pygame.K_RETURN:
            manager.toggle_setting("full_screen")


def _on_key(manager: SceneManager, key: int, shift: bool) -> None:
    if key == pygame.K_F11:
        manager.toggle_setting("full_screen")
    elif key == pygame.K_m and not manager.scene.is_typing:
        manager.toggle_setting("sound")
        manager.notify("Sound on" if manager.settings.sound else "Sound off", 1.5)
    elif key == pygame.K_SPACE and manager.base.reserves_space_key and not manager.base.is_on_top:
        return  # or a second press would close the dialog and then lift the cover
    elif key == pygame.K_F1:
        help_scene = manager.build(routes.Help(manager.scene.rules or manager.base.rules))
        if help_scene and type(help_scene) is not type(manager.scene):
            manager.open(help_scene)
    elif not (manager.is_input_blocked and key in CONFIRM_KEYS):
        base = manager.base
        manager.scene.on_key(key, shift)
        if manager.base is not base:
            manager.base.was_opened_by_space = key == pygame.K_SPACE
