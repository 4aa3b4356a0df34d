"""The review page's server. It answers only its own machine, and only its own page."""

import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Literal

import numpy as np
import uvicorn
from fastapi import FastAPI, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from prometheus_client import CollectorRegistry
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from raygpr.core.errors import RaygprError
from raygpr.core.places import parse_chainage
from raygpr.report.cards import card
from raygpr.report.rendering import render
from raygpr.review import browsing
from raygpr.review.desk import Case, Desk
from raygpr.service.guard import Guard
from raygpr.service.refusal import RefusalError

# In another site's frame, the page could be made to take that site's keystrokes.
_HEADERS = {"Content-Security-Policy": "frame-ancestors 'none'", "Cache-Control": "no-store"}
_Chainage = Annotated[
    float, BeforeValidator(lambda value: parse_chainage(str(value))), Field(ge=-1e9, le=1e9)
]
_Offset = Annotated[float, Field(ge=-1000, le=1000)]


class _Asked(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, str_strip_whitespace=True)

    survey_id: str


class _Signed(_Asked):
    reviewer: str = Field(min_length=1, max_length=80)


class _Verdict(_Signed):
    finding_id: str
    verdict: Literal["confirmed", "rejected", "withdrawn"]
    kind: str | None = None
    seen: list[str]
    sampled: bool = False


class _Missed(_Signed):
    kind: str
    start: _Chainage
    end: _Chainage
    left: _Offset
    right: _Offset
    depth: float = Field(ge=0, le=10)


class _Place(_Asked):
    chainage: _Chainage
    offset: _Offset
    depth: float


def make_app(desk: Desk, reviewer: str) -> FastAPI:
    app, network = FastAPI(openapi_url=None), desk.network

    def shown(case: Case) -> dict[str, Any]:
        row, one = case.row, network.passes[case.survey]
        pictured = card(row, desk.pictures.of(case.survey, row), one.entry.chainage_style)
        return {
            "html": render(
                "review_case.html",
                {"card": pictured, "road": one.road, "decisions": case.decisions},
            ),
            "seen": [decision.id for decision in case.decisions],
            "place": {
                name: row[name] for name in ("chainage_start_m", "offset_min_m", "depth_top_m")
            },
            "precision": str(network.precision().get(one.entry.model_id, "")),
        }

    @app.get("/")
    def page() -> Response:
        placed = [one for one in network.passes if one.about["chainage_end_m"] is not None]
        about = {"reviewer": reviewer, "kinds": desk.kinds, "passes": placed}
        return HTMLResponse(render("review.html", about), headers=_HEADERS)

    @app.get("/api/queue")
    def queue(sampled: bool = False) -> dict[str, Any]:
        with desk.lock:
            return desk.queue(sampled=sampled)

    @app.get("/api/finding")
    def finding(survey_id: str, finding_id: str) -> dict[str, Any]:
        with desk.lock:
            return shown(desk.case(survey_id, finding_id))

    @app.post("/api/decisions")
    def decide(asked: _Verdict) -> dict[str, Any]:
        with desk.lock:
            case = desk.case(asked.survey_id, asked.finding_id)
            desk.decide(case, **asked.model_dump(exclude={"survey_id", "finding_id"}))
        return {"saved": asked.finding_id}

    @app.get("/api/stretch")
    def stretch(asked: Annotated[_Place, Query()]) -> dict[str, Any]:
        with desk.lock:
            one = network.passes[desk.survey(asked.survey_id)]
            try:
                return browsing.stretch(one, asked.chainage, asked.offset, asked.depth)
            except RaygprError as error:
                return {"unavailable": str(error)}

    @app.post("/api/missed")
    def missed(asked: _Missed) -> dict[str, Any]:
        with desk.lock:
            one, kind = network.passes[desk.survey(asked.survey_id)], desk.known(asked.kind)
            box_m = np.array([asked.start, asked.left, asked.end, asked.right])
            return {
                "saved": browsing.mark_missed(
                    one, network.decisions, box_m, asked.depth, kind, asked.reviewer
                )
            }

    for kind in (RefusalError, RaygprError, RequestValidationError):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(Guard, token_digest=None, max_requests=32, registry=CollectorRegistry())
    return app


def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        error = RefusalError(
            422, f"{fault['loc'][-1]}: {fault['msg'].removeprefix('Value error, ')}"
        )
    return (error if isinstance(error, RefusalError) else RefusalError(500, str(error))).response()


def serve_reviews(desk: Desk, reviewer: str, port: int, on_ready: Callable[[str], None]) -> None:
    try:
        listening = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise RaygprError(f"port {port} cannot be used; give another --port") from error
    config = uvicorn.Config(make_app(desk, reviewer), log_level="warning", proxy_headers=False)
    on_ready(f"http://127.0.0.1:{listening.getsockname()[1]}/")
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listening])
