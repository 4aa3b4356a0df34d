"""Labelled surveys for a run that is given no data."""

from raygpr.core.errors import DataError
from raygpr.core.storage import exists, storage_errors
from raygpr.simulate import Road, Scene, write_survey

_SPLITS = {"train": 12, "val": 4, "test": 4}
# No other set of scenes has these seeds.
_FIRST_SEED = 400_000_000


def write_simulated(url: str, *, as_lines: bool, only: str | None = None) -> str:
    """Twenty roads of 60 m, or those of one split. Those already there are kept."""
    splits = [split for split, n_roads in _SPLITS.items() for _ in range(n_roads)]
    antenna = {"n_channels": 1 if as_lines else 12, "pitch_m": 0.075, "stagger_traces": 0}
    # The second paper's network takes traces of one length.
    antenna |= {"n_samples": 512} if as_lines else {}
    for number, split in enumerate(splits):
        folder = f"{url}/{split}/road-{number}"
        with storage_errors(folder, DataError):
            if only in (None, split) and not exists(f"{folder}/truth.csv"):
                write_survey(
                    Road(Scene(60, _FIRST_SEED + number, 250, 100, antenna=antenna)), folder
                )
    return url
