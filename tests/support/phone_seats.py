"""Phones at a `PhoneTable`, with no sockets."""

import json
from collections import defaultdict

from game.ai import book
from game.phones.events import Joined, Received
from tests.support.phone_table import Laptop


class Phones:
    def __init__(self, database, phones, thinker=None):
        self.sent = defaultdict(list)
        self.laptop = Laptop(
            lambda phone, text: self.sent[phone].append(text), database, phones, thinker
        )
        self.table = self.laptop.table
        self.table.update(map(Joined, phones), 0)

    @property
    def match(self):
        return self.laptop.match

    def play(self, match):
        self.laptop.play(match)
        self.table.update([], 0)
        return self

    def screen(self, phone):
        self.table.update([], 0)
        return json.loads(self.sent[phone][-1])

    def send(self, phone, request):
        self.table.update([Received(phone, json.dumps(request))], 0)

    def ask(self, phone, kind, **more):
        self.send(phone, {"type": kind, "number": self.screen(phone)["number"], **more})

    def button(self, phone, key):
        screen = self.screen(phone)
        rows = [*(screen["prompt"] or {"rows": []})["rows"], screen["actions"], screen["tools"]]
        return next(button for row in rows for button in row if button["key"] == key)

    def press(self, phone, key):
        request = self.button(phone, key)["send"]
        assert request, f"{key} is disabled"
        self.send(phone, request)
        return request

    def finish_hand(self):
        match = self.match
        while match.turn is not None:
            match.submit(match.turn, book.choose(match.view(match.turn)), match.move_number)
