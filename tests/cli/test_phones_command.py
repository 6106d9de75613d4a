import json
import socket

import pytest

from tests.support import phone_client

SEATS = ("play", "--seats", "Ann,steady,Bo,steady")


def screen(phone):
    return json.loads(phone.recv(60))


def test_it_prints_each_address_and_deals_when_all_have_joined(spawn):
    options = (
        "--phones",
        "bo, Ann",
        "--listen",
        "127.0.0.1:0",
        "--speed",
        "instant",
        "--seed",
        "1",
    )
    process = spawn(*SEATS, *options, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    lines = [process.stdout.readline().decode().strip().split("\t") for _ in range(2)]
    assert [name for name, _ in lines] == ["Bo", "Ann"]
    assert all(link.startswith("http://127.0.0.1:") for _, link in lines)
    with phone_client.join(lines[0][1]) as bo:
        waiting = screen(bo)
        assert waiting["name"] == "Bo" and waiting["table"] is None
        with phone_client.join(lines[1][1]) as ann:
            while not (table := screen(ann)["table"]):
                pass
            assert len(table["hand"]) == 5


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--phones", "Cy"], "'Cy' is not one of the people seated (Ann, Bo)"),
        (["--phones", "steady"], "not one of the people"),
        (["--phones", "Walt"], "not one of the people"),
        (["--phones", ""], "needs names"),
        (["--phones", "Ann,"], "needs names"),
        (["--phones", "Ann,ann"], "Ann twice"),
        (["--listen", "127.0.0.1:0"], "add --phones"),
        (["--phones", "Ann", "--listen", ""], "not an address"),
        (["--phones", "Ann", "--listen", "kitchen"], "not an address"),
        (["--phones", "Ann", "--listen", "127.0.0.1:http"], "not an address"),
        (["--phones", "Ann", "--listen", "127.0.0.1:65536"], "not an address"),
    ],
)
def test_bad_input_gets_one_line_and_stores_no_game(euchre, home, options, cause):
    status, output, errors = euchre(*SEATS, *options)
    assert (status, output, errors.count("\n")) == (2, "", 1) and cause in errors
    assert not (home / "euchre.db").exists()


def test_a_port_that_is_taken_is_named(euchre):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, errors = euchre(*SEATS, "--phones", "Ann", "--listen", f"127.0.0.1:{port}")
    assert status == 2 and f"Port {port} is in use" in errors
