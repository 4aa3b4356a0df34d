"""What every request passes first: who may ask, how much, and how many at once."""

import hmac
import ipaddress
import logging
import time
from collections import Counter as Tally
from urllib.parse import urlsplit

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from raygpr.service import config as limits
from raygpr.service.body_reader import BodyReader
from raygpr.service.refusal import RefusalError

_OPEN = ("/healthz", "/docs", "/openapi.json")
_BUSY = "the service is busy; try again shortly"


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def _host_of(url: str) -> str | None:
    try:
        return urlsplit(url).hostname
    except ValueError:
        return None


class Guard:
    def __init__(
        self,
        app: ASGIApp,
        *,
        token_digest: str | None,
        max_requests: int,
        registry: CollectorRegistry,
    ) -> None:
        self._app, self._token_digest = app, token_digest
        self._most = {"request": max_requests, "upload": limits.MAX_UPLOADS_AT_ONCE}
        self._running: Tally[str] = Tally()
        self._answers = Counter("raygpr_requests", "Answers", ["path", "status"], registry=registry)
        self._seconds = Histogram("raygpr_request_seconds", "Waits", ["path"], registry=registry)
        Gauge("raygpr_requests_running", "Now", registry=registry).set_function(self._running.total)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started_s, status = time.monotonic(), 0

        async def noted(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._pass(scope, receive, noted)
        except Exception as error:
            if not isinstance(error, RefusalError):
                logging.getLogger("ray.serve").exception("A request failed")
                error = RefusalError(500, "the service failed; its log has the cause")
            if not status:
                await error.response()(scope, receive, noted)
        path = getattr(scope.get("route"), "path", "other")
        self._answers.labels(path, status).inc()
        self._seconds.labels(path).observe(time.monotonic() - started_s)

    async def _pass(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, path = Headers(scope=scope), scope["path"]
        if path not in _OPEN:
            self._check_caller(scope, headers)
        is_upload = path == "/v1/inspections" and "multipart" in headers.get("content-type", "")
        most_bytes = limits.MAX_SLICES_BYTES if path == "/v1/slices" else limits.MAX_JSON_BYTES
        most_bytes = limits.MAX_UPLOAD_BYTES if is_upload else most_bytes
        read_body = BodyReader(scope, receive, most_bytes)
        read_body.check_size(int(headers.get("content-length", 0)))

        # A monitor must get its answer when it matters most.
        kind = "watch" if path in ("/healthz", "/metrics") else "upload" if is_upload else "request"
        if self._running[kind] >= self._most.get(kind, 100):
            raise RefusalError(503, _BUSY)
        self._running[kind] += 1
        try:
            await self._app(scope, read_body, send)
        finally:
            self._running[kind] -= 1

    def _check_caller(self, scope: Scope, headers: Headers) -> None:
        if self._token_digest:
            scheme, _, token = headers.get("authorization", "").partition(" ")
            given = limits.digest_of(token.strip().encode("latin-1"))
            if scheme.lower() != "bearer" or not hmac.compare_digest(given, self._token_digest):
                raise RefusalError(401, "send the service's token as Authorization: Bearer TOKEN")
            return
        # A page in the operator's browser also calls from loopback, but under its own name.
        host = headers.get("host", "")
        hosts = (scope.get("client") or [None])[0], _host_of(f"//{host}")
        if not all(map(is_loopback, hosts)) or headers.get("origin") not in (
            None,
            f"http://{host}",
        ):
            raise RefusalError(
                403, f"without {limits.TOKEN_VARIABLE}, the service answers only its own machine"
            )
