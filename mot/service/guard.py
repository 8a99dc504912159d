"""Who may ask: the holder of the token, or, without one, only pages and programs of this machine's own origin."""

import hmac
import ipaddress
from collections.abc import Awaitable, Callable

from fastapi import Request, Response
from fastapi.responses import JSONResponse

MAX_BODY_BYTES = 2**20
_PAGES = ("/", "/docs")  # these, the static files and the API's description hold no picture and no figure
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Guard:
    """There are no cookies: the page sends the token itself, so another site cannot borrow it."""

    def __init__(self, token: str | None) -> None:
        self._token = token

    async def __call__(self, request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        refusal = self._refusal(request)
        response = JSONResponse({"detail": refusal[1]}, refusal[0]) if refusal else await answer(request)
        response.headers.update(_HEADERS | ({"WWW-Authenticate": "Bearer"} if response.status_code == 401 else {}))
        return response

    def _refusal(self, request: Request) -> tuple[int, str] | None:
        headers, path = request.headers, request.scope["path"]
        public = request.method == "GET" and (
            path in (*_PAGES, "/openapi.json", "/figures.css") or path.startswith("/static/")
        )
        if self._token:
            scheme, _, given = headers.get("authorization", "").partition(" ")
            if not public and not (
                scheme.lower() == "bearer" and hmac.compare_digest(given.encode(), self._token.encode())
            ):
                return 401, "give the token, as the header 'Authorization: Bearer TOKEN'"
        else:
            host = headers.get("host", "")
            # Another site can point its own name at this address, and so become same-origin.
            if not is_loopback(host.partition("]")[0][1:] if host.startswith("[") else host.partition(":")[0]):
                return 403, "without a token, the service answers only as localhost; set MOT_TOKEN"
            foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
            if not public and (foreign or headers.get("origin", f"http://{host}") != f"http://{host}"):
                return 403, "requests from other web sites are refused"
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return 413, "a request needs a Content-Length of at most 1 MiB"
        return None
