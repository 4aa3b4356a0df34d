"""The routes."""

import asyncio
import time
from collections.abc import Callable
from typing import Annotated, Any, Literal

import numpy as np
from fastapi import FastAPI, Path, Query, Request, Response
from fastapi.encoders import jsonable_encoder
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Gauge, generate_latest
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException

from raygpr import __version__
from raygpr.core.errors import InventoryError, ModelError, OutageError, RaygprError
from raygpr.core.file import HeldFile
from raygpr.core.site import Site
from raygpr.formats.images import read_image
from raygpr.inventory import InventoryStore
from raygpr.pipeline.loose import annotated
from raygpr.service import schemas, slices
from raygpr.service.config import MAX_IMAGES, MAX_UPLOADED_FILES, Config
from raygpr.service.docs_page import add_docs_page
from raygpr.service.guard import Guard
from raygpr.service.inspections import Inspections
from raygpr.service.models import Choice, Copies, copy_models, load_copies
from raygpr.service.queries import (
    FindingQuery,
    Paging,
    Queries,
    RoadQuery,
    SectionQuery,
    geojson,
    paged,
)
from raygpr.service.refusal import RefusalError
from raygpr.service.roots import Roots
from raygpr.service.stages import STAGES
from raygpr.stages import Models

_CHOICE_HOLDS_S = 2.0
_BYTES = {"type": "string", "format": "binary"}
_FILES = {
    "multipart/form-data": {
        "schema": {"type": "object", "properties": {"files": {"type": "array", "items": _BYTES}}}
    }
}
_INSPECT = schemas.Inspect.model_json_schema()
_INSPECT["properties"]["site"] = _INSPECT.pop("$defs")["Site"]
_ERRORS: dict[int | str, Any] = {
    status: {"model": schemas.Error} for status in (400, 401, 403, 404, 408, 413, 422, 503)
}


