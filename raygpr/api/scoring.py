"""Score surveys."""

import warnings
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from os import PathLike
from typing import Literal

import pyarrow as pa
from pyarrow import compute

from raygpr.batch import run_batch
from raygpr.core.errors import IncompleteCoverageWarning, NotAssessedError, RaygprError, SurveyError
from raygpr.core.site import Site
from raygpr.core.storage import Url
from raygpr.core.survey import Survey
from raygpr.distributed.data import ray_engine
from raygpr.distributed.session import check_lasting, has_cluster
from raygpr.formats import RoadFiles, as_scored, open_source
from raygpr.formats.opening import one_source
from raygpr.inventory import InventoryStore
from raygpr.network.spans import spans_of, union
from raygpr.pipeline.backlog import Backlog, Progress
from raygpr.pipeline.local import MOST_THREADS, local_engine, usable_cores
from raygpr.pipeline.plan import Settings
from raygpr.pipeline.summary import Summary
from raygpr.pipeline.tasks import Engine
from raygpr.stages import Models

# About 20 standard kilometres. Less than this is done before Ray could have started.
_RAY_FROM_CHANNEL_M = 240_000
_MAX_NAMED_GAPS = 10


def inspect(
    survey: Survey | Url, *, models: Url | Iterable[Url] = (), settings: Settings | None = None
) -> pa.Table:
    """One survey's findings, computed in this process and not stored.

    An empty table would read as sound road, so a survey that cannot be assessed raises
    `NotAssessedError`, and one that is incomplete raises `SurveyError`. `score` takes both.
    If only part of it was assessed, a Python warning names the rest.
    """
    parts = (
        as_scored(survey)
        if isinstance(survey, Survey)
        else open_source(one_source(survey, None, None))
    )
    settings = settings or Settings()
    loaded = Models.load(listed(models), force=settings.force_model)
    advice, tables = "or use raygpr.score, which scores the rest and records the gap", []
    for part in parts:
        if part.cut_short:
            raise SurveyError(f"{part.cut_short}, {advice}")
        result = local_engine(loaded, settings).inspect(part)
        if result.entry.faults:
            raise SurveyError(f"{result.entry.faults[0]}, {advice}")
        if result.entry.not_assessed:
            raise NotAssessedError(f"{part.url}: not assessed: {result.entry.not_assessed}")
        if gaps := _describe_gaps(result.coverage):
            warnings.warn(f"{part.url}: not assessed: {gaps}", IncompleteCoverageWarning, 2)
        tables.append(result.findings)
    return pa.concat_tables(tables)


def _describe_gaps(coverage: pa.Table) -> str:
    gaps = coverage.filter(compute.invert(coverage["assessed"]))
    descriptions = []
    for reason in gaps["reason"].unique().to_pylist():
        spans_m = union(spans_of(gaps.filter(compute.equal(gaps["reason"], reason))))
        ranges = [f"{start_m:,.1f} to {end_m:,.1f} m" for start_m, end_m in spans_m]
        if len(ranges) > _MAX_NAMED_GAPS:
            ranges[_MAX_NAMED_GAPS:] = [f"and {len(ranges) - _MAX_NAMED_GAPS:,} more"]
        descriptions.append(f"{', '.join(ranges) or 'some images'} ({reason})")
    return "; ".join(descriptions)


def score(
    sources: Url | Iterable[Url],
    out: Url,
    *,
    models: Url | Iterable[Url] = (),
    engine: Literal["auto", "local", "ray"] = "auto",
    site: Site | None = None,
    road_files: RoadFiles | None = None,
    settings: Settings | None = None,
    dry_run: bool = False,
    reset_metadata: bool = False,
    wait_s: float = 600.0,
    progress: Progress = lambda stage, share: None,
) -> Summary:
    """Score what is new or changed into the inventory at `out`, and write its report.

    A survey that fails is listed in the summary's `failures`, and the others are still scored.
    `dry_run` writes nothing, and lists in the summary's `due` what would be scored. A survey keeps
    the metadata that this call omits, unless `reset_metadata` is set.
    """
    if engine not in ("auto", "local", "ray"):
        raise RaygprError(f"there is no engine {engine!r}; give auto, local or ray")
    inventory = InventoryStore(out)
    check_lasting(inventory.url)
    settings = settings or Settings()
    loaded = Models.load(listed(models), force=settings.force_model)

    def choose(backlog: Backlog) -> tuple[str, AbstractContextManager[Engine]]:
        surveys = [job.survey for job in backlog.due]
        large = sum(one.work_m * one.n_channels for one in surveys) >= _RAY_FROM_CHANNEL_M
        gains = large and usable_cores() > MOST_THREADS
        if engine == "ray" or (engine == "auto" and (gains or has_cluster())):
            return "ray", ray_engine(loaded, settings, wait_s)
        return "local", nullcontext(local_engine(loaded, settings))

    return run_batch(
        listed(sources),
        inventory,
        loaded,
        settings,
        site=site,
        road_files=road_files,
        choose=choose,
        progress=progress,
        dry_run=dry_run,
        reset_metadata=reset_metadata,
        check_results=True,
    )


def listed(urls: Url | Iterable[Url]) -> list[Url]:
    return [urls] if isinstance(urls, str | PathLike) else list(urls)
