"""The pipeline's stages, each over a batch of requests. A bad item fails alone."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any

import numpy as np

from raygpr.core.errors import NotAssessedError, RaygprError
from raygpr.core.file import File
from raygpr.core.kinds import BACKGROUND
from raygpr.core.site import Site
from raygpr.core.survey import Survey
from raygpr.formats.identity import opening_id
from raygpr.pipeline.conclude import Naming, conclude
from raygpr.pipeline.loose import Spotted, name_image, spot_image
from raygpr.pipeline.plan import Settings, check_bare_traces, plan
from raygpr.pipeline.tasks import failure
from raygpr.pipeline.window import Inspector
from raygpr.runtimes import Runtime
from raygpr.service.models import Copies, load_copies

_TILE_THREADS = ThreadPoolExecutor(2)


def _detect(inspector: Inspector, item: tuple[File, Site, bool]) -> Spotted:
    """An image that came alone is waited for, so its tiles share two threads."""
    file, site, is_alone = item
    return spot_image(inspector, file, site, _TILE_THREADS.map if is_alone else map)


def _trace(inspector: Inspector, item: tuple[np.ndarray, float | None, Site]) -> dict[str, Any]:
    (traces, dt_ns, site), models = item, inspector.models
    if dt_ns is None or site.trace_spacing_m is None:
        if (form := models.tracer.manifest.traces) is None:
            raise NotAssessedError("this model reads traces along a line; give dt_ns and dx_m")
        check_bare_traces(form, traces.shape[1], float(np.median(traces.std(axis=1))))
        kinds, shares = (*inspector.tracer.kinds, BACKGROUND), inspector.tracer.of_bare(traces)
        return {"probabilities": [dict(zip(kinds, row, strict=True)) for row in shares.round(4)]}

    def read(start: int, stop: int) -> np.ndarray:
        return traces[start:stop, None]

    (n_traces, n_samples), dx_m = traces.shape, site.trace_spacing_m
    survey = Survey("traces", "traces", read, n_traces, n_samples, dt_ns, dx_m, site=site)
    settings = Settings(runtime=inspector.settings.runtime, trace_map=True)
    planned = plan(survey, models, settings)
    inspected = list(map(inspector, planned.windows))
    result = conclude(planned, inspected, Naming(opening_id(survey)), models, settings)
    if result.entry.not_assessed or result.traces is None:
        raise NotAssessedError(f"not assessed: {result.entry.not_assessed}")
    tables = {"findings": result.findings, "coverage": result.coverage, "runs": result.traces}
    return {name: table.to_pylist() for name, table in tables.items()}


STAGES: dict[str, Callable[[Inspector, Any], Any]] = {
    "detector": _detect,
    "classifier": name_image,
    "tracer": _trace,
}


class Stage:
    def __init__(self, name: str, runtime: Runtime, copies: Copies) -> None:
        self._name, self._settings = name, Settings(runtime=runtime)
        self._inspector = lru_cache(maxsize=3)(self._load)
        self._inspector(copies)

    def __call__(self, requests: list[tuple[Copies, list[Any]]]) -> list[list[Any] | RaygprError]:
        """For each request, each item's result or its error. Or the error of loading its models."""
        return [self._request(*request) for request in requests]

    def _request(self, copies: Copies, items: list[Any]) -> list[Any] | RaygprError:
        try:
            inspector = self._inspector(copies)
        except Exception as error:
            return failure("the model", error)
        return [self._item(inspector, item) for item in items]

    def _item(self, inspector: Inspector, item: Any) -> Any:
        try:
            return STAGES[self._name](inspector, item)
        except Exception as error:
            return failure("the input", error)

    def _load(self, copies: Copies) -> Inspector:
        inspector = Inspector(load_copies(copies), self._settings)
        getattr(inspector, self._name)
        return inspector
