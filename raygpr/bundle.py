"""A model folder: safetensors weights, the exported graph, and a manifest that explains them."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from importlib.resources import files
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from raygpr.core.detectability import Detectability
from raygpr.core.errors import ModelError
from raygpr.core.kinds import BACKGROUND
from raygpr.core.odds import Odds
from raygpr.core.storage import Url, exists, read_bytes, storage_errors, write_bytes
from raygpr.core.validation_scores import find_validation_failure, format_validation_scores
from raygpr.processing.image_input import ImageInput
from raygpr.processing.texture import Ranges
from raygpr.processing.traces import TraceInput

FORMAT_VERSION = 1
STAGES = ("cpyolox", "svit", "cnn1d")
MANIFEST, WEIGHTS, GRAPH, GRAPH_WEIGHTS = (
    "manifest.json",
    "weights.safetensors",
    "graph.xml",
    "graph.bin",
)
SIMULATION_NOTICE = "This model was trained on simulation and is not validated on your roads."
_Share = Annotated[float, Field(gt=0, lt=1)]


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Supported(_Section):
    """The least and the greatest value of each input that the model may be run on."""

    n_channels: tuple[int, int]
    centre_mhz: tuple[float, float]
    trace_spacing_m: tuple[float, float]
    channel_spacing_m: tuple[float, float]
    length_m: tuple[float, float]


class Thresholds(_Section):
    # The detector's least score for a box to be looked at.
    box: _Share = 0.1
    # The least score of a finding, from a volume and from single slice images.
    finding: _Share = 0.5
    finding_from_images: _Share = 0.5
    # The least score of a box on one image or slab, when the detector is measured alone.
    image: _Share = 0.5


class Calibrated(_Section):
    """How likely a finding of each score is to be a defect, and its kind to be right."""

    finding: Odds = Odds()
    kind: Odds = Odds()


class Manifest(_Section):
    format_version: int = FORMAT_VERSION
    architecture: Literal["cpyolox", "svit", "cnn1d", "baseline"]
    settings: dict[str, Any]
    view: Literal["horizontal", "vertical", "trace"] = "horizontal"
    # Which input the network takes. `processing.tiles` and `processing.views` make "strips", and
    # `processing.traces` makes "lines". The other two have their settings below.
    preparation: Literal["strips", "images", "lines", "traces"] = "strips"
    images: ImageInput | None = None
    traces: TraceInput | None = None
    # Each output's label, in order, and the kind it stands for. Without a kind it keeps its name.
    labels: dict[str, str | None]
    # Labels of the data that were merged into these.
    merged: dict[str, str] = {}
    thresholds: Thresholds = Thresholds()
    calibrated: Calibrated = Calibrated()
    calibrated_from_images: Calibrated = Calibrated()
    supported: Supported
    # The range of each of `processing.texture`'s traits on the roads that it was trained on.
    familiar: Ranges = {}
    trained_on: str
    simulated: bool
    scores: dict[str, Any] = {}
    # From `adapt`.
    detectability: Detectability | None = None

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(kind or label for label, kind in self.labels.items())

    @property
    def named_kinds(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(kind for kind in self.kinds if kind != BACKGROUND))

    @property
    def stage(self) -> str:
        return "svit" if self.architecture == "baseline" else self.architecture

    @property
    def unfit_for_surveys(self) -> str | None:
        if self.view == "vertical":
            return (
                "it was trained on vertical sections, and surveys are searched on horizontal "
                "slices; give a model of that view"
            )
        if self.coloured:
            return "it was trained on colour maps, which a survey lacks; train on grey slices"
        return None

    @property
    def validation_failure(self) -> str | None:
        """Why its validation scores show that it is useless, if they do."""
        class_count = None if self.stage == "cpyolox" else len(self.labels)
        return find_validation_failure(self.scores, class_count=class_count)

    @property
    def validation_summary(self) -> str | None:
        return format_validation_scores(self.scores, is_simulated=self.simulated)

    @property
    def coloured(self) -> bool:
        return bool(self.images and self.images.coloured)

    @model_validator(mode="after")
    def _has_its_input(self) -> Manifest:
        for name in ("images", "traces"):
            if (self.preparation == name) != bool(getattr(self, name)):
                raise ValueError(f"`{name}` does not fit the preparation")
        return self


@dataclass(frozen=True)
class Bundle:
    """A model folder's contents. Holding the bytes lets any worker load it, with no shared disk."""

    url: str
    manifest: Manifest
    contents: dict[str, bytes] = field(repr=False)
    is_starter: bool = False

    @staticmethod
    def load(url: str) -> Bundle:
        contents = {}
        for name in (MANIFEST, WEIGHTS, GRAPH, GRAPH_WEIGHTS):
            with storage_errors(f"{url}/{name}", ModelError):
                contents[name] = read_bytes(f"{url}/{name}")
        try:
            described = dict(json.loads(contents.pop(MANIFEST)))
            if (version := described.get("format_version")) != FORMAT_VERSION:
                raise ModelError(
                    f"{url}: model format {version} is not {FORMAT_VERSION}; upgrade raygpr"
                )
            return Bundle(url, Manifest.model_validate(described), contents)
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"]))
            raise ModelError(
                f"{url}/{MANIFEST}: {where}: {fault['msg']}; copy the folder again"
            ) from error
        except (ValueError, TypeError) as error:
            raise ModelError(
                f"{url}/{MANIFEST}: it is not a model's manifest; copy the folder again"
            ) from error

    @staticmethod
    def load_all(urls: Iterable[Url]) -> list[Bundle]:
        """A folder may also hold one model folder for each stage, as `adapt` writes them."""
        folders = []
        for url in map(str, urls):
            with storage_errors(url, ModelError):
                stages = () if exists(f"{url}/{MANIFEST}") else STAGES
                inner = [f"{url}/{stage}" for stage in stages if exists(f"{url}/{stage}")]
            folders += inner or [url]
        return list(map(Bundle.load, folders))

    @staticmethod
    def starter(stage: str) -> Bundle:
        return replace(Bundle.load(str(files("raygpr") / "starter" / stage)), is_starter=True)

    def check_validation(self) -> None:
        """Raise `ModelError` if the model failed validation."""
        if failure := self.manifest.validation_failure:
            raise ModelError(
                f"{self.url}: the model failed validation ({failure}), so its findings mean "
                "nothing; train it again, or give --force-model (force_model=True) to use it anyway"
            )

    def updated(self, **fields: object) -> Bundle:
        return replace(self, manifest=self.manifest.model_copy(update=fields))

    def with_thresholds(self, **values: float) -> Bundle:
        return self.updated(thresholds=self.manifest.thresholds.model_copy(update=values))

    def save(self, url: Url) -> None:
        manifest = (self.manifest.model_dump_json(indent=2) + "\n").encode()
        with storage_errors(url, ModelError):
            for name, content in (self.contents | {MANIFEST: manifest}).items():
                write_bytes(f"{url}/{name}", content)
