"""Who gets a seat, and who does not."""

import json
import logging
import secrets

import pytest

from game.phones import keys
from game.phones.events import CodesEnded, Joined, Left, Received
from game.phones.seats import Close
from tests.support import phone_client
from tests.support.phone_client import PATIENCE, join, offer, take
from tests.support.raw_client import close_code, exchange, sit


def welcome(server, key):
    return json.loads(offer(server.port, key).recv(PATIENCE))


def unused_code(server):
    in_use = {server.invitation(seat).code for seat in server.secrets()}
    return min({f"00000{digit}" for digit in range(5)} - in_use)


def test_each_phone_hears_and_speaks_for_its_own_seat_alone(start):
    server = start()
    phones = {seat: sit(server, seat) for seat in (0, 2, 3)}
    for seat in (3, 1, 0, 2):
        server.send(seat, f"♥ for {seat}")
    for seat, phone in phones.items():
        assert phone.recv(PATIENCE) == f"♥ for {seat}"
        phone.send('{"seat": 1}')
        assert take(server, 1) == [Received(seat, '{"seat": 1}')]
        phone.send("ping")
        assert phone.recv(PATIENCE) == "pong"
    phones[2].close()
    assert take(server, 1) == [Left(2)]


def test_a_link_holds_128_bits_that_a_browser_never_puts_in_a_request(start):
    server = start()
    links = {server.invite(0).link for _ in range(50)}
    assert len(links) == 50
    address, secret = server.invitation(0).link.split("#")
    assert address == f"http://127.0.0.1:{server.port}/"
    assert len(bytes.fromhex(secret)) == 16


def test_a_wrong_old_or_partial_secret_is_refused(start):
    server = start()
    old = server.invite(0).link.split("#")[1]
    phone = sit(server, 0)
    secret = server.secrets()[0]
    for key in (old, "", secret[:-1], secret + "0", secret[::-1], "0" * 32, "é" * 32, "\ud800"):
        assert close_code(offer(server.port, key)) == Close.WRONG_KEY
    assert exchange(server, 0, phone) == []


@pytest.mark.parametrize(
    "first",
    [
        *("", "ping", "null", "{", '{"type": "join"}', '{"type": "join", "key": null}'),
        *('{"type": "move", "seat": 0}', b'{"type": "join", "key": "\xff"}', '{"a":' + "[" * 2000),
    ],
    ids=lambda first: repr(first[:30]),
)
def test_nothing_is_heard_from_a_client_with_no_secret(start, first):
    server = start()
    server.invite(0)
    stranger = phone_client.open_socket(server.port)
    server.send(0, "cards")
    stranger.send(first)
    assert close_code(stranger) == Close.WRONG_KEY
    assert server.take() == []


def test_a_key_is_compared_with_every_seats_in_constant_time(monkeypatch):
    seat_keys, compared = keys.SeatKeys(), []
    for seat in range(3):
        seat_keys.renew(seat)
    monkeypatch.setattr(secrets, "compare_digest", lambda given, own: compared.append(own))
    assert seat_keys.admit(seat_keys.secrets()[0]) is keys.Refusal.WRONG
    assert compared == [secret.encode() for secret in seat_keys.secrets().values()]


@pytest.mark.parametrize("typed", ["123456", " 123 456\n", "123-456", "123–456", "１２３４５６"])
def test_a_typed_code_is_good_once_and_gives_the_secret(start, monkeypatch, typed):
    server = start()
    server.invite(0)
    monkeypatch.setattr(keys, "_new_code", iter(["123456"]).__next__)
    invitation = server.invite(1)
    assert (invitation.short_address, invitation.code) == (f"127.0.0.1:{server.port}", "123456")
    assert welcome(server, typed) == {"type": "welcome", "seat": 1, "secret": server.secrets()[1]}
    assert server.invitation(1).code is None
    assert close_code(offer(server.port, typed)) == Close.WRONG_KEY


def test_joining_by_the_link_ends_the_code_that_was_shown_beside_it(start):
    server = start()
    invitation = server.invite(0)
    join(invitation.link)
    assert close_code(offer(server.port, invitation.code)) == Close.CODES_ENDED


def test_five_wrong_codes_end_every_code_but_no_link(start):
    server = start()
    first, second = server.invite(0), server.invite(1)
    closes = [close_code(offer(server.port, unused_code(server))) for _ in range(5)]
    assert closes == [Close.WRONG_KEY] * 4 + [Close.CODES_ENDED]
    assert close_code(offer(server.port, first.code)) == Close.CODES_ENDED
    assert server.take() == [CodesEnded()]
    assert server.invitation(0).code is None
    join(second.link)
    assert welcome(server, server.invite(0).code)["seat"] == 0


def test_a_phone_with_last_weeks_link_uses_up_no_tries(start):
    server = start()
    code = server.invite(0).code
    for _ in range(6):
        assert close_code(offer(server.port, "ab" * 16)) == Close.WRONG_KEY
    assert welcome(server, code)["seat"] == 0


@pytest.mark.parametrize("action", ["invite", "remove"])
def test_a_seat_given_away_is_closed_to_its_old_phone_at_once(start, action):
    server = start()
    phone, other = sit(server, 0), sit(server, 1)
    old = server.secrets()[0]
    phone.send("a last move")
    phone.send("ping")
    assert phone.recv(PATIENCE) == "pong"
    getattr(server, action)(0)
    server.send(0, "the next person's cards")
    assert close_code(phone) == Close.SEAT_GIVEN_AWAY
    assert close_code(offer(server.port, old)) == Close.WRONG_KEY
    assert exchange(server, 1, other) == [Left(0)]


def test_a_new_code_ends_the_old_one(start, monkeypatch):
    monkeypatch.setattr(keys, "_new_code", iter(["111111", "111111", "222222"]).__next__)
    server = start()
    server.invite(0)
    assert server.invite(0).code == "222222"
    assert close_code(offer(server.port, "111111")) == Close.WRONG_KEY


def test_a_second_tab_takes_the_seat_without_its_ever_being_away(start):
    server = start()
    first = sit(server, 0)
    second = join(server.invitation(0).link)
    assert close_code(first) == Close.OPENED_ELSEWHERE
    assert exchange(server, 0, second) == [Joined(0)]


def test_the_same_link_finds_the_seat_after_a_restart(start):
    before = start()
    phone = sit(before, 2)
    link = before.invitation(2).link
    before.send(2, "goodbye")
    before.close()
    after = start(before.port, before.secrets())
    assert phone.recv(PATIENCE) == "goodbye"
    assert close_code(phone) == Close.TABLE_CLOSED
    assert (after.invitation(2).link, after.invitation(2).code) == (link, None)
    assert exchange(after, 2, join(link)) == [Joined(2)]


@pytest.mark.parametrize("damaged", ["", "0", "z" * 32])
def test_a_damaged_stored_secret_opens_nothing(start, damaged):
    server = start(secrets={0: damaged})
    assert close_code(offer(server.port, damaged)) == Close.WRONG_KEY
    assert welcome(server, server.invitation(0).code)["seat"] == 0


def test_no_secret_or_code_is_logged_even_when_debugging(start, caplog):
    caplog.set_level(logging.DEBUG)
    server = start()
    invitation = server.invite(0)
    welcome(server, invitation.code)
    events = take(server, 1)
    assert "join" in caplog.text  # the test's own client logs what it sends
    logged = [each.getMessage() for each in caplog.records if each.name != "websockets.client"]
    said = repr([logged, invitation, events])
    assert not any(word in said for word in (invitation.code, server.secrets()[0][:8], "join"))
