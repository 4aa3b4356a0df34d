"""POST /v1/slices: images through the detector, then the classifier."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from raygpr.core.errors import DataError, RaygprError
from raygpr.core.file import HeldFile
from raygpr.core.site import Site
from raygpr.formats.images import ImageTooLargeError, image_size
from raygpr.pipeline.loose import Seen, box_rows
from raygpr.service.config import MAX_PIXELS, MAX_REQUEST_PIXELS, MAX_SIDE_PX
from raygpr.service.models import Copies
from raygpr.service.refusal import RefusalError
from raygpr.service.schemas import Box, SeenImage
from raygpr.stages import Models

# Calls a stage by its name, with the models and a list of items.
Call = Callable[[str, Copies, list[Any]], Awaitable[list[Any]]]
# A large request is spread over the replicas in parts.
_IMAGES_A_PART = 16


def check_sizes(files: list[HeldFile]) -> list[HeldFile | RefusalError]:
    """From their headers, before anything is decoded."""
    checked: list[HeldFile | RefusalError] = []
    n_pixels = 0
    for file in files:
        try:
            width, height = image_size(file)
        except DataError as error:
            status = 413 if isinstance(error, ImageTooLargeError) else 422
            checked.append(RefusalError(status, str(error)))
            continue
        if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE_PX:
            cause = f"it has over {MAX_PIXELS:,} pixels, or {MAX_SIDE_PX:,} on a side; cut it up"
            checked.append(RefusalError(413, f"{file.url}: {cause}"))
        else:
            checked.append(file)
            n_pixels += width * height
    if n_pixels > MAX_REQUEST_PIXELS:
        raise RefusalError(413, f"the images have over {MAX_REQUEST_PIXELS:,} pixels; send fewer")
    return checked


async def see(
    call: Call, copies: Copies, checked: list[HeldFile | RefusalError], site: Site
) -> list[Seen | RefusalError]:
    async def through(stage: str, items: list[Any]) -> list[Any]:
        """Items that have failed pass the stage by."""
        sound = [item for item in items if not isinstance(item, Exception)]
        results = iter(await call(stage, copies, sound) if sound else [])
        return [item if isinstance(item, Exception) else next(results) for item in items]

    async def part(files: list[HeldFile | RefusalError]) -> list[Any]:
        is_alone = len(checked) == 1
        items = [file if isinstance(file, Exception) else (file, site, is_alone) for file in files]
        return await through("classifier", await through("detector", items))

    starts = range(0, len(checked), _IMAGES_A_PART)
    parts = await asyncio.gather(*(part(checked[at : at + _IMAGES_A_PART]) for at in starts))
    return [_or_refusal(one) for seen in parts for one in seen]


def _or_refusal(seen: Seen | RaygprError | RefusalError) -> Seen | RefusalError:
    if isinstance(seen, RaygprError):
        return RefusalError(422, str(seen))
    return RefusalError(422, seen.fault) if isinstance(seen, Seen) and seen.fault else seen


def answer(name: str, seen: Seen | RefusalError, models: Models) -> SeenImage:
    reason = seen.cause if isinstance(seen, RefusalError) else seen.reason
    if reason or isinstance(seen, RefusalError):
        return SeenImage(name=name, assessed=False, reason=reason)
    boxes = [
        Box(**row, probabilities=dict(zip(models.kinds, shares.round(4), strict=True)))
        for row, shares in zip(box_rows(seen, models), seen.boxes.probabilities, strict=True)
    ]
    return SeenImage(name=name, assessed=True, boxes=boxes)
