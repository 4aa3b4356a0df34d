"""What a worker takes at a time: a whole short survey, or a run of a long one's windows."""

import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Protocol

import numpy as np

from raygpr.core.errors import OutageError, RaygprError, SurveyError
from raygpr.core.images import LooseImages, of_images
from raygpr.core.storage import is_remote
from raygpr.core.survey import Survey
from raygpr.formats.identity import fingerprint
from raygpr.inventory import Result
from raygpr.pipeline.conclude import Naming, conclude
from raygpr.pipeline.loose import conclude_images, inspect_images
from raygpr.pipeline.plan import Plan, Settings, Window, plan
from raygpr.pipeline.window import Inspector
from raygpr.runtimes import describe_runtime
from raygpr.stages import Models

# A task reads about 80 m beyond each end. Where no other task shares those bytes, it must be long.
_LEAST_REMOTE_M, _MOST_M = 1000.0, 2000.0
_TASKS_A_WORKER = 4


@dataclass(frozen=True)
class Task:
    """Without windows, the worker plans the survey too, so that only it reads those bytes."""

    survey: Survey
    windows: tuple[Window, ...] | None = None

    @property
    def is_remote(self) -> bool:
        return is_remote(self.survey.url)


@dataclass(frozen=True)
class Done:
    # What each window gave. For loose images, what each image gave.
    inspected: list[Any]
    # The one that ran on this worker.
    runtime: str
    # For a whole survey.
    plan: Plan | None = None
    fingerprint: str = ""


Outcome = Done | RaygprError


class Engine(Protocol):
    n_workers: int
    # Whether its workers see the bytes that one of them has fetched.
    shares_reads: bool

    def __call__(self, tasks: Sequence[Task]) -> Iterator[tuple[int, Outcome]]:
        """Each task's outcome with its position, in any order."""


def count_tasks(surveys: Sequence[Survey], engine: Engine) -> list[int]:
    """How many tasks each survey should make, for all workers to be busy until the end."""
    share_m = sum(survey.work_m for survey in surveys) / (_TASKS_A_WORKER * engine.n_workers)
    counts = []
    for survey in surveys:
        is_apart = is_remote(survey.url) and not engine.shares_reads and not of_images(survey)
        task_m = np.clip(share_m, _LEAST_REMOTE_M if is_apart else 1.0, _MOST_M)
        counts.append(max(round(survey.work_m / task_m), 1))
    return counts


def divide(planned: Plan, n_tasks: int) -> list[Task]:
    windows = planned.windows
    edges = np.linspace(0, len(windows), min(n_tasks, len(windows)) + 1).round().astype(int)
    return [Task(windows[start].survey, windows[start:stop]) for start, stop in pairwise(edges)]


class Worker:
    """Give it two tasks for each core: one waits for its bytes while the other has the core."""

    def __init__(self, inspector: Inspector, n_cores: int) -> None:
        self.inspector = inspector
        self._cores = threading.Semaphore(n_cores)

    def __call__(self, task: Task) -> Outcome:
        """One bad task fails its own survey, and no other."""
        try:
            return self._whole(task.survey) if task.windows is None else self._done(task.windows)
        except Exception as error:
            return failure(task.survey.url, error)

    def _whole(self, survey: Survey) -> Done:
        survey.expect(0, survey.n_traces)
        planned = plan(survey, self.inspector.models, self.inspector.settings)
        return replace(self._done(planned.windows), plan=planned, fingerprint=fingerprint(survey))

    def _done(self, windows: Sequence[Window]) -> Done:
        inspected: list[Any] = []
        for window in windows:
            window.expect()
            with self._cores:
                if isinstance(window.survey, LooseImages):
                    inspected += inspect_images(self.inspector, window)
                else:
                    inspected.append(self.inspector(window))
        return Done(inspected, describe_runtime(self.inspector.settings.runtime))


def concluding(survey: Survey) -> Callable[[Plan, list[Any], Naming, Models, Settings], Result]:
    """What makes a result of all that the survey's tasks gave."""
    return conclude_images if isinstance(survey, LooseImages) else conclude


def failure(url: str, error: Exception) -> RaygprError:
    """Return it as one line, with nothing attached that could not travel between processes."""
    if isinstance(error, RaygprError):
        portable = (OutageError if isinstance(error, OutageError) else SurveyError)(str(error))
        portable.code, portable.traceback_text = error.code, error.traceback_text
        return portable
    cause = " ".join(str(error).split())[:300]
    portable = SurveyError(
        f"{url}: scoring failed ({type(error).__name__}: {cause}); try again, "
        "and if it recurs, report it with the traceback in the run's log"
    )
    portable.code, portable.traceback_text = (
        "internal_error",
        "".join(traceback.format_exception(error)),
    )
    return portable
