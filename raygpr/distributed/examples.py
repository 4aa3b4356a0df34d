"""Ray Data prepares the training examples. Its tasks need no PyTorch, which is slow to import."""

import os
import pickle
import warnings
from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow as pa

from raygpr.bundle import Manifest
from raygpr.core.errors import RaygprError, TrainingError
from raygpr.datasets.items import Dataset, Item
from raygpr.datasets.preparing import Preparer, check_examples

# With fewer samples than this for each, shards would differ, so every worker gets them all.
_LEAST_SHARD = 200
_ROWS = pa.schema([("sample", pa.large_binary()), ("n", pa.int64()), ("fault", pa.string())])


def prepared_shards(
    dataset: Dataset, manifest: Manifest, seed: int, n_workers: int, environment: dict[str, str]
) -> tuple[dict[str, Any], int]:
    """Each worker has datasets of its own, so none waits for another to finish a pass."""
    shards, n_examples = dict[str, Any](), 0
    for split in ("val", "train"):
        prepare = Preparer(manifest, split == "train", seed)
        prepared = _prepared(prepare, dataset.split(split), environment)
        about = prepared.select_columns(["n", "fault"]).take_all()
        if fault := next((row["fault"] for row in about if row["fault"]), None):
            raise TrainingError(fault)
        n_examples = sum(row["n"] for row in about)
        check_examples(dataset, split, n_examples)
        if split == "train" and len(about) < _LEAST_SHARD * n_workers:
            parts = [prepared] * n_workers
        else:
            cuts = np.unique(np.arange(1, n_workers) * len(about) // n_workers)
            parts = prepared.split_at_indices(cuts[cuts > 0].tolist()) if cuts.any() else [prepared]
        shards |= {f"{split}-{rank}": part for rank, part in enumerate(parts)}
    return shards, n_examples


def _prepared(prepare: Preparer, items: list[Item], environment: dict[str, str]) -> Any:
    """Held in the object store, which spills to disk. The workers may then take every core."""
    import ray.data

    order = np.random.default_rng(prepare.seed).permutation(len(items)).tolist()
    rows = [{"item": ray.cloudpickle.dumps((k, items[k]))} for k in order]
    per_block = 2 if prepare.manifest.preparation in ("strips", "lines") else 128
    source: Any = ray.data.from_items(rows, override_num_blocks=-(-len(rows) // per_block))
    source.context.enable_progress_bars = False
    # Ray would retry a block that kills its worker for ever, and deprecates the only way not to.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        return source.map_batches(
            _prepare_block,
            fn_args=(prepare, environment),
            batch_size=None,
            batch_format="pyarrow",
            max_retries=2,
        ).materialize()


def _prepare_block(
    block: pa.Table, prepare: Preparer, environment: dict[str, str]
) -> Iterator[pa.Table]:
    os.environ.update(environment)
    for item in block["item"].to_pylist():
        try:
            rows = [
                {"sample": pickle.dumps(one), "n": len(one)} for one in prepare(*pickle.loads(item))
            ]
        except RaygprError as error:
            rows = [{"fault": str(error)}]
        yield pa.Table.from_pylist(rows, _ROWS)
