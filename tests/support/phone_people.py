"""People with phones at a driven window. They join its server, on loopback."""

import json
import time

from game.ui import routes
from tests.support import phone_client
from tests.support.driver import Driver


def wait_for(manager, done):
    """For the server's thread. The driven clock stands still meanwhile."""
    deadline = time.monotonic() + phone_client.PATIENCE
    manager.update(0)
    while not done():
        assert time.monotonic() < deadline, "the phones and the laptop did not agree"
        manager.woken.wait(0.005)
        manager.woken.clear()
        manager.update(0)


class Phone:
    def __init__(self, manager, person, link=None, frame=None):
        """`frame` runs one of the laptop's frames, for a caller that must see each."""
        self.frame = frame or (lambda: manager.update(0))
        self.manager, self.person, lobby = manager, person, manager.lobby
        self.link = link or lobby.invitation(person).link
        self.socket, self.screen = phone_client.join(self.link, max_queue=None), {}
        wait_for(manager, lambda: person not in lobby.missing)

    def read(self):
        """The latest screen, of those that have arrived."""
        try:
            while True:
                self.screen = json.loads(self.socket.recv(0))
        except TimeoutError:
            return self.screen

    def sees(self, wanted):
        wait_for(self.manager, lambda: self.read() and wanted(self.screen))
        return self.screen

    def send(self, request):
        """Returns once the laptop has taken it."""
        self.frame()
        self.manager.woken.clear()
        self.socket.send(json.dumps(request))
        assert self.manager.woken.wait(phone_client.PATIENCE)
        self.frame()

    def ask(self, kind, **details):
        """About the position that the laptop is at."""
        self.frame()
        self.send({"type": kind, "number": self.manager.lobby.table._number, **details})

    def leave(self):
        lobby = self.manager.lobby
        self.socket.close()
        wait_for(self.manager, lambda: self.person not in lobby.table.present)


def open_table(driver: Driver, match, seats):
    """The joining screen."""
    driver.manager.go(routes.Table(match, seats))
    driver.rest()
    driver.rest()


def join_all(driver: Driver):
    """By person. The game has begun on return."""
    lobby = driver.manager.lobby
    phones = {person: Phone(driver.manager, person) for person in lobby.missing}
    driver.until(lambda: not lobby.is_gathering)
    driver.rest()
    return phones
