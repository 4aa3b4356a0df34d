"""Map grids. PROJ is loaded only when one is named."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np

_EPSG = re.compile(r"(?:EPSG\W{0,3})?(\d{4,6})(?:\.0)?", re.IGNORECASE)
# Zones are used somewhat beyond their edges.
_BEYOND_DEGREES = 6.0
_MAX_DATUM_ERROR_M = 1.0


@lru_cache(maxsize=256)
def parse_epsg(text: str) -> str:
    from pyproj import CRS
    from pyproj.exceptions import CRSError

    if not (found := _EPSG.fullmatch(text.strip())):
        raise ValueError('write an EPSG code, as "EPSG:32633"')
    try:
        crs = CRS.from_epsg(found[1])
    except CRSError:
        raise ValueError("there is no such EPSG code; check it") from None
    if not (crs.is_projected or crs.is_geographic):
        raise ValueError("it is no map grid; give the code of a horizontal one")
    return f"EPSG:{found[1]}"


@lru_cache(maxsize=256)
def _from_wgs84(crs: str) -> Any:
    from pyproj import Transformer

    return Transformer.from_crs("EPSG:4326", crs, always_xy=True)


def to_grid(crs: str, degrees: np.ndarray) -> np.ndarray:
    """(..., 2) of latitude and longitude as easting and northing; NaN far outside the grid."""
    return _inside(crs, degrees, _transformed(crs, degrees[..., ::-1], "FORWARD"))


def from_grid(crs: str, points: np.ndarray) -> np.ndarray:
    """The inverse of `to_grid`."""
    degrees = _transformed(crs, points, "INVERSE")[..., ::-1]
    return _inside(crs, degrees, degrees)


def describe_datum_error(crs: str, degrees: np.ndarray) -> str | None:
    """Describe the transformation between WGS84 and `crs` if its accuracy is unknown or over 1 m.

    `degrees` is (..., 2) of latitude and longitude. PROJ selects its operation by position, and
    the first finite one is used.
    """
    positions = degrees.reshape(-1, 2)
    if not len(positions := positions[np.isfinite(positions).all(axis=1)]):
        return None
    return _describe_datum_error(crs, *positions[0].round(2).tolist())


@lru_cache(maxsize=1024)
def _describe_datum_error(crs: str, latitude: float, longitude: float) -> str | None:
    from pyproj import CRS
    from pyproj.exceptions import ProjError

    # PROJ states no accuracy for a projection on the same datum, which is exact.
    if (datum := CRS(crs).datum) and re.search(
        r"World Geodetic System 1984|WGS.?(19)?84", datum.name
    ):
        return None
    operation = _from_wgs84(crs)
    operation.transform(longitude, latitude)
    with suppress(ProjError):  # raised where the operation is the identity
        operation = operation.get_last_used_operation()
    if "ballpark" in operation.description.lower():
        accuracy = "has unknown accuracy: PROJ applies no datum shift (a ballpark operation)"
    elif operation.accuracy < 0:
        accuracy = "has unknown accuracy"
    elif operation.accuracy > _MAX_DATUM_ERROR_M:
        accuracy = f"has an accuracy of {operation.accuracy:g} m"
    else:
        return None
    return f"its transformation to WGS84 {accuracy}; check the coordinates against a known point"


def _transformed(crs: str, points: np.ndarray, direction: str) -> np.ndarray:
    xs, ys = points.reshape(-1, 2).T.tolist()
    return np.transpose(_from_wgs84(crs).transform(xs, ys, direction=direction)).reshape(
        points.shape
    )


@lru_cache(maxsize=32)
def _area(crs: str) -> tuple[float, float, float, float]:
    from pyproj import CRS

    area = CRS(crs).area_of_use
    return area.bounds if area else (-180, -90, 180, 90)


def _inside(crs: str, degrees: np.ndarray, values: np.ndarray) -> np.ndarray:
    west, south, east, north = _area(crs)
    latitude, longitude = np.moveaxis(np.where(np.isfinite(degrees), degrees, np.nan), -1, 0)
    width = (east - west) % 360 or 360
    inside = (
        (np.abs(latitude - (south + north) / 2) <= (north - south) / 2 + _BEYOND_DEGREES)
        & (np.abs(latitude) <= 90)
        & (np.abs(longitude) <= 360)
        & ((longitude - west + _BEYOND_DEGREES) % 360 <= width + 2 * _BEYOND_DEGREES)
    )
    return np.where(inside[..., None] & np.isfinite(values), values, np.nan)
