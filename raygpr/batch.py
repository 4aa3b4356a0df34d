"""One run, from its sources to the published inventory and its summary."""

import json
import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager

from raygpr.core.errors import Failure
from raygpr.core.run_log import LOGGER, capture_log
from raygpr.core.site import Site
from raygpr.core.storage import Url
from raygpr.formats import RoadFiles
from raygpr.inventory import InventoryStore
from raygpr.inventory.records import ModelCard, Trained
from raygpr.pipeline.backlog import Backlog, Progress
from raygpr.pipeline.plan import Settings
from raygpr.pipeline.run_record import build_run_record
from raygpr.pipeline.scoring import Scoring
from raygpr.pipeline.summary import Summary
from raygpr.pipeline.tasks import Engine
from raygpr.report import publish, summary_text
from raygpr.stages import Models

# Gives the name of the engine for a backlog, and what starts it.
Chooser = Callable[[Backlog], tuple[str, AbstractContextManager[Engine]]]


def run_batch(
    sources: Iterable[Url],
    inventory: InventoryStore,
    models: Models,
    settings: Settings,
    *,
    site: Site | None,
    choose: Chooser,
    progress: Progress,
    road_files: RoadFiles | None = None,
    dry_run: bool = False,
    reset_metadata: bool = False,
    check_results: bool = False,
) -> Summary:
    """With `check_results`, damaged results of other sources count as this run's failures."""
    started_s, repairs, lost_records = time.monotonic(), list[str](), list[Failure]()
    with capture_log() as log:
        if not dry_run:
            inventory.create()
            repairs, lost_records = inventory.repair_runs()
        backlog = Backlog(
            inventory,
            models,
            settings,
            site=site,
            road_files=road_files,
            reset_metadata=reset_metadata,
        )
        summary = backlog.summary
        summary.warnings += repairs
        for failure in lost_records:
            summary.add_failure(failure)
        backlog.add(sources, progress)
        if check_results:
            backlog.report_damaged_results()
        scoring = Scoring(backlog)
        (summary.engine, starting), summary.dry_run = choose(backlog), dry_run
        if backlog.due and not dry_run:
            LOGGER.info("scoring %d surveys with the %s engine", len(backlog.due), summary.engine)
            _describe(inventory, {models.for_survey(job.survey) for job in backlog.due})
            progress("Scoring", 0.0)
            with starting as engine:
                scoring.run(engine, progress)
        run = build_run_record(backlog, scoring.finished)
        # The parts of a recording share their warnings.
        summary.warnings[:] = dict.fromkeys(summary.warnings)
        for warning in summary.warnings:
            LOGGER.warning("%s", warning)
        if dry_run:
            summary.seconds = time.monotonic() - started_s
            return summary
        run_name = inventory.add_run(run)
        try:
            summary.report_url = publish(inventory)
        finally:
            log_bytes = log.getvalue().encode(errors="replace")
            summary.log_url = inventory.write(f"logs/{run_name}.log", log_bytes)
    summary.earlier_failures = [
        failure
        for failure in inventory.get_open_failures()
        if failure.source not in summary.failed_sources
    ]
    summary.seconds = time.monotonic() - started_s
    as_json = json.dumps(summary.as_dict(), indent=2).encode()
    summary.summary_url = inventory.write(f"summaries/{run_name}.json", as_json)
    inventory.write("report/summary.json", as_json)
    inventory.write("report/summary.txt", summary_text(summary).encode(errors="replace"))
    return summary


def _describe(inventory: InventoryStore, used: set[Models]) -> None:
    """So that a report can say what a model is when its folder is long gone."""
    for models in used:
        networks = [
            Trained(stage=one.stage, trained_on=one.trained_on, scores=one.scores)
            for one in (bundle.manifest for bundle in models.used)
        ]
        chart = models.used[0].manifest.detectability
        card = ModelCard(
            networks=networks, threshold=round(models.least_confidence, 2), detectability=chart
        )
        inventory.write(f"models/{models.model_id}.json", card.model_dump_json().encode())
