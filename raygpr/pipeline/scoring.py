"""Score a backlog into its inventory. A survey that fails never stops the others."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from typing import Any

from threadpoolctl import threadpool_limits

from raygpr.core.errors import OutageError, RaygprError
from raygpr.core.images import of_images
from raygpr.core.run_log import LOGGER
from raygpr.core.storage import each
from raygpr.inventory import Entry
from raygpr.pipeline.backlog import Backlog, Job, Progress, attempt
from raygpr.pipeline.plan import Plan, plan
from raygpr.pipeline.stored_metadata import summarize_road_files
from raygpr.pipeline.tasks import Engine, Outcome, Task, concluding, count_tasks, divide

_STORING_THREADS, _MOST_UNSTORED = 8, 64


@dataclass
class _Underway:
    job: Job
    tasks: list[Task]
    plan: Plan | None = None
    fingerprint: str = ""
    runtimes: set[str] = field(default_factory=set)
    # What each task gave, by its position in the run.
    parts: dict[int, list[Any]] = field(default_factory=dict)
    failed: bool = False


class Scoring:
    """`run` stores each survey as its last task arrives, and `finished` lists those."""

    def __init__(self, backlog: Backlog) -> None:
        self._backlog, self._summary = backlog, backlog.summary
        self._storing: deque[Future[None]] = deque()
        self.finished = [(job, job.stored) for job in backlog.jobs if job.stored]

    def run(self, engine: Engine, progress: Progress) -> None:
        due = self._backlog.due
        counts = count_tasks([job.survey for job in due], engine)

        def divided(pair: tuple[Job, int]) -> _Underway | RaygprError:
            return attempt(pair[0].survey.url, lambda: self._divided(*pair, engine))

        with threadpool_limits(1), ThreadPoolExecutor(_STORING_THREADS) as pool:
            work: list[tuple[_Underway, Task]] = []
            for job, survey in zip(due, each(divided, zip(due, counts, strict=True)), strict=True):
                if isinstance(survey, RaygprError):
                    self._summary.add_error(job.survey.whole_url, survey)
                elif not survey.tasks:
                    self._storing.append(pool.submit(self._store, survey))
                else:
                    work += [(survey, task) for task in survey.tasks]
            for k, (position, outcome) in enumerate(engine([task for _, task in work]), start=1):
                if self._completes(work[position][0], position, outcome):
                    self._storing.append(pool.submit(self._store, work[position][0]))
                self._await_storing(_MOST_UNSTORED)
                progress("Scoring", k / len(work))
            self._await_storing(0)

    def _divided(self, job: Job, n_tasks: int, engine: Engine) -> _Underway:
        survey = job.survey
        if n_tasks == 1:
            return _Underway(job, [Task(replace(survey, track=None))])
        n_workers = min(n_tasks, engine.n_workers)
        planned = plan(survey, self._backlog.models, self._backlog.settings, n_workers=n_workers)
        fingerprint = job.claim.opened.compute_fingerprint(survey.part_name)
        return _Underway(job, divide(planned, n_tasks), planned, fingerprint)

    def _completes(self, survey: _Underway, position: int, outcome: Outcome) -> bool:
        if isinstance(outcome, OutageError):
            raise outcome
        if survey.failed:
            return False
        if isinstance(outcome, RaygprError):
            survey.failed, survey.parts = True, {}
            self._summary.add_error(survey.job.survey.whole_url, outcome)
            return False
        if outcome.plan:
            survey.plan = replace(outcome.plan, survey=survey.job.survey)
            survey.fingerprint = outcome.fingerprint
        survey.parts[position] = outcome.inspected
        survey.runtimes.add(outcome.runtime)
        return len(survey.parts) == len(survey.tasks)

    def _await_storing(self, most_left: int) -> None:
        while self._storing and (len(self._storing) > most_left or self._storing[0].done()):
            self._storing.popleft().result()

    def _store(self, survey: _Underway) -> None:
        outcome = attempt(survey.job.survey.url, lambda: self._stored(survey))
        if isinstance(outcome, RaygprError):
            self._summary.add_error(survey.job.survey.whole_url, outcome)
        else:
            self.finished.append((survey.job, outcome))

    def _stored(self, survey: _Underway) -> Entry:
        planned, backlog = survey.plan, self._backlog
        assert planned
        inspected = [one for position in sorted(survey.parts) for one in survey.parts.pop(position)]
        job, opened = survey.job, survey.job.claim.opened
        provenance = {
            "fingerprint": survey.fingerprint,
            "runtime": ", ".join(sorted(survey.runtimes)) or None,
            "state": job.input_signature,
            "listing_signature": opened.source.listing_signature,
            "sites": backlog.finder.sites.to_remember(opened.source.folder),
            "trail": opened.trail,
            "recording_id": job.recording_id,
            "signature": opened.content.signature,
            "stated_site": opened.source.site,
            "road_files": backlog.metadata.store_road_files(opened.source),
            "road_summary": summarize_road_files(opened.source, job.survey),
        }
        # An image is read in one piece.
        for file in () if of_images(planned.survey) else planned.survey.data_files:
            file.check_unchanged()
        self._summary.warnings += planned.warnings
        conclude = concluding(planned.survey)
        result = conclude(planned, inspected, job.naming, backlog.models, backlog.settings)
        result = replace(result, entry=result.entry.model_copy(update=provenance))
        entry = backlog.inventory.store(result, overwrite=job.is_repair)
        LOGGER.info("%s: stored as survey %s", entry.source, entry.survey_id)
        return entry
