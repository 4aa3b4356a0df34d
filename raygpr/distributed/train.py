"""Ray Train runs the loop on each worker under DDP."""

import logging
import os
import pickle
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import torch
from pyarrow.fs import FSSpecHandler, PyFileSystem

from raygpr.core.errors import HopelessError, TrainingError
from raygpr.core.storage import locate
from raygpr.datasets.items import Dataset
from raygpr.datasets.samples import Sample
from raygpr.distributed.capacity import Workers, await_workers, cluster_workers
from raygpr.distributed.examples import prepared_shards
from raygpr.distributed.session import ray_session
from raygpr.training.job import Job
from raygpr.training.loop import Share, fit
from raygpr.training.run_folder import Round, RunFolder

_MOST_FAILURES = 5
# How long workers wait for one another. Validation and a checkpoint must fit in it.
_PATIENCE_S = 900


def train_on_ray(
    job: Job,
    dataset: Dataset,
    folder: RunFolder,
    on_round: Callable[[Round], None],
    *,
    n_workers: int | None,
    n_gpus: int | None,
    wait_s: float,
) -> None:
    with ray_session(object_store_bytes=2**30) as environment:
        import ray.data
        import ray.train.torch

        # Importing them sets their logging up.
        for name in ("ray.data", "ray.train"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        workers = cluster_workers(n_workers, n_gpus)
        await_workers(workers, wait_s)
        try:
            shards, n_examples = prepared_shards(
                dataset, job.manifest, job.seed, workers.n_workers, environment
            )
            with _following(folder, on_round):
                _trainer(job, folder, workers, shards, n_examples, environment).fit()
        except (ray.exceptions.RayError, RuntimeError) as error:
            cause = str(error).strip().rpartition("\n")[2][:300]
            raise TrainingError(
                f"training stopped ({cause}); run the same command again to resume"
            ) from error
    status = folder.status()
    if not status.finished:
        raise TrainingError(
            status.fault
            or f"{folder.out}: a worker cannot see it; give an s3:// URL or a shared disk as --out"
        )


def _trainer(
    job: Job,
    folder: RunFolder,
    workers: Workers,
    shards: dict[str, Any],
    n_examples: int,
    environment: dict[str, str],
) -> Any:
    from ray import train
    from ray.train.torch import TorchConfig, TorchTrainer

    filesystem, path = locate(f"{folder.out}/run/ray")
    return TorchTrainer(
        partial(_work, job, folder, n_examples, workers.n_cores_each, set(shards), environment),
        torch_config=TorchConfig(timeout_s=_PATIENCE_S),
        scaling_config=train.ScalingConfig(
            num_workers=workers.n_workers,
            use_gpu=workers.on_gpus,
            resources_per_worker=workers.bundle,
        ),
        # Ray resumes by name without asking, and can lose a checkpoint that was just reported. So
        # each start has a new name, and the loop reads and writes the run folder's own.
        run_config=train.RunConfig(
            name=uuid.uuid4().hex[:12],
            storage_path=path,
            storage_filesystem=None
            if "file" in filesystem.protocol
            else PyFileSystem(FSSpecHandler(filesystem)),
            failure_config=train.FailureConfig(max_failures=_MOST_FAILURES),
        ),
        datasets=shards,
        dataset_config=train.DataConfig(datasets_to_split=[]),
    )


def _work(
    job: Job,
    folder: RunFolder,
    n_examples: int,
    n_cores: int,
    names: set[str],
    environment: dict[str, str],
) -> None:
    from ray import train
    from ray.train.torch import get_device

    os.environ.update(environment)
    torch.set_num_threads(n_cores)
    rank = train.get_context().get_world_rank()

    def samples(name: str) -> Iterator[Sample]:
        if name in names:
            shard = train.get_dataset_shard(name)
            for block in shard.iter_batches(batch_size=None, batch_format="pyarrow"):
                yield from map(pickle.loads, block["sample"].to_pylist())

    share = Share(partial(samples, f"train-{rank}"), partial(samples, f"val-{rank}"), n_examples)
    seen = [False] * train.get_context().get_world_size()
    torch.distributed.all_gather_object(seen, folder.is_begun)
    if not all(seen):
        return
    try:
        fit(job, share, folder, get_device(), lambda done: train.report(done.model_dump()))
    except HopelessError as error:
        if rank == 0:
            folder.save_status(folder.status().model_copy(update={"fault": str(error)}))


@contextmanager
def _following(folder: RunFolder, on_round: Callable[[Round], None]) -> Iterator[None]:
    """Pass on the rounds that the first worker writes, while the block runs."""
    n_seen, ended = len(folder.status().rounds), threading.Event()

    def follow() -> None:
        nonlocal n_seen
        while True:
            last = ended.wait(1)
            with suppress(TrainingError):  # the workers meet the same store, and say what is wrong
                for done in folder.status().rounds[n_seen:]:
                    on_round(done)
                    n_seen += 1
            if last:
                return

    thread = threading.Thread(target=follow, daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
