"""A finding's three views, each with its box and a scale."""

import base64
import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from raygpr.core.places import ChainageStyle, format_chainage
from raygpr.network import Network

_ALONG, _ACROSS = ("chainage_start_m", "chainage_end_m"), ("offset_min_m", "offset_max_m")
_DOWN = ("depth_top_m", "depth_bottom_m")
_VIEWS = (
    ("top", "From above", _ALONG, _ACROSS),
    ("along", "Along the road", _ALONG, _DOWN),
    ("across", "Across", _ACROSS, _DOWN),
)
_Row = dict[str, Any]


@dataclass(frozen=True)
class View:
    name: str
    title: str
    png: bytes
    # The box's left, top, width and height, and the scale bar's width, in per cent of the image.
    box: tuple[float, ...]
    bar: float
    bar_m: float
    # What the top and the bottom of the image lie at.
    ends_m: tuple[float, float]


@dataclass(frozen=True)
class Card:
    row: _Row
    place: str
    views: list[View]
    # For an image with no scale: one picture, with the box drawn in.
    png: bytes | None


def data_url(png: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(png).decode()


def round_length(most: float) -> float:
    """The greatest 1, 2 or 5 times a power of ten that fits."""
    power = 10 ** math.floor(math.log10(most))
    return max(step * power for step in (1, 2, 5) if step * power <= most * (1 + 1e-9))


def card(row: _Row, picture: _Row | None, style: ChainageStyle | None) -> Card:
    if row["chainage_start_m"] is None:
        return Card(
            row, row["image"].rpartition("/")[2], [], picture["top_png"] if picture else None
        )
    views = []
    for name, title, (left, right), (top, bottom) in _VIEWS if picture else ():
        assert picture
        if png := picture[f"{name}_png"]:
            wide, high = (
                max(picture[b] - picture[a], 1e-3) for a, b in ((left, right), (top, bottom))
            )
            box = (
                100 * (row[left] - picture[left]) / wide,
                100 * (row[top] - picture[top]) / high,
                100 * (row[right] - row[left]) / wide,
                100 * (row[bottom] - row[top]) / high,
            )
            bar_m = round_length(wide / 2.5)
            views.append(
                View(
                    name,
                    title,
                    png,
                    box,
                    100 * bar_m / wide,
                    bar_m,
                    (picture[top], picture[bottom]),
                )
            )
    return Card(row, format_chainage(row["chainage_start_m"], style), views, None)


class Pictures:
    """Keeps those of the last few surveys that were asked for."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._of_survey = lru_cache(maxsize=8)(self._read)

    def _read(self, survey: int) -> dict[str, _Row]:
        table = self._network.inventory.table(self._network.passes[survey].entry, "pictures")
        return {row["finding_id"]: row for row in table.to_pylist()}

    def of(self, survey: int, row: _Row) -> _Row | None:
        if own := self._of_survey(survey).get(name := row["finding_id"]):
            return own
        decision = next(
            (one for one in self._network.decided(survey) if one.finding_id == name), None
        )
        rows = self._network.decisions.pictures(decision).to_pylist() if decision else []
        picture = next((one for one in rows if one["finding_id"] == name), None)
        # The survey may have been given other chainages since that was drawn.
        is_placed = picture and row[_ALONG[0]] is not None
        if (
            picture
            and is_placed
            and not (picture[_ALONG[0]] < row[_ALONG[1]] and row[_ALONG[0]] < picture[_ALONG[1]])
        ):
            return None
        return picture
