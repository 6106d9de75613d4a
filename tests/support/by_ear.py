"""A player who gets only the spoken words, and can only press keys."""

import re
from collections.abc import Callable

import pygame

RANKS = ("nine", "ten", "jack", "queen", "king", "ace")
SAME_COLOUR = {"hearts": "diamonds", "diamonds": "hearts", "clubs": "spades", "spades": "clubs"}
CARD = rf"(?:{'|'.join(RANKS)}) of (?:{'|'.join(SAME_COLOUR)})"


def suit_of(card, trump):
    rank, suit = card.split(" of ")
    return trump if rank == "jack" and suit == SAME_COLOUR[trump] else suit


class Listener:
    def __init__(self, press: Callable[[int], str]) -> None:
        """`press` presses a key, and returns what is said before the game falls silent."""
        self._press = press
        self.all_heard: list[str] = []  # but for the answers to its questions
        self.heard = ""

    def press(self, key):
        self.heard = self._press(key).lower()
        self.all_heard.append(self.heard)

    def ask(self, key):
        return self._press(key).lower()

    def choose(self, name):
        """Tab until the last thing said begins with the name, and press Enter."""
        for _ in range(40):
            if re.search(rf"(^|[.!?] ){name}[^.]*\.( [^.]*\.)?$", self.heard):
                return self.press(pygame.K_RETURN)
            self.press(pygame.K_TAB)
        raise LookupError(f"“{name}” was never heard")

    def hand(self):
        return re.findall(CARD, self.ask(pygame.K_F5))

    def play_game(self):
        """Until it hears that a rematch is on offer."""
        for _ in range(400):
            if "rematch, button" in self.heard:
                return
            if "choices:" in self.heard:
                self._bid()
            elif re.search("your lead|your turn|play any card|a card to discard", self.heard):
                self._play_card()
            else:
                self.press(pygame.K_RETURN)
        raise TimeoutError(f"the game does not end: {self.heard}")

    def _bid(self):
        """It calls a suit if it has three of it, or if it must."""
        choices = re.findall(r"choices: ([^.]*)", self.heard)[-1]
        choices, hand = choices.split("; "), self.hand()
        calls = {suit: suit for suit in SAME_COLOUR if suit in choices}
        if not calls:
            calls = {re.findall(r"(\w+) for trump\?", self.heard)[-1]: choices[0]}
        counts = {suit: sum(suit_of(card, suit) == suit for card in hand) for suit in calls}
        best = max(counts, key=counts.get)
        self.choose(calls[best] + "," if counts[best] >= 3 or "pass" not in choices else "pass,")

    def _play_card(self):
        """It works out for itself which cards are legal, and plays one by its number."""
        (trump,) = re.findall(r"(\w+) are trump", self.ask(pygame.K_F7))
        trick, hand = self.ask(pygame.K_F6), self.hand()
        led = re.findall(CARD, trick)[:1] if "so far" in trick else []
        following = [card for card in hand if led and suit_of(card, trump) == suit_of(*led, trump)]
        card = (following or hand)[-1]
        self.press(pygame.K_1 + hand.index(card))
        if not re.match(f"you (led|played|discarded) the {card}", self.heard):
            raise AssertionError(f"it chose the {card}, and heard: {self.heard}")

    def play_lesson(self):
        """It tries each choice in turn, until the coach accepts one."""
        tried: set[str] = set()
        for _ in range(600):
            *_, last = re.split("[.!?] ", self.heard)
            if "learn euchre" in self.heard:
                return
            is_choice = not re.match("press tab|leave|show answer", last) and last not in tried
            if "continue, button" in last:
                tried.clear()
                self.press(pygame.K_RETURN)
            elif is_choice:
                self.press(pygame.K_RETURN)
                is_wrong = re.search("try again|not allowed", self.heard)
                tried = tried | {last} if is_wrong or "switch" in last else set()
            elif "show answer" in last and tried:
                self.press(pygame.K_RETURN)
                tried.clear()
            else:
                self.press(pygame.K_TAB)
        raise TimeoutError(f"the lesson does not end: {self.heard}")
