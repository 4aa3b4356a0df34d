"""Read a request's body within limits of size and time, so that no client keeps a slot."""

import asyncio
import time

from starlette.types import Message, Receive, Scope

from raygpr.service import config as limits
from raygpr.service.refusal import RefusalError


class BodyReader:
    """An ASGI `receive` that raises `RefusalError` for an oversized, stalled or trickling body.

    The timeout is a token bucket: waiting for the client drains it, and each byte refills it by
    1 / MIN_BODY_BYTES_PER_S, up to BODY_TIMEOUT_S. The service's own work is not counted.
    """

    def __init__(self, scope: Scope, receive: Receive, max_bytes: int) -> None:
        self._scope, self._receive, self._max_bytes = scope, receive, max_bytes
        self._byte_count = 0
        self._timeout_s: float | None = limits.BODY_TIMEOUT_S

    def check_size(self, byte_count: int) -> None:
        if byte_count > self._max_bytes:
            cause = f"the body is over {self._max_bytes:,} bytes; send less at a time"
            raise self._record_refusal(413, cause)

    async def __call__(self) -> Message:
        if self._timeout_s is None:  # the body is complete, so this waits for a disconnect
            return await self._receive()
        started_s = time.monotonic()
        try:
            async with asyncio.timeout(self._timeout_s):
                message = await self._receive()
        except TimeoutError:
            cause = (
                f"the body stalled for {limits.BODY_TIMEOUT_S:g} s, or came at under "
                f"{limits.MIN_BODY_BYTES_PER_S:,} bytes/s; send it again"
            )
            raise self._record_refusal(408, cause) from None
        chunk_bytes = len(message.get("body", b""))
        self._byte_count += chunk_bytes
        self.check_size(self._byte_count)
        self._timeout_s += chunk_bytes / limits.MIN_BODY_BYTES_PER_S - time.monotonic() + started_s
        is_complete = not message.get("more_body", False)
        self._timeout_s = None if is_complete else min(self._timeout_s, limits.BODY_TIMEOUT_S)
        return message

    def _record_refusal(self, status: int, cause: str) -> RefusalError:
        """FastAPI turns what a body raises into a 400, so its error handler reads the scope."""
        self._scope["refusal"] = refusal = RefusalError(status, cause)
        return refusal
