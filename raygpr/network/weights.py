"""What an agency's ranking counts, and by how much."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field

from raygpr.core.errors import DataError
from raygpr.core.kinds import DISTRESS, UNKNOWN
from raygpr.core.storage import Url
from raygpr.formats.listing import file_at
from raygpr.formats.site_file import read_toml
from raygpr.formats.tables import heading
from raygpr.network.history import STATUSES

# A starting point, and no standard. Anything that is not listed weighs 1.
_DEFAULTS = {
    "kind": {"void": 5, "debonding": 3, "segregation": 2, "crack": 1, "repair": 0.5},
    "layer": {},
    "status": {"grown": 2, "new": 1.5},
}


@dataclass(frozen=True)
class Weights:
    """Each replaces the default of its name."""

    kind: dict[str, float] = field(default_factory=dict)
    layer: dict[str, float] = field(default_factory=dict)
    status: dict[str, float] = field(default_factory=dict)
    source: str = "weights"

    def __post_init__(self) -> None:
        for group in _DEFAULTS:
            for name, value in getattr(self, group).items():
                if (
                    isinstance(value, bool)
                    or not isinstance(value, int | float)
                    or not 0 <= value <= 1e6
                ):
                    raise DataError(
                        f"{self.source}: {name} is {value!r:.40}; give a number from 0 up"
                    )

    @staticmethod
    def read(url: Url) -> Weights:
        file = file_at(url)
        groups = {}
        for key, values in read_toml(file).items():
            group = next(
                (one for one in _DEFAULTS if heading(key) in (one, f"{one}s", f"{one}es")), None
            )
            if not group or not isinstance(values, dict):
                raise DataError(f"{url}: put {key} under [kind], [layer] or [status], as void = 5")
            groups[group] = values
        return Weights(**groups, source=file.url)

    def of(self, group: str) -> dict[str, float]:
        return _DEFAULTS[group] | {
            heading(name): value for name, value in getattr(self, group).items()
        }

    def check(self, kinds: Iterable[str], layers: Iterable[str]) -> None:
        """A misspelt name would leave the ranking as it was, in silence."""
        known = {"kind": [*DISTRESS, UNKNOWN, *kinds], "layer": list(layers), "status": STATUSES}
        for group, names in known.items():
            wanted = sorted(set(map(heading, names)))
            for name in set(map(heading, getattr(self, group))) - set(wanted):
                close = difflib.get_close_matches(name, wanted, 1)
                if close or group != "layer":  # other roads may have other layers
                    advice = f"give {' or '.join(close or wanted)}"
                    raise DataError(f"{self.source}: there is no {group} {name!r}; {advice}")
