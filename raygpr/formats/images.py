"""Radar images, as 8-bit grey or RGB, with their EXIF orientation applied."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import ExifTags, Image

from raygpr.core.errors import DataError
from raygpr.core.file import File

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp")
MAX_PIXELS = 80_000_000
MAX_BYTES = 2**29
_FORMATS = ("PNG", "JPEG", "BMP", "TIFF", "WEBP")
# The EXIF orientations that exchange width and height.
TRANSPOSED_ORIENTATIONS = (5, 6, 7, 8)
_TRANSPOSE_METHODS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
# Pillow warns of what is then reported as an error, and of odd tags that do not matter.
warnings.filterwarnings("ignore", module=r"PIL\.")


class ImageTooLargeError(DataError):
    """An image is over MAX_BYTES or MAX_PIXELS."""


@contextmanager
def _open_image(file: File) -> Iterator[tuple[Image.Image, int]]:
    """Yield the undecoded image and its EXIF orientation."""
    if file.size > MAX_BYTES:
        raise ImageTooLargeError(f"{file.url}: it has over {MAX_BYTES:,} bytes; cut it up")
    content = file.read()
    try:
        image = Image.open(io.BytesIO(content), formats=_FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        yield image, _read_orientation(image, content)
    except Image.DecompressionBombError as error:
        raise ImageTooLargeError(
            f"{file.url}: it has over {MAX_PIXELS:,} pixels; cut it up"
        ) from error
    except Exception as error:  # each of Pillow's decoders fails in its own way
        raise DataError(f"{file.url}: the image is damaged; replace or remove it") from error


def _read_orientation(image: Image.Image, content: bytes) -> int:
    """Return 1 to 8. A missing or invalid tag gives 1, as in image viewers."""
    # The PNG plugin decodes all pixels to find a trailing eXIf chunk. Its base class does not.
    if image.format == "PNG" and "exif" not in image.info and b"eXIf" in content:
        image.load()
    try:
        orientation = Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1)
    except SyntaxError, ValueError, struct.error:
        return 1
    return int(orientation) if orientation in _TRANSPOSE_METHODS else 1


def image_size(file: File) -> tuple[int, int]:
    """Return the (width, height) in pixels that `read_image` gives, from the header."""
    with _open_image(file) as (image, orientation):
        is_transposed = orientation in TRANSPOSED_ORIENTATIONS and image.format != "TIFF"
        return (image.height, image.width) if is_transposed else image.size


def read_image(file: File) -> Image.Image:
    """Decode the image upright, in mode L or RGB."""
    return read_image_and_orientation(file)[0]


def read_image_and_orientation(file: File) -> tuple[Image.Image, int]:
    """Decode the image upright, and return it with the EXIF orientation that was applied."""
    with _open_image(file) as (image, orientation):
        image.load()
        n_pages = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    if n_pages > 1:
        raise DataError(f"{file.url}: it has {n_pages} pages; save each as a file of its own")
    if orientation != 1 and image.format != "TIFF":  # the TIFF plugin applies it while decoding
        image = image.transpose(_TRANSPOSE_METHODS[orientation])
    return _convert_to_8_bit(image), orientation


def _convert_to_8_bit(image: Image.Image) -> Image.Image:
    if image.mode[0] in "IF":  # Pillow would clip 16 bits to 8
        values = np.nan_to_num(np.asarray(image, np.float32), posinf=0, neginf=0)
        scaled = (values - values.min()) * (255 / (np.ptp(values) or 1))
        return Image.fromarray(np.rint(scaled).astype(np.uint8))
    return image.convert("L" if image.mode in ("1", "L", "LA") else "RGB")
