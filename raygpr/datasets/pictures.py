"""Open every image once before training, and note what later choices need."""

import hashlib

import numpy as np
from PIL import Image

from raygpr.datasets.items import EXPORT_KEY, Export, Picture
from raygpr.datasets.listing import Listing, split_of
from raygpr.formats.images import read_image_and_orientation
from raygpr.processing.colours import is_coloured

THUMBNAIL_PX = 24


def look_at(listing: Listing, name: str) -> Picture:
    file = listing.files[name]
    image, orientation = read_image_and_orientation(file)
    grey = image.convert("L")
    pixels = np.asarray(grey).astype(np.int16)
    down, along = (np.abs(np.diff(pixels, axis=axis)).sum() + 1 for axis in (0, 1))
    return Picture(
        name=name,
        split=split_of(name),
        mark=hashlib.sha256(grey.tobytes()).hexdigest()[:16],
        file=file,
        size_wh=image.size,
        exif_orientation=orientation,
        coloured=is_coloured(image),
        layering=down / along,
        thumbnail=np.asarray(grey.resize((THUMBNAIL_PX,) * 2, Image.Resampling.BOX)),
        export=_export(image),
    )


def _export(image: Image.Image) -> Export | None:
    try:
        return Export.model_validate_json(image.info[EXPORT_KEY])
    except KeyError, ValueError:
        return None
