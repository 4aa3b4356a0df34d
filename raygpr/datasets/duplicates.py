"""Find copies: the same content under another name, or an image that was resized or saved again."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from scipy.spatial import KDTree

from raygpr.datasets.items import Item, Picture, Stretch

_LEAST_CORRELATION = 0.99
_N_NEIGHBOURS, _N_PROJECTED = 4, 12


def copies(items: list[Item]) -> list[tuple[int, int]]:
    """Pairs of positions. Each copy is paired with at least one other."""
    firsts: dict[str, int] = {}
    pairs = {(firsts.setdefault(item.mark, k), k) for k, item in enumerate(items)}
    pictures = {k: item for k in firsts.values() if isinstance(item := items[k], Picture)}
    if len(pictures) > 1:
        positions = np.array(list(pictures))
        near = _alike(np.stack([picture.thumbnail for picture in pictures.values()]))
        pairs |= {(int(a), int(b)) for a, b in np.sort(positions[near])}
    return sorted((a, b) for a, b in pairs if a != b)


def _alike(thumbnails: np.ndarray) -> np.ndarray:
    # Sections of one road share their layers, so only what changes along the image is compared.
    vectors = thumbnails.astype(np.float32)
    vectors = (vectors - vectors.mean(axis=2, keepdims=True)).reshape(len(vectors), -1)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-6
    projected = vectors @ np.random.default_rng(0).normal(size=(vectors.shape[1], _N_PROJECTED))
    n_nearest = min(_N_NEIGHBOURS, len(vectors))
    nearest = KDTree(projected).query(projected, n_nearest, distance_upper_bound=1.0)[1]
    own, rank = np.nonzero(nearest < len(vectors))
    pairs = np.stack([own, nearest[own, rank]], axis=1)
    return pairs[np.einsum("ij,ij->i", *vectors[pairs.T]) > _LEAST_CORRELATION]


def copies_across_splits(items: list[Item]) -> list[tuple[Item, Item]]:
    return [(items[a], items[b]) for a, b in copies(items) if items[a].split != items[b].split]


def among(items: list[Item], marks: Iterable[str]) -> list[bool]:
    """Which items have one of these marks, or overlap a stretch that has."""
    seen: dict[str, list[list[int]]] = defaultdict(list)
    for mark in marks:
        content, *span = mark.split(":")
        seen[content].append(list(map(int, span)))

    def is_seen(item: Item, mark: str) -> bool:
        spans = seen.get(mark.partition(":")[0], [])
        if not isinstance(item, Stretch) or not all(spans):
            return bool(spans)
        return any(start < item.columns.stop and item.columns.start < stop for start, stop in spans)

    return [any(is_seen(item, mark) for mark in item.marks) for item in items]
