"""Draw batches from a stream of samples."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
import torch

from raygpr.core.arrays import beside
from raygpr.datasets.samples import Sample
from raygpr.simulate.draws import Draws
from raygpr.training import vary_surveys
from raygpr.training.job import Job
from raygpr.training.step import Batch
from raygpr.training.vary_images import varied

# A worker shuffles within this much. If all its samples fit, it reads them once.
POOL_BYTES = 2**31
# Targets are padded to a multiple of this, so that a GPU meets few shapes.
_BOXES_MULTIPLE = 8
_MOST_DRAWN = 2**18

_Pick = tuple[Sample, np.ndarray]


class Batches:
    """Endless. `source` gives one pass over this worker's samples each time that it is called."""

    def __init__(
        self, job: Job, source: Callable[[], Iterable[Sample]], size: int, draws: Draws
    ) -> None:
        self._job, self._size, self._draws = job, size, draws
        self._picks = (pick for pool in _pools(source) for pick in self._one_pass(pool))

    def take(self, device: torch.device) -> Batch:
        picks = [next(self._picks) for _ in range(self._size)]
        manifest = self._job.manifest
        if manifest.images:
            return tuple(
                one.to(device) for one in self._images(picks, torch.empty(0, device=device))
            )
        columns = zip(*((*one.inputs(k), one.loss_targets(k)) for one, k in picks), strict=True)
        batch = tuple(torch.from_numpy(_stacked(column)).to(device) for column in columns)
        if not self._job.recipe.variation:
            return batch
        name = {"cpyolox": "slabs", "svit": "views"}.get(manifest.stage, manifest.preparation)
        return getattr(vary_surveys, name)(*batch)

    def _one_pass(self, pool: list[Sample]) -> Iterator[_Pick]:
        """With even odds each example comes once. Otherwise as near to its share as can be."""
        rng, sizes = self._draws.rng, list(map(len, pool))
        odds = np.concatenate([np.broadcast_to(one.odds, len(one)) for one in pool]).astype(float)
        if pool[0].targets.ndim == 1:
            labels = np.concatenate([one.targets for one in pool])
            odds /= np.bincount(labels, odds)[labels] ** self._job.recipe.balance
        n_drawn = min(len(odds), _MOST_DRAWN)
        places = (np.arange(n_drawn) + rng.random(n_drawn)) * (odds.sum() / n_drawn)
        drawn = rng.permutation(np.searchsorted(np.cumsum(odds)[:-1], places))
        firsts = np.cumsum([0, *sizes])
        which = np.searchsorted(firsts, drawn, "right") - 1
        return zip(map(pool.__getitem__, which), (drawn - firsts[which])[:, None], strict=True)

    def _images(self, picks: list[_Pick], place: torch.Tensor) -> Batch:
        job, boxed = self._job, picks[0][0].targets.ndim > 1
        examples = [
            (
                beside(place, one.inputs(k)[0][0]),
                one.targets[k[0]] if boxed else np.empty((0, 5)),
            )
            for one, k in picks
        ]
        if how := job.recipe.variation:
            from_above = job.manifest.view == "horizontal"
            examples = varied(self._draws, examples, how, job.canvas_px, from_above=from_above)
        images = torch.stack([image for image, _ in examples])
        if not boxed:
            return images, torch.tensor([one.targets[k[0]] for one, k in picks])
        most = max(1, *(len(boxes) for _, boxes in examples))
        targets = np.full((len(picks), most + -most % _BOXES_MULTIPLE, 5), -1, np.float32)
        for row, (_, boxes) in zip(targets, examples, strict=True):
            row[: len(boxes)] = boxes
        return images, torch.from_numpy(targets)


def _pools(source: Callable[[], Iterable[Sample]]) -> Iterator[list[Sample]]:
    while True:
        pool, n_bytes, whole = list[Sample](), 0, True
        for sample in source():
            if n_bytes > POOL_BYTES:
                yield pool
                pool, n_bytes, whole = [], 0, False
            pool.append(sample)
            n_bytes += sample.n_bytes
        yield pool
        while whole:
            yield pool


def _stacked(parts: tuple[np.ndarray, ...]) -> np.ndarray:
    """Slabs of a narrower array get blank rows."""
    if parts[0].ndim < 4:
        return np.concatenate(parts)
    n_rows = max(part.shape[2] for part in parts)
    padding = [((0, 0), (0, 0), (0, n_rows - part.shape[2]), (0, 0)) for part in parts]
    return np.concatenate([np.pad(*pair) for pair in zip(parts, padding, strict=True)])
