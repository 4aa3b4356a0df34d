"""What is said of a road in a line of text: its layers, and the stretches to leave out."""

import math
import re
from dataclasses import dataclass
from typing import Any

from raygpr.core.chainage_ranges import parse_range
from raygpr.core.places import UNITS_M

_UNIT = "|".join(sorted(UNITS_M, key=len, reverse=True))
_LAYER = re.compile(rf"(.+?)(?:[\s:=]+(\d+(?:[.,]\d+)?)\s*({_UNIT})?)?", re.IGNORECASE)
_THICKEST_M = 3


@dataclass(frozen=True)
class Withheld:
    """Road that is not searched, in metres from the first trace or in chainage."""

    start_m: float
    end_m: float
    reason: str


def excluded(start_m: float, end_m: float, why: str) -> Withheld:
    return Withheld(min(start_m, end_m), max(start_m, end_m), "excluded" + f": {why}" * bool(why))


def as_line(value: Any, joint: str) -> Any:
    """TOML's lists and tables as one line of text. `joint` parts an item's first two values."""
    if isinstance(value, dict):
        value = list(value.items())
    if not isinstance(value, list | tuple):
        return value
    items = []
    for item in value:
        if isinstance(item, dict):
            order = ("name", "start", "from", "end", "to", "thickness", "reason")
            keys = sorted(item, key=lambda key: [not key.startswith(one) for one in order])
            units = [key.rpartition("_")[2] for key in keys]
            item = [
                f"{item[k]} {u}" if u in UNITS_M else item[k]
                for k, u in zip(keys, units, strict=True)
            ]
        words = list(map(str, item)) if isinstance(item, list | tuple) else [str(item)]
        items.append(" ".join([joint.join(words[:2]), *words[2:]]))
    return "; ".join(items)


def parse_layers(text: str) -> list[tuple[str, float]]:
    """Each layer's name, and the depth of its bottom. The last may have no thickness."""
    layers, depth_m = [], 0.0
    for item in filter(None, map(str.strip, re.split(r";|,(?!\d)", text))):
        found = _LAYER.fullmatch(item)
        if not found or depth_m == math.inf or re.match(r"[\d.]+ ?(\w\w? |$)", item):
            raise ValueError('list them from the top, as "asphalt 180 mm; base 0.36 m; subgrade"')
        name, number, unit = found.groups()
        thickness_m = float((number or "inf").replace(",", ".")) * UNITS_M[(unit or "m").lower()]
        if number and not 0 < thickness_m <= _THICKEST_M:
            raise ValueError(f"{name} is {thickness_m:g} m thick; give the unit, as in 180 mm")
        layers.append((name, depth_m := depth_m + thickness_m))
    return layers


def parse_exclusions(text: str) -> list[Withheld]:
    """Parse ranges that `;` separates, each with an optional reason, into chainages in metres."""
    return [excluded(*parse_range(item)) for item in text.split(";") if item.strip()]
