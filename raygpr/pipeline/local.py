"""Run the pipeline in this process."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import lru_cache
from itertools import islice
from typing import Any

import pyarrow as pa
from threadpoolctl import threadpool_limits

from raygpr.core.errors import RaygprError
from raygpr.core.survey import Survey
from raygpr.formats.identity import opening_id
from raygpr.inventory import Result
from raygpr.pipeline.conclude import Naming
from raygpr.pipeline.plan import Settings, Window, plan
from raygpr.pipeline.tasks import Outcome, Task, Worker, concluding
from raygpr.pipeline.window import Inspector
from raygpr.stages import Models

# Beyond this, threads wait on the interpreter; Ray's processes do not.
MOST_THREADS = 4


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class LocalEngine:
    """Does tasks on a few threads. It keeps its networks, so a second job starts at once."""

    shares_reads = True

    def __init__(self, inspector: Inspector) -> None:
        self.models, self.settings = inspector.models, inspector.settings
        self.n_workers = min(usable_cores(), MOST_THREADS)
        self._worker = Worker(inspector, self.n_workers)

    def __call__(self, tasks: Sequence[Task]) -> Iterator[tuple[int, Outcome]]:
        for task in tasks:
            self._worker.inspector.load(task.survey)
        pa.array([])  # its first call imports pandas, which is best done while the graphs compile
        n_threads, waiting = 2 * self.n_workers, enumerate(tasks)
        running: dict[Future[Outcome], int] = {}
        with threadpool_limits(1), ThreadPoolExecutor(n_threads) as pool:
            while True:
                for position, task in islice(waiting, n_threads - len(running)):
                    running[pool.submit(self._worker, task)] = position
                if not running:
                    return
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    yield running.pop(future), future.result()

    def inspected(self, windows: Sequence[Window]) -> list[Any]:
        """What the windows give, in order. One that fails raises."""
        parts = {}
        for position, outcome in self([Task(window.survey, (window,)) for window in windows]):
            if isinstance(outcome, RaygprError):
                raise outcome
            parts[position] = outcome.inspected
        return [one for position in sorted(parts) for one in parts[position]]

    def inspect(self, survey: Survey) -> Result:
        """One survey, from its traces to its tables, with nothing stored."""
        with threadpool_limits(1):
            planned = plan(survey, self.models, self.settings, n_workers=self.n_workers)
        naming, inspected = Naming(opening_id(survey)), self.inspected(planned.windows)
        return concluding(survey)(planned, inspected, naming, self.models, self.settings)


@lru_cache(maxsize=1)
def local_engine(models: Models, settings: Settings) -> LocalEngine:
    return LocalEngine(Inspector(models, settings))
