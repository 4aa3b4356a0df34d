"""Do tasks on an elastic Ray Data actor pool."""

import logging
import os
import pickle
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import pyarrow as pa
from threadpoolctl import threadpool_limits

from raygpr.distributed.capacity import Pool, scoring_pool
from raygpr.distributed.session import ray_session
from raygpr.pipeline.plan import Settings
from raygpr.pipeline.tasks import Outcome, Task, Worker, failure
from raygpr.pipeline.window import Inspector
from raygpr.stages import Models

# Each try with others can be spoilt by a neighbour, or by a node that is taken away.
_TRIES_TOGETHER, _TRIES_ALONE = 2, 2
_MOST_IN_VAIN = 5
_MOST_WAITING_ACTORS = 128


class _Actor:
    def __init__(self, models: Models, settings: Settings, environment: dict[str, str]) -> None:
        os.environ.update(environment)
        threadpool_limits(1)
        self._worker = Worker(Inspector(models, settings), n_cores=1)

    def __call__(self, batch: pa.Table) -> pa.Table:
        from ray import cloudpickle

        outcomes = [
            cloudpickle.dumps(self._worker(pickle.loads(task)))
            for task in batch["task"].to_pylist()
        ]
        return pa.table({"position": batch["position"], "outcome": pa.array(outcomes, pa.binary())})


@contextmanager
def ray_engine(models: Models, settings: Settings, wait_s: float) -> Iterator[RayEngine]:
    """Waits up to `wait_s` for the cluster's first worker."""
    with ray_session() as environment:
        yield RayEngine(models, settings, scoring_pool(settings.runtime, wait_s), environment)


class RayEngine:
    """Ray would try a task that kills its worker for ever, so this makes the retries itself."""

    shares_reads = False

    def __init__(
        self, models: Models, settings: Settings, pool: Pool, environment: dict[str, str]
    ) -> None:
        self.n_workers, self._pool = pool.n_actors, pool
        self._arguments = models, settings, environment

    def __call__(self, tasks: Sequence[Task]) -> Iterator[tuple[int, Outcome]]:
        waiting = dict(enumerate(tasks))
        # After the first try, an actor holds one task at a time, so that it takes no other with it.
        n_at_once, n_tries = 1 + any(task.is_remote for task in tasks), 0
        while waiting and n_tries < _TRIES_TOGETHER:
            n_before = len(waiting)
            yield from self._try(dict(waiting), waiting, n_at_once)
            # A try that does most of what was left is free: a long night may lose many nodes.
            n_at_once, n_tries = 1, n_tries + (n_tries == 0 or len(waiting) > n_before / 2)
        hopeless: set[str] = set()
        for position, task in list(waiting.items()):
            # When nothing at all succeeds, the fault is the cluster's.
            is_broken = len(waiting) == len(tasks) and len(hopeless) >= _MOST_IN_VAIN
            for _ in range(0 if is_broken else _TRIES_ALONE):
                if position in waiting and task.survey.url not in hopeless:
                    yield from self._try({position: task}, waiting, 1)
            if position in waiting:
                hopeless.add(task.survey.url)
                yield position, failure(task.survey.url, self._cause)

    def _try(
        self, tasks: dict[int, Task], waiting: dict[int, Task], n_at_once: int
    ) -> Iterator[tuple[int, Outcome]]:
        """Those that finish leave `waiting`."""
        from ray.exceptions import RayError

        self._cause: Exception = RuntimeError("its worker died each time, perhaps out of memory")
        try:
            for batch in self._dataset(tasks, n_at_once).iter_batches(
                batch_size=None, batch_format="pyarrow", prefetch_batches=0
            ):
                for row in batch.to_pylist():
                    if waiting.pop(row["position"], None):
                        yield row["position"], pickle.loads(row["outcome"])
        except RayError as error:
            self._cause = error

    def _dataset(self, tasks: dict[int, Task], n_at_once: int) -> Any:
        import ray.data

        logging.getLogger("ray.data").setLevel(logging.CRITICAL)
        rows = [
            {"position": position, "task": ray.cloudpickle.dumps(task)}
            for position, task in tasks.items()
        ]
        dataset = ray.data.from_items(rows, override_num_blocks=len(rows))
        context = dataset.context
        context.enable_progress_bars = False
        # A block is one task, and one that is lost must not stop the rest.
        context.max_errored_blocks = -1
        # A spot node may go while its actors start.
        context.max_consecutive_actor_init_deaths = 8
        # Actors queue no tasks, so the pool must grow as soon as all of them are busy.
        context.autoscaling_config.actor_pool_util_upscaling_threshold = 0.9
        context.autoscaling_config.actor_pool_util_downscaling_threshold = 0.3
        # Actors that wait for a node are what makes an autoscaler start one.
        n_wanted = min(len(tasks) // 2, _MOST_WAITING_ACTORS) * self._pool.can_grow
        n_actors = min(max(self._pool.n_actors, n_wanted), len(tasks))
        # Ray 2.61 deprecates this way to turn restarts off, and has no other.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            return dataset.map_batches(
                _Actor,
                fn_constructor_args=self._arguments,
                batch_size=1,
                batch_format="pyarrow",
                # With a minimum of one it also runs on a cluster whose other cores are busy.
                compute=ray.data.ActorPoolStrategy(
                    min_size=1,
                    initial_size=n_actors,
                    max_size=len(tasks),
                    max_concurrent_calls_per_actor=n_at_once,
                    max_tasks_in_flight_per_actor=n_at_once,
                    enable_true_multi_threading=True,
                ),
                max_restarts=0,
                num_cpus=self._pool.n_cores_each,
                num_gpus=self._pool.gpu_share,
            )
