"""The bodies of requests and answers."""

import datetime
from typing import Annotated, Any, Literal

import pyarrow as pa
from pydantic import BaseModel, ConfigDict, Field, create_model

from raygpr.core.schemas import COVERAGE, DEFECTS, FINDINGS, TRACES
from raygpr.core.site import Site
from raygpr.formats.files import MAX_SAMPLES

_TYPES = {
    pa.string(): str,
    pa.float64(): float,
    pa.int64(): int,
    pa.bool_(): bool,
    pa.date32(): datetime.date,
    pa.list_(pa.string()): list[str],
}
_Url = Annotated[str, Field(min_length=1, max_length=2000)]
_Count = Annotated[float, Field(ge=-1e12, le=1e12)]


def _row(name: str, schema: pa.Schema) -> Any:
    fields: dict[str, Any] = {field.name: (_TYPES[field.type] | None, None) for field in schema}
    return create_model(name, __doc__="docs/inventory.md describes each column.", **fields)


Finding: Any = _row("Finding", FINDINGS)
Defect: Any = _row("Defect", DEFECTS)
Covered: Any = _row("Covered", COVERAGE)
TraceRun: Any = _row("TraceRun", TRACES)


class Error(BaseModel):
    error: str


class _Asked(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class FromModel(BaseModel):
    model_id: str
    model_notice: str | None


class Box(BaseModel):
    kind: str
    is_distress: bool
    confidence: float
    kind_probability: float
    probabilities: dict[str, float]
    x_min_px: float
    y_min_px: float
    x_max_px: float
    y_max_px: float


class SeenImage(BaseModel):
    """One that was not assessed has a reason, and null for its boxes."""

    name: str
    assessed: bool
    reason: str | None = None
    boxes: list[Box] | None = None


class SeenImages(FromModel):
    images: list[SeenImage]


class Traces(_Asked):
    """One line's traces in order, as recorded. A model of bare traces needs no dt_ns or dx_m."""

    traces: list[Annotated[list[_Count], Field(min_length=8, max_length=MAX_SAMPLES)]] = Field(
        min_length=1
    )
    dt_ns: float | None = Field(None, ge=0.001, le=10)
    dx_m: float | None = Field(None, ge=0.0001, le=100)
    permittivity: float | None = Field(None, ge=1, le=81)


class SeenTraces(FromModel):
    """For a line: findings, coverage and runs of traces. For bare traces: their probabilities."""

    findings: list[Finding] | None = None
    coverage: list[Covered] | None = None
    runs: list[TraceRun] | None = None
    probabilities: list[dict[str, float]] | None = None


class Inspect(_Asked):
    url: _Url
    site: Site = Site()


class Page(BaseModel):
    total: int
    # Null on the last page.
    next_offset: int | None


class Findings(Page):
    """With `raw=true`, a row has only the fields of a `Finding`."""

    findings: list[Defect]


class Sections(Page):
    """docs/network.md describes the columns, which depend on the inventory's kinds and layers."""

    sections: list[dict[str, Any]]


class Coverage(Page):
    coverage: list[Covered]


class Inspection(BaseModel):
    """`failed` means that some input failed. What could be scored is still given."""

    id: str
    status: Literal["waiting", "running", "done", "failed"] = "waiting"
    progress: float = 0.0
    model_ids: list[str] = []
    assessed_m: float | None = None
    not_assessed_m: float | None = None
    not_assessed: list[str] = []
    failures: list[str] = []
    warnings: list[str] = []
    # Null until it has ended.
    findings: list[Finding] | None = None
    total: int | None = None
    next_offset: int | None = None


class Switch(_Asked):
    urls: list[_Url] = Field(max_length=3, description="The starter fills the stages not given.")


class Network(BaseModel):
    stage: str
    is_starter: bool
    kinds: list[str]
    trained_on: str
    simulated: bool


class Served(FromModel):
    # Answers about traces and single lines name this one.
    line_model_id: str
    networks: list[Network]