class Scale(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    image_length_m: float | None = Field(None, ge=0.5, le=1000)
    image_width_m: float | None = Field(None, ge=0.1, le=10)
    image_direction: Literal["right", "left", "down", "up"] | None = None
    annotate: bool = Field(False, description="Answer with one image and its boxes, as PNG.")


def _body(content: dict[str, Any]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": content | _FILES}}


def _is_form(request: Request) -> bool:
    return request.headers.get("content-type", "").startswith("multipart/form-data")


def _uploads(form: FormData) -> list[UploadFile]:
    return [part for _, part in form.multi_items() if isinstance(part, UploadFile)]


def _named(models: Models) -> dict[str, Any]:
    return {"model_id": models.model_id, "model_notice": models.notice}


class Routes:
    """`call` reaches the stages, and `wake` tells the worker that an inspection waits."""

    def __init__(
        self, config: Config, choice: Choice, call: slices.Call, wake: Callable[[], object]
    ) -> None:
        self._config, self._choice, self._call, self._wake = config, choice, call, wake
        self._inventory = InventoryStore(config.inventory)
        self._queries, self._inspections = Queries(config.inventory), Inspections(config)
        self._model_roots = Roots((*config.model_roots, *config.models), "--model-root")
        self._checked_s = 0.0
        self._use(choice.read())
        self.registry = CollectorRegistry()
        waiting = Gauge("raygpr_inspections_waiting", "Not yet ended", registry=self.registry)
        waiting.set_function(lambda: len(self._inspections.waiting()))

    async def see_slices(self, request: Request, scale: Annotated[Scale, Query()]) -> Any:
        """Boxes in one horizontal slice, sent as the body, or in several, sent as a form."""
        if _is_form(request):
            async with request.form(max_files=MAX_IMAGES) as form:
                files = [
                    HeldFile.of(one.filename or "image", await one.read()) for one in _uploads(form)
                ]
        else:
            files = [HeldFile.of("image", await request.body())]
        if not files or (scale.annotate and len(files) > 1):
            raise RefusalError(422, "send images as files, and only one to be annotated")
        copies, models = await self._models()
        site = Site(**scale.model_dump(exclude={"annotate"}))
        seen = await slices.see(self._call, copies, slices.check_sizes(files), site)
        if isinstance(first := seen[0], RefusalError) and (scale.annotate or not _is_form(request)):
            raise first
        if scale.annotate and not isinstance(first, RefusalError):
            if first.reason:
                raise RefusalError(422, f"not assessed: {first.reason}")
            png = await asyncio.to_thread(lambda: annotated(read_image(files[0]), first, models))
            return Response(png, media_type="image/png", headers={"X-Model-Id": models.model_id})
        images = [slices.answer(one.url, own, models) for one, own in zip(files, seen, strict=True)]
        return schemas.SeenImages(**_named(models), images=images)

    async def see_traces(self, asked: schemas.Traces) -> schemas.SeenTraces:
        """The 1D-CNN's reading of traces."""
        if len({len(trace) for trace in asked.traces}) > 1:
            raise RefusalError(422, "the traces differ in length; send each whole")
        copies, models = await self._models()
        site = Site(trace_spacing_m=asked.dx_m, permittivity=asked.permittivity)
        item = np.array(asked.traces, np.float32), asked.dt_ns, site
        (seen,) = await self._call("tracer", copies, [item])
        if isinstance(seen, RaygprError):
            raise RefusalError(422, str(seen))
        return schemas.SeenTraces(**_named(models.on_lines), **seen)

    async def inspect(self, request: Request, response: Response) -> schemas.Inspection:
        """Score a survey into the inventory. A form's other fields are keys of survey.toml."""
        if _is_form(request):
            async with request.form(max_files=MAX_UPLOADED_FILES) as form:
                site = Site.model_validate({k: v for k, v in form.items() if isinstance(v, str)})
                files = [(one.filename or "", one.file) for one in _uploads(form)]
                accepted = await asyncio.to_thread(self._inspections.accept_files, files, site)
        else:
            asked = schemas.Inspect.model_validate_json(await request.body())
            accepted = await asyncio.to_thread(self._inspections.accept_url, asked.url, asked.site)
        self._wake()
        response.headers["Location"] = f"/v1/inspections/{accepted.id}"
        return accepted

    def inspection(
        self,
        inspection_id: Annotated[str, Path(pattern="^[0-9a-f]{32}$")],
        paging: Annotated[Paging, Query()],
    ) -> Any:
        """Its progress, and the model's raw findings once it has ended."""
        record = self._inspections.record(inspection_id)
        if record.shown.status in ("waiting", "running") or not record.entries:
            return record.shown
        rows, page = paged(self._inventory.tables(record.entries, "findings"), paging)
        return record.shown.model_dump() | page | {"findings": rows}

    def findings(self, query: Annotated[FindingQuery, Query()]) -> Any:
        """One row for each defect, with its review. /v1/coverage says where they were sought."""
        rows, page = self._queries.get_page("raw_findings" if query.raw else "findings", query)
        if query.format == "geojson":
            content = jsonable_encoder(geojson(rows) | page)
            return JSONResponse(content, media_type="application/geo+json")
        return page | {"findings": rows}

    def coverage(self, query: Annotated[RoadQuery, Query()]) -> Any:
        """What was searched, and what was not and why."""
        rows, page = self._queries.get_page("coverage", query)
        return page | {"coverage": rows}

    def get_sections(self, query: Annotated[SectionQuery, Query()]) -> Any:
        """Sections in road order, with their distress and their rank in the whole inventory."""
        rows, page = self._queries.get_page("sections", query)
        return page | {"sections": rows}

    async def served(self) -> schemas.Served:
        """The models that answer now."""
        _, models = await self._models()
        networks = [
            schemas.Network(
                stage=one.manifest.stage,
                is_starter=one.is_starter,
                kinds=list(one.manifest.named_kinds),
                **one.manifest.model_dump(include={"trained_on", "simulated"}),
            )
            for one in (models.detector, models.classifier, models.tracer)
        ]
        line_model_id = models.on_lines.model_id
        return schemas.Served(**_named(models), line_model_id=line_model_id, networks=networks)

    async def switch(self, asked: schemas.Switch) -> schemas.Served:
        """Replace the models. The old ones answer until every stage has loaded the new."""
        urls = list(map(self._model_roots, asked.urls))
        try:
            for url in urls:
                await asyncio.to_thread(self._model_roots.check_links, url)
            copies = await asyncio.to_thread(
                copy_models, self._inventory, urls, force=self._config.force_model
            )
            await asyncio.gather(*(self._call(stage, copies, []) for stage in STAGES))
        except ModelError as error:
            cause = self._inspections.hidden(self._model_roots.hidden(str(error)))
            raise RefusalError(422, cause) from error
        await asyncio.to_thread(self._choice.write, copies)
        await asyncio.to_thread(self._use, copies)
        return await self.served()

    async def health(self) -> dict[str, str]:
        """Whether the ingress answers."""
        return {"status": "ok"}

    def metrics(self) -> Response:
        """For Prometheus."""
        return Response(generate_latest(self.registry), media_type=CONTENT_TYPE_LATEST)

    async def _models(self) -> tuple[Copies, Models]:
        """Another ingress may have switched them."""
        if time.monotonic() > self._checked_s + _CHOICE_HOLDS_S:
            self._checked_s, before = time.monotonic(), self._current

            def refresh() -> None:
                if (copies := self._choice.read()) != before[0] and self._current is before:
                    self._use(copies)

            # No request waits for the store, or fails with it.
            asyncio.get_running_loop().run_in_executor(None, refresh)
        return self._current

    def _use(self, copies: Copies) -> None:
        self._current, self._checked_s = (copies, load_copies(copies)), time.monotonic()


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError | ValidationError):
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))[:200] or "the body"
        error = RefusalError(422, f"{where}: {fault['msg']}")
    elif isinstance(error, HTTPException):
        refusal = request.scope.get("refusal") or RefusalError(error.status_code, error.detail)
        response = refusal.response()
        response.headers.update(error.headers or {})
        return response
    elif not isinstance(error, RefusalError):
        error = RefusalError(503, "the inventory or a model cannot be used; tell the operator")
    return error.response()


