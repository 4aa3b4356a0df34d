"""One folder a class, of images or of .npy traces."""

import hashlib
import io
from collections import Counter
from dataclasses import replace

import numpy as np

from raygpr.core.errors import DataError
from raygpr.core.file import File
from raygpr.datasets.items import Faults, Item, Traces
from raygpr.datasets.listing import Listing, read_each, split_named, split_of
from raygpr.formats.files import MAX_SAMPLES

_LEAST_SAMPLES = 16
_MAX_BYTES = 2**30


def with_classes[T: Item](listing: Listing, items: list[T]) -> list[T]:
    """A file's class is its first folder, past those of splits and those that all files share."""
    folders = [
        [part for part in item.name.split("/")[:-1] if not _is_split(part)] for item in items
    ]
    if bare := next((item for item, own in zip(items, folders, strict=True) if not own), None):
        raise DataError(
            f"{listing.url}/{bare.name}: it has no label; put it in a folder named for its class, "
            "or add VOC, YOLO or COCO boxes"
        )
    levels = [set(level) for level in zip(*folders, strict=False)]
    depth = next((k for k, names in enumerate(levels) if len(names) > 1), len(levels) - 1)
    return [replace(item, labels=(own[depth],)) for item, own in zip(items, folders, strict=True)]


def _is_split(folder: str) -> bool:
    return bool(split_named(folder))


def load_traces(file: File) -> np.ndarray:
    """As stored, with two axes."""
    if file.size > _MAX_BYTES:
        raise DataError(f"{file.url}: it is over 1 GiB; save its traces in several files")
    stored = io.BytesIO(file.read())
    try:
        array = np.atleast_1d(np.load(stored, allow_pickle=False).squeeze())
    except (ValueError, EOFError, MemoryError, AttributeError) as error:
        raise DataError(f"{file.url}: it is not a whole .npy array; save it again") from error
    if array.ndim > 2 or array.dtype.kind not in "iuf" or not array.size:
        raise DataError(
            f"{file.url}: it holds {array.dtype} of shape {array.shape}; save one trace, "
            "or a table of samples by traces"
        )
    if not np.isfinite(array).all():
        raise DataError(f"{file.url}: it holds NaN or infinity; remove those traces")
    return array.reshape(len(array), -1).astype(np.float32)


def traces_of(item: Traces) -> np.ndarray:
    """As (trace, sample)."""
    return np.moveaxis(load_traces(item.file), item.sample_axis, 1)


def trace_files(listing: Listing, names: list[str]) -> list[Traces]:
    def look_at(name: str) -> Traces:
        array = load_traces(listing.files[name])
        # Averaging traces keeps the direct wave, while averaging a trace's samples leaves little.
        axis = int(array.mean(axis=0).var() > array.mean(axis=1).var())
        return Traces(
            name=name,
            split=split_of(name),
            mark=hashlib.sha256(array.tobytes()).hexdigest()[:16],
            file=listing.files[name],
            shape=(array.shape[0], array.shape[1]),
            sample_axis=axis,
            deviation=float(array.std()),
        )

    faults = Faults()
    items = list(read_each(look_at, names, faults).values())
    faults.check()
    # A length that every file has is the trace's. If two are, the files' own votes decide.
    shared = set.intersection(*(set(item.shape) for item in items))
    votes = Counter(item.shape[item.sample_axis] for item in items)
    n_samples = max([n for n in shared if n >= _LEAST_SAMPLES] or votes, key=votes.__getitem__)
    for item in items:
        if n_samples not in item.shape or not _LEAST_SAMPLES <= n_samples <= MAX_SAMPLES:
            faults.append(
                f"{item.file.url}: its shape is {item.shape}, and most traces have {n_samples} "
                f"samples; give all traces one length, from {_LEAST_SAMPLES} to {MAX_SAMPLES:,}"
            )
    faults.check()
    return [
        item
        if item.shape[item.sample_axis] == n_samples
        else replace(item, sample_axis=1 - item.sample_axis)
        for item in items
    ]
