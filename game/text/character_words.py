"""What is said of the bots' levels and styles, and of a person's record with a character."""

from collections import Counter

STYLES = {
    "bold": "Bids boldly",
    "careful": "Bids carefully",
    "loners": "Fond of loners",
    "next": "Calls next",
    "team": "Seldom alone",
}
LEVELS = {
    "beginner": "Bids on three trumps, and seldom goes alone.",
    "casual": "Bids timidly, and loses count of trump.",
    "steady": "Counts the cards, and plays by the book.",
    "expert": "Reads every bid and card, and thinks ahead.",
}


def won_and_lost(games: Counter[object]) -> str:
    return f"{games[True]}–{games[False]}"


def in_full(games: Counter[object]) -> str:
    if not games:
        return "no games yet"
    drawn = f", drawn {games['draw']}" if games["draw"] else ""
    return f"won {games[True]}, lost {games[False]}{drawn}"
