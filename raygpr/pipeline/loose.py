"""Images with no place on the road: each is scored as a survey of its own, in pixels."""

import io
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyarrow as pa
from PIL import Image, ImageDraw

from raygpr.core.boxes import LEFT, RIGHT, START, STOP, Boxes
from raygpr.core.errors import DataError
from raygpr.core.file import File
from raygpr.core.images import PlacedImages
from raygpr.core.schemas import COVERAGE, FINDINGS, PICTURES, PIXELS
from raygpr.core.site import Site
from raygpr.formats.identity import digest
from raygpr.formats.images import image_size, read_image
from raygpr.formats.slice_images import lone_image
from raygpr.inference.candidates import Candidates
from raygpr.inference.linking import link
from raygpr.inventory import Result
from raygpr.pipeline.conclude import Naming, described, result, shared_columns
from raygpr.pipeline.coverage import NO_IMAGE
from raygpr.pipeline.plan import Plan, Settings, Window, plan
from raygpr.pipeline.window import Inspector, Mapper, finding_threshold
from raygpr.stages import Models

_PICTURE_PX = (240, 80)


@dataclass(frozen=True)
class Spotted:
    """What the detector found in one image, or why it was not searched."""

    url: str
    reason: str | None = None
    # Set if the image itself is at fault.
    fault: str | None = None
    # The image as a survey, without its content.
    survey: PlacedImages | None = None
    size_px: tuple[int, int] = (0, 0)
    candidates: tuple[Candidates, ...] = ()


@dataclass(frozen=True)
class Seen:
    """The same after the classifier: boxes, with their corners in the image's pixels."""

    url: str
    reason: str | None
    fault: str | None
    boxes: Boxes
    corners_px: np.ndarray
    pictures: tuple[bytes, ...] = ()


def inspect_images(inspector: Inspector, window: Window) -> list[Seen]:
    files, seen = window.survey.data_files, []
    for file in files:
        file.expect()
    for file in files:
        one = name_image(inspector, spot_image(inspector, file, window.survey.site))
        if len(one.boxes):
            image = read_image(file)
            one = replace(one, pictures=tuple(_picture(image, box) for box in one.corners_px))
        seen.append(one)
    return seen


def spot_image(inspector: Inspector, file: File, site: Site, mapper: Mapper = map) -> Spotted:
    candidates: list[Candidates] = []
    try:
        size, form = image_size(file), inspector.models.detector.manifest.images
        survey = lone_image(file, site, form.length_m(size) if form else None)
        planned = plan(survey, inspector.models, Settings())
        for window in planned.windows:
            slices, faults = inspector.slices(window)
            if faults:
                raise DataError(faults[0])
            if inspector.enough(window, slices).any():
                candidates += inspector.candidates(window, slices, mapper)
    except DataError as error:
        return Spotted(file.url, NO_IMAGE, str(error))
    if not candidates:
        return Spotted(file.url, planned.not_assessed or "the image is blank")
    found = tuple(one for one in candidates if len(one.boxes))
    return Spotted(file.url, survey=survey.part(-1, -1), size_px=size, candidates=found)


def name_image(inspector: Inspector, spotted: Spotted) -> Seen:
    models, survey = inspector.models, spotted.survey
    if not survey or not spotted.candidates:
        nothing = Boxes.empty(len(models.kinds)), np.empty((0, 4))
        return Seen(spotted.url, spotted.reason, spotted.fault, *nothing)
    boxes, _ = link(
        inspector.classified(spotted.candidates),
        models.kinds,
        n_columns=survey.n_traces,
        threshold=finding_threshold(survey, models, inspector.settings),
    )
    along = boxes.bounds[:, [START, STOP]] / survey.n_traces
    across = boxes.bounds[:, [LEFT, RIGHT]] / survey.n_channels
    xs, ys = {
        "right": (along, across),
        "left": (1 - along, 1 - across),
        "down": (1 - across, along),
        "up": (across, 1 - along),
    }[survey.site.image_direction or "right"]
    shares = np.stack([np.sort(xs), np.sort(ys)], axis=2).reshape(-1, 4)
    return Seen(spotted.url, None, None, boxes, (shares * np.tile(spotted.size_px, 2)).round(1))


def box_rows(seen: Seen, models: Models) -> list[dict[str, Any]]:
    columns = described(seen.boxes, models, from_images=True) | dict(
        zip(PIXELS, seen.corners_px.T, strict=True)
    )
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def annotated(image: Image.Image, seen: Seen, models: Models) -> bytes:
    """A thin strip is stretched across, to make room for the names."""
    stretch = [max(_PICTURE_PX[1] // side, 1) for side in image.size]
    image = image.resize(tuple(np.multiply(image.size, stretch)), Image.Resampling.NEAREST)
    names = [f"{row['kind']} {row['confidence']:.2f}" for row in box_rows(seen, models)]
    return _with_boxes(image, seen.corners_px * np.tile(stretch, 2), names)


def _picture(image: Image.Image, corners: np.ndarray) -> bytes:
    """A box on its surroundings."""
    margin = np.maximum(corners[2:] - corners[:2], 40)
    frame = np.r_[corners[:2] - margin, corners[2:] + margin].clip(0, image.size * 2)
    crop = image.resize(_PICTURE_PX, Image.Resampling.NEAREST, tuple(frame))
    box = (corners - np.tile(frame[:2], 2)) * np.tile(_PICTURE_PX / (frame[2:] - frame[:2]), 2)
    return _with_boxes(crop, box[None], [""])


def _with_boxes(image: Image.Image, corners: np.ndarray, names: list[str]) -> bytes:
    image, content = image.convert("RGB"), io.BytesIO()
    draw = ImageDraw.Draw(image)
    for box, name in zip(corners.tolist(), names, strict=True):
        draw.rectangle(box, outline="magenta", width=2)
        draw.text((box[0] + 3, box[1] + 2), name, "white", stroke_width=1, stroke_fill="black")
    image.save(content, "PNG", compress_level=1)
    return content.getvalue()


def conclude_images(
    planned: Plan, seen: list[Seen], naming: Naming, models: Models, settings: Settings
) -> Result:
    shared = shared_columns(planned.survey, naming, models)
    findings: list[dict[str, Any]] = []
    pictures, coverage = [], []
    for image in seen:
        name = image.url.rpartition("/")[2]
        for k, row in enumerate(box_rows(image, models)):
            named = {"finding_id": digest(naming.survey_id, models.model_id, name, k)}
            findings.append(shared | named | row | {"image": image.url})
            pictures.append(named | {"top_png": image.pictures[k]})
        coverage.append(
            shared
            | {
                "source": image.url,
                "assessed": not image.reason,
                "status": "not assessed" if image.reason else "assessed",
                "reason": image.reason,
                "kinds": [] if image.reason else list(models.sought),
            }
        )
    reasons = Counter(image.reason for image in seen)
    return result(
        planned.survey,
        naming,
        models,
        pa.Table.from_pylist(findings, FINDINGS),
        pa.Table.from_pylist(coverage, COVERAGE),
        pa.Table.from_pylist(pictures, PICTURES),
        faults=[image.fault for image in seen if image.fault],
        assessed_m=0,
        not_assessed_m=0,
        not_assessed=None if reasons[None] else reasons.most_common(1)[0][0],
        n_loose_images=reasons[None],
    )
