"""What a phone's screen reader should say when one screen follows another."""

from game.phones.play.screen import Screen, Table
from game.text.spoken import aloud, sentences


def announcement(old: Screen | None, new: Screen) -> str:
    """Only what is new. `old` is None for a page that has just been opened."""
    parts = [new.notice] if not old or old.notice != new.notice else []
    if new.table:
        parts += _at_the_table(old.table if old else None, new.table)
    elif new.night and (
        not old or old.table or not old.night or old.night.title != new.night.title
    ):
        parts += [new.night.title, new.night.summary]
    # Whose turn it is would crowd out the cards, unless it is the reader's.
    is_news = not old or old.status != new.status or (new.is_your_turn and old.number != new.number)
    if is_news and (new.is_your_turn or not old or old.number == new.number or not new.table):
        parts.append(new.status)
    if new.prompt and (not old or old.prompt != new.prompt):
        parts += [new.prompt.title, new.prompt.detail]
    if new.advice and (not old or old.advice != new.advice):
        parts += [new.advice.label, new.advice.why]
    return aloud(sentences(*parts))


def _at_the_table(old: Table | None, new: Table) -> list[str]:
    cards = "; ".join(card.spoken for card in new.hand)
    holding = [f"You hold: {cards}"] if cards else []
    if old and old.view.hand == new.view.hand and old.log == new.log[: len(old.log)]:
        parts = new.log[len(old.log) :]
        if {card.card for card in new.hand} - {card.card for card in old.hand}:
            parts += holding
    elif new.trump.suit:
        played = [
            f"{card.name}: {card.spoken}" for card in new.trick.cards if not new.trick.caption
        ]
        parts = [new.score.spoken, f"Trump: {new.trump.label}", new.trump.caller, *holding, *played]
    else:
        parts = [new.score.spoken] * (old is None) + new.log + holding
    if new.result and (not old or old.result != new.result):
        parts += [new.result.headline, new.result.story, new.result.points, new.score.spoken]
        parts += [new.game_over.headline] if new.game_over else []
    return parts
