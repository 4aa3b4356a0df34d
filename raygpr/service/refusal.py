"""Errors as clients see them."""

from fastapi.responses import JSONResponse

from raygpr.core.redaction import redact_text

_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    408: {"Connection": "close"},
    503: {"Retry-After": "1"},
}


class RefusalError(Exception):
    """Its cause names no path of the server's."""

    def __init__(self, status: int, cause: str) -> None:
        cause = redact_text(cause)
        super().__init__(status, cause)
        self.status, self.cause = status, cause

    def response(self) -> JSONResponse:
        cause = self.cause.encode(errors="replace").decode()
        return JSONResponse({"error": cause}, self.status, _HEADERS.get(self.status))