def create_app(routes: Routes, *, token_digest: str | None, max_requests: int) -> FastAPI:
    app = FastAPI(
        title="raygpr", version=__version__, responses=_ERRORS, docs_url=None, redoc_url=None
    )
    add_docs_page(app)
    png: dict[int | str, Any] = {200: {"content": {"image/png": {}}}}
    app.post(
        "/v1/slices",
        response_model=schemas.SeenImages,
        responses=png,
        openapi_extra=_body({"application/octet-stream": {"schema": _BYTES}}),
    )(routes.see_slices)
    app.post("/v1/traces")(routes.see_traces)
    as_json = _body({"application/json": {"schema": _INSPECT}})
    app.post("/v1/inspections", status_code=202, openapi_extra=as_json)(routes.inspect)
    app.get("/v1/inspections/{inspection_id}", response_model=schemas.Inspection)(routes.inspection)
    as_map: dict[int | str, Any] = {200: {"content": {"application/geo+json": {}}}}
    app.get(
        "/v1/findings",
        response_model=schemas.Findings,
        response_model_exclude_unset=True,
        responses=as_map,
    )(routes.findings)
    app.get("/v1/coverage", response_model=schemas.Coverage)(routes.coverage)
    app.get("/v1/sections", response_model=schemas.Sections)(routes.get_sections)
    app.get("/v1/models")(routes.served)
    app.put("/v1/models")(routes.switch)
    app.get("/healthz")(routes.health)
    app.get("/metrics", response_class=Response)(routes.metrics)
    refused = RefusalError, RequestValidationError, ValidationError, HTTPException
    for kind in (*refused, InventoryError, OutageError, ModelError):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(
        Guard, token_digest=token_digest, max_requests=max_requests, registry=routes.registry
    )
    return app
