"""From the names that people give their classes to raygpr's kinds."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from raygpr.core.errors import DataError
from raygpr.core.kinds import BACKGROUND, KINDS
from raygpr.datasets.items import Dataset, Picture
from raygpr.formats.tables import heading

_SYNONYMS = {
    "crack": "hd1",
    "repair": "patch patches",
    "void": "cavity cavities hole spall pit pothole",
    "debonding": "disengaging delamination poor_interlayer_bonding",
    "segregation": "loose no_compactness mixture_segregation",
    "pipe": "utility utilities",
    "rebar": "steel reinforcement",
    BACKGROUND: "normal sound intact healthy none noise hd6",
}
_KINDS = {
    name: kind for kind in (*KINDS, BACKGROUND) for name in (kind, *_SYNONYMS.get(kind, "").split())
}
# The first paper's schemes, by their number of classes. Its detector has one.
SCHEMES = {5: {}, 4: {"hd126": "HD6"}, 3: {"hd126": "HD6", "hd16": "HD1"}}
_PAPER_LABELS = {"hd1", "hd16", "hd45", "hd6", "hd126"}
ANOMALY = "anomaly"


def key(label: str) -> str:
    """Spellings of one label share this."""
    return heading(label) or label


def kind_of(label: str, given: Mapping[str, str] | None = None) -> str | None:
    name, chosen = key(label), {key(one): kind for one, kind in (given or {}).items()}
    return chosen.get(name) or _KINDS.get(name) or _KINDS.get(name.removesuffix("s"))


def in_one_spelling(dataset: Dataset) -> Dataset:
    counts = Counter(label.strip() for item in dataset.items for label in item.labels)
    return renamed(dataset, {key(label): label for label, _ in reversed(counts.most_common())})


def renamed(dataset: Dataset, names: Mapping[str, str]) -> Dataset:
    items = [
        replace(item, labels=tuple(names.get(key(label), label) for label in item.labels))
        for item in dataset.items
    ]
    return replace(dataset, items=items)


def merges(dataset: Dataset, n_classes: int | None) -> dict[str, str]:
    """The labels that the paper's scheme of this many classes renames."""
    present = {key(label) for item in dataset.items for label in item.labels}
    if n_classes is None:
        return {}
    if n_classes == 1:
        pictures = [item for item in dataset.items if isinstance(item, Picture)]
        present |= {key(region.label) for item in pictures for region in item.ignore_regions}
        return dict.fromkeys(sorted(present), ANOMALY)
    if n_classes not in SCHEMES:
        raise DataError(f"the paper has no scheme of {n_classes} classes; give 5, 4, 3 or 1")
    if others := sorted(present - _PAPER_LABELS):
        raise DataError(
            f"{dataset.url}: the paper's schemes are for HD1, HD16, HD45, HD6 and HD126, "
            f"and this has {others[0]!r}; leave out --classes"
        )
    return SCHEMES[n_classes]
