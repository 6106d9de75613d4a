"""What the coach's note would hide at a lesson's or a puzzle's table, by measuring."""

from pygame import Vector2

from game.ui.cards.layout import LIFT
from game.ui.table.status import Wait
from game.ui.toolkit.paint.canvas import centred


def _lies_under(pose, rect):
    corners = (Vector2(getattr(pose.rect, name)) for name in ("topright", "bottomright"))
    top, foot = ((corner - pose[:2]).rotate(pose.angle) + pose[:2] for corner in corners)
    return rect.colliderect(pose.rect) or rect.clipline(top, foot)


def covered_by_note(scene):
    layout, snapshot = scene.table.layout, scene.table.snapshot
    note = scene.note.laid_out(layout).rect
    things = {control.key: control.rect for control in scene.controls() if not control.angle}
    things["trump"] = layout.trump_panel
    for seat in scene.rules.seats:
        things[f"plate {seat}"] = centred(layout.place(seat, snapshot).plate, *layout.plate)
    if scene.table.prompt:
        things["prompt"] = scene.table.prompt.rect(layout)
    if scene.table.controller.wait is Wait.RESULT:
        things["result"] = layout.banner
    covered = [name for name, rect in things.items() if rect.colliderect(note)]
    for slot in snapshot.slots:
        pose = layout.pose(slot, snapshot)
        poses = (pose, pose.nudged(0, -LIFT)) if slot.card else (pose,)
        # A seat that makes way for the note must not go under the trump panel.
        if any(_lies_under(p, note) for p in poses) or pose.rect.colliderect(layout.trump_panel):
            covered.append(slot)
    return covered
