"""What may be fetched, and by whom."""

import gzip

import pytest

from game.paths import asset
from game.phones import files
from tests.support.raw_client import UPGRADE, fetch


@pytest.mark.parametrize(
    "name", ["cards/JH.svg", "cards/large/four-colour/AD.svg", "portraits/edie.svg"]
)
def test_art_is_sent_compressed_to_a_client_that_can_take_it(start, name):
    server, original = start(), asset(name).read_bytes()
    status, headers, body = fetch(server, f"/{name}?v=1", "Accept-Encoding: gzip, deflate")
    assert (status, headers["Content-Type"]) == (200, "image/svg+xml")
    assert headers["Content-Encoding"] == "gzip"
    assert gzip.decompress(body) == original
    assert fetch(server, f"/{name}")[2] == original


def test_the_largest_file_arrives_whole(start):
    name, path = max(files.listed_files().items(), key=lambda pair: pair[1].stat().st_size)
    assert fetch(start(), name)[2] == path.read_bytes()


def test_the_page_may_load_nothing_from_elsewhere_and_run_nothing_inline(
    start, monkeypatch, tmp_path
):
    (tmp_path / "phone").mkdir()
    for name in ("index.html", "main.js", "tsconfig.json"):
        (tmp_path / "phone" / name).write_text(name)
    monkeypatch.setattr(files, "asset", tmp_path.joinpath)
    server = start()
    status, headers, body = fetch(server, "/")
    assert (status, body, headers["X-Content-Type-Options"]) == (200, b"index.html", "nosniff")
    policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    sources = set(" ".join(policy.values()).split())
    assert sources == {"'none'", "'self'", f"ws://127.0.0.1:{server.port}"}
    assert fetch(server, "/main.js")[1]["Content-Type"].startswith("text/javascript")
    assert fetch(server, "/tsconfig.json")[0] == 404
    (tmp_path / "phone" / "later.js").write_text("")
    assert fetch(server, "/later.js")[0] == 404


def test_no_path_outside_the_list_is_served(start):
    server = start()
    paths = [
        *("/book-weights.json", "/crib-sheet.html", "/cards", "/cards/", "/cards/jh.svg", "*"),
        *("/../pyproject.toml", "/cards/../crib-sheet.html", "/cards/../icon.svg", "//icon.svg"),
        *("/cards/%2e%2e/icon.svg", "/cards\\..\\icon.svg", "/cards/JH.svg%00", "/cards/JH.svg/"),
        *(str(asset("icon.svg")).replace(" ", "%20"), "/ws/", "/<script>"),
    ]
    for path in paths:
        status, _, body = fetch(server, path)
        assert (path, status) == (path, 404)
        assert body.decode() == f"Nothing is here. Go to 127.0.0.1:{server.port}\n"
    assert fetch(server, "/icon.svg", method="POST")[0] == 405


@pytest.mark.parametrize(
    ("path", "headers", "welcome"), [("/icon.svg", (), 200), ("/ws", UPGRADE, 101)]
)
def test_a_foreign_host_or_origin_is_refused(start, path, headers, welcome):
    """The names are only ever headers: every connection is to the test's own server."""
    server = start()
    own, foreign = f"127.0.0.1:{server.port}", f"table.invalid:{server.port}"

    def status(hosts, *origins):
        named = (f"Origin: {origin}" for origin in origins)
        return fetch(server, path, *headers, *named, hosts=hosts)[0]

    assert status([own]) == status([own], f"http://{own}") == welcome
    assert status([f"localhost:{server.port}"], f"http://localhost:{server.port}") == welcome
    for hosts in ([], [""], [foreign], ["127.0.0.1"], [f"{own}.invalid"], [own, foreign]):
        assert status(hosts) == 403
    assert status([foreign], f"http://{foreign}") == 403
    for origin in ("null", "", f"http://{foreign}", f"https://{own}", f"http://{own}0"):
        assert status([own], origin) == 403
    assert status([own], f"http://{own}", f"http://{foreign}") == 403
