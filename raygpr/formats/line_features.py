"""Line features with their attributes and M values, from GeoPackage, GeoJSON or Shapefile."""

import json
import re
import tempfile
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from raygpr.core.errors import DataError, RaygprError
from raygpr.core.file import File
from raygpr.core.track import steps_m

SUFFIXES = (".gpkg", ".geojson", ".json", ".shp")
SHAPEFILE_PARTS = (".shx", ".dbf", ".prj", ".cpg")
MAX_BYTES = 2**30
_MAGIC_BYTES = {".gpkg": b"SQLite format 3", ".shp": (9994).to_bytes(4, "big")}
# The Shapefile specification defines any M value below -1e38 as no data.
_MAX_MEASURE = 1e38
_MAX_GRID_SCALE_ERROR = 0.002

# The parts of a feature, each (n, 3) of x, y and M, and its attributes.
_Record = tuple[list[np.ndarray], dict[str, Any]]


@dataclass(frozen=True)
class LinePart:
    # (n, 2) of x and y in the layer's CRS, and of latitude and longitude.
    points: np.ndarray
    degrees: np.ndarray
    # (n,) distances from the first vertex, and M values that are NaN where there is no data.
    along_m: np.ndarray
    measures: np.ndarray

    @property
    def length_m(self) -> float:
        return float(self.along_m[-1])


class Layer:
    """The records of one layer, and its coordinate reference system."""

    def __init__(self, crs_text: str, records: list[_Record]) -> None:
        from pyproj import CRS, Transformer

        crs = CRS(crs_text)
        self.crs_text, self.crs_name, self.records = crs_text, crs.name, records
        # 0 for degrees.
        self._unit_m = crs.axis_info[0].unit_conversion_factor * crs.is_projected
        self._to_wgs84 = Transformer.from_crs(crs, 4326, always_xy=True)

    def project_part(self, vertices: np.ndarray) -> LinePart | None:
        """Measure (n, 2) or (n, 3) distinct vertices. Return None if they are not on the Earth."""
        points = vertices[:, :2]
        degrees = np.stack(self._to_wgs84.transform(*points.T.tolist())[::-1], axis=1)
        if not (np.abs(degrees) <= (90, 360)).all():
            return None
        along_m = np.r_[0, np.linalg.norm(steps_m(degrees[:-1], degrees[1:]), axis=1).cumsum()]
        along_m[-1] = max(along_m[-1], 1e-9)
        # A GIS measures on the map grid. Only one that is far from true to scale is overruled.
        grid_length_m = self._unit_m * np.linalg.norm(np.diff(points, axis=0), axis=1).sum()
        if abs(grid_length_m / along_m[-1] - 1) < _MAX_GRID_SCALE_ERROR:
            along_m *= grid_length_m / along_m[-1]
        measures = vertices[:, 2] if vertices.shape[1] > 2 else np.full(len(points), np.nan)
        return LinePart(points, degrees, along_m, measures)


def read_layers(files: tuple[File, ...]) -> list[Layer]:
    """Read each line layer. The first file is the main one, and the others a Shapefile's parts.

    A feature whose geometry is missing, malformed or of zero length has no parts.
    """
    file, layers = files[0], []
    if file.suffix not in SUFFIXES or sum(part.size for part in files) > MAX_BYTES:
        raise DataError(f"{file.url}: give a GeoPackage, GeoJSON or Shapefile of up to 1 GiB")
    read = _read_with_gdal if file.suffix in _MAGIC_BYTES else _read_geojson
    try:
        with warnings.catch_warnings(action="ignore"):
            for crs_text, records in read(files):
                if not crs_text:
                    raise DataError(
                        f"{file.url}: it names no reference system; add it, or the .prj"
                    )
                layers.append(Layer(crs_text, [(_clean_parts(p), values) for p, values in records]))
    except RaygprError:
        raise
    except json.JSONDecodeError as error:
        raise DataError(f"{file.url}: it is not valid JSON ({error}); export it again") from error
    except UnicodeDecodeError as error:
        raise DataError(f"{file.url}: it is not UTF-8 text; export it as UTF-8") from error
    except Exception as error:  # GDAL, GEOS, PROJ and JSON each fail in their own way
        raise DataError(f"{file.url}: it is damaged, or lacks a part; export it again") from error
    return layers


def _clean_parts(parts: list[np.ndarray]) -> list[np.ndarray]:
    """Remove repeated and non-finite vertices, and parts that have no length."""
    cleaned = []
    for vertices in parts:
        vertices = vertices[np.isfinite(vertices[:, :2]).all(axis=1)]
        vertices[~(np.abs(vertices[:, 2]) < _MAX_MEASURE), 2] = np.nan
        if (is_distinct := np.diff(vertices[:, :2], axis=0).any(axis=1)).any():
            cleaned.append(vertices[np.r_[True, is_distinct]])
    return cleaned


def _read_geojson(files: tuple[File, ...]) -> Iterator[tuple[str, list[_Record]]]:
    """GDAL is not used, since it would fetch a reference system that the file links to."""
    document = json.loads(files[0].read())
    crs_name = (document.get("crs") or {}).get("properties", {}).get("name", "")
    code = re.search(r"EPSG\D+(?:[\d.]+:)?(\d+)$", crs_name)
    records = []
    for feature in filter(None, document.get("features", [document])):
        try:
            parts = _parse_geometry(feature["geometry"])
        except LookupError, TypeError, ValueError:
            parts = []
        records.append((parts, feature.get("properties") or {}))
    yield f"EPSG:{code[1] if code else 4326}", records


def _parse_geometry(geometry: dict[str, Any]) -> list[np.ndarray]:
    """A position's third number is its elevation, and a fourth is by convention its M value."""
    match geometry["type"]:
        case "GeometryCollection":
            return [part for member in geometry["geometries"] for part in _parse_geometry(member)]
        case "LineString":
            lines = [geometry["coordinates"]]
        case "MultiLineString":
            lines = geometry["coordinates"]
        case _:
            lines = []
    return [
        np.array([(x, y, rest[1] if rest[1:] else None) for x, y, *rest in line], float)
        for line in lines
        if line
    ]


def _read_with_gdal(files: tuple[File, ...]) -> Iterator[tuple[str, list[_Record]]]:
    import pyogrio

    # GDAL goes by content, and some of its other formats open further files.
    if not files[0].read(0, 32).startswith(_MAGIC_BYTES[files[0].suffix]):
        raise ValueError(files[0].suffix)
    with tempfile.TemporaryDirectory() as directory:
        paths = [Path(directory, f"lines{file.suffix}") for file in files]
        for path, file in zip(paths, files, strict=True):
            path.write_bytes(file.read())
        for layer_name, geometry_type in pyogrio.list_layers(paths[0]):
            if re.search("LineString|Unknown|GeometryCollection", geometry_type or ""):
                metadata, table = pyogrio.read_arrow(paths[0], layer=layer_name)
                column = metadata["geometry_name"] or "wkb_geometry"
                parts = map(_parse_wkb, table[column].to_pylist())
                attributes = table.drop_columns(column).to_pylist() or [{}] * len(table)
                yield metadata["crs"], list(zip(parts, attributes, strict=True))


def _parse_wkb(content: bytes | None) -> list[np.ndarray]:
    import shapely

    try:
        geometry = shapely.from_wkb(content)
    except shapely.errors.GEOSException, NotImplementedError:  # a single vertex, or an arc
        return []
    return [
        shapely.get_coordinates(part, include_m=True)
        for part in shapely.get_parts(shapely.get_parts(geometry))
        if part.geom_type == "LineString"
    ]
