"""Train in this process, on its GPU if it has one."""

from collections.abc import Callable

import torch

from raygpr.assessment.assess import in_threads
from raygpr.core.errors import TrainingError
from raygpr.datasets.items import Dataset, Item
from raygpr.datasets.preparing import Preparer, check_examples
from raygpr.datasets.samples import Sample
from raygpr.pipeline.local import usable_cores
from raygpr.training.job import Job
from raygpr.training.loop import Share, fit
from raygpr.training.run_folder import Round, RunFolder


def n_gpus_here() -> int:
    return torch.cuda.device_count() if torch.cuda.is_available() else 0


def train_here(
    job: Job, dataset: Dataset, folder: RunFolder, n_gpus: int, on_round: Callable[[Round], None]
) -> None:
    if n_gpus > min(n_gpus_here(), 1):
        raise TrainingError(
            f"{n_gpus} GPUs were asked for, and this process can use {min(n_gpus_here(), 1)}; "
            "ask for fewer, or use --engine ray"
        )
    train, val = (_samples(job, dataset.split(name), name) for name in ("train", "val"))
    check_examples(dataset, "train", len(train))
    check_examples(dataset, "val", len(val))
    torch.set_num_threads(usable_cores())
    share = Share(lambda: train, lambda: val, sum(map(len, train)))
    fit(job, share, folder, torch.device("cuda" if n_gpus else "cpu"), on_round)


def _samples(job: Job, items: list[Item], split: str) -> list[Sample]:
    prepare = Preparer(job.manifest, split == "train", job.seed)
    return [one for own in in_threads(lambda k: prepare(k, items[k]), len(items)) for one in own]
