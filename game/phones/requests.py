"""The answer to each HTTP request: a file, a refusal, or permission to open the WebSocket."""

from http import HTTPStatus

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from game.phones.addresses import LOOPBACK
from game.phones.files import Files

SOCKET_PATH = "/ws"

# Older Safaris do not count a WebSocket as 'self', so it is named.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def answer(files: Files, connection: ServerConnection, request: Request) -> Response | None:
    hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
    if len(hosts) != 1 or hosts[0].lower() not in _own_names(connection):
        return connection.respond(HTTPStatus.FORBIDDEN, "Use the address that the laptop shows.\n")
    host = hosts[0].lower()
    # A browser always names the page that opens a WebSocket. Other clients need not.
    if origins not in ([], [f"http://{host}"]):
        return connection.respond(HTTPStatus.FORBIDDEN, "Only the table's own page may ask.\n")
    if request.method != "GET":
        return connection.respond(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET is answered.\n")
    path = request.path.partition("?")[0]
    if path == SOCKET_PATH:
        return None
    file = files.get(path)
    if file is None:
        return connection.respond(HTTPStatus.NOT_FOUND, f"Nothing is here. Go to {host}\n")
    takes_gzip = any("gzip" in value for value in request.headers.get_all("Accept-Encoding"))
    body = file.gzipped if takes_gzip else file.plain
    headers = {
        "Content-Type": file.content_type,
        "Content-Length": str(len(body)),
        **({"Content-Encoding": "gzip"} if takes_gzip else {}),
        "Vary": "Accept-Encoding",
        "Cache-Control": "max-age=86400" if file.is_art else "no-cache",
        "Connection": "close",
        "Content-Security-Policy": _POLICY.format(host=host),
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(HTTPStatus.OK, "OK", Headers(headers), body)


def _own_names(connection: ServerConnection) -> list[str]:
    """Any other name is someone else's, pointed at this laptop so that their page can reach it."""
    address, port = connection.local_address
    names = [address, "localhost"] if address == LOOPBACK else [address]
    return [f"{name}:{port}" for name in names] + (names if port == 80 else [])
