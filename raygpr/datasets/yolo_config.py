"""The files that describe a YOLO dataset: data.yaml, Darknet's obj.data and classes.txt."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import yaml

from raygpr.core.errors import DataError
from raygpr.core.file import File
from raygpr.datasets.listing import Listing
from raygpr.formats.files import text_of

NAME_FILES = ("classes.txt", "obj.names", "classes.names", "_darknet.labels")
_MAX_BYTES = 2**20


@dataclass(frozen=True)
class YoloConfig:
    # Its path in the listing. It is empty if the dataset has no such file.
    name: str = ""
    url: str = ""
    # The top-level keys, in lower case. Scalars are text.
    values: dict[str, Any] = field(default_factory=dict)

    def get_keypoint_value_count(self) -> int | None:
        """Return how many numbers follow the box in a pose row, or None without `kpt_shape`."""
        match self.values.get("kpt_shape"):
            case None | "":
                return None
            case [str(keypoint_count), "2" | "3" as dimensions] if keypoint_count.isdecimal():
                return int(keypoint_count) * int(dimensions)
        raise DataError(
            f"{self.url}: kpt_shape={self.values['kpt_shape']} is invalid; "
            "write it as `[keypoints, 2]` or `[keypoints, 3]`"
        )


def read_yolo_config(listing: Listing) -> YoloConfig:
    """Read data.yaml, or else the first YAML or Darknet file with class names or splits."""
    if names := listing.called("data.yaml", "data.yml"):
        return YoloConfig(
            names[0], listing.files[names[0]].url, _read_yaml(listing.files[names[0]])
        )
    for name in listing.ending(".yaml", ".yml") + listing.ending(".data"):
        file = listing.files[name]
        with suppress(DataError):  # the file belongs to another program
            values = _read_darknet_data(file) if file.suffix == ".data" else _read_yaml(file)
            if values.keys() & {"names", "train"}:
                return YoloConfig(name, file.url, values)
    return YoloConfig()


def read_class_names(listing: Listing, config: YoloConfig) -> tuple[str, dict[int, str]]:
    """Return the URL of the file that names the classes, and the names by class index."""
    names = config.values.get("names")
    # Darknet gives the path of a file in place of the names.
    name_files = [re.split(r"[/\\]", names.casefold())[-1]] if isinstance(names, str) else []
    paths = listing.called(*name_files) or listing.called(*NAME_FILES)
    if paths and not isinstance(names, list | dict):
        lists = {path: _read_lines(listing.files[path]) for path in paths}
        if other := next((path for path in paths if lists[path] != lists[paths[0]]), None):
            raise DataError(
                f"{listing.url}: {paths[0]} and {other} differ; give both the same classes"
            )
        return listing.files[paths[0]].url, dict(enumerate(lists[paths[0]]))
    if not config.name:
        for path in listing.ending(".yaml", ".yml"):
            _read_yaml(listing.files[path])  # a syntax error is the likelier cause
        raise DataError(
            f"{listing.url}: the YOLO labels have no class names; add data.yaml or classes.txt"
        )
    try:
        pairs = enumerate(names) if isinstance(names, list) else config.values["names"].items()
        return config.url, {int(index): name.strip() for index, name in pairs}
    except (AttributeError, KeyError, ValueError) as error:
        raise DataError(
            f"{config.url}: it does not list the classes; add classes.txt, "
            "or write `names: [crack, void]` in data.yaml"
        ) from error


def _read_lines(file: File) -> list[str]:
    return [line.strip() for line in text_of(file).splitlines() if line.strip()]


def _read_darknet_data(file: File) -> dict[str, Any]:
    if file.size > _MAX_BYTES:
        return {}
    pairs = (line.partition("#")[0].partition("=") for line in _read_lines(file))
    return {key.strip().casefold(): value.strip() for key, _, value in pairs}


def _read_yaml(file: File) -> dict[str, Any]:
    try:
        # Every value stays text, so that a class called "no" is not False.
        document = yaml.load(text_of(file, max_bytes=_MAX_BYTES), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{file.url}, line {mark.line + 1}" if mark else file.url
        raise DataError(
            f"{where}: it is not valid YAML; indent with spaces, and write keys as `names: [a, b]`"
        ) from error
    pairs = document.items() if isinstance(document, dict) else ()
    return {key.strip().casefold(): value for key, value in pairs if value not in ("null", "~")}
