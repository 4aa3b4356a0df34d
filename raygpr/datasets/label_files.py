"""Find the files that look like labels or split definitions, but were not read."""

import re

from raygpr.datasets.listing import Listing, Lookup

_SUFFIXES = (".xml", ".txt", ".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".yaml", ".yml", ".data")
_HEAD_BYTES = 2**13
# Keys of COCO, CVAT, Label Studio, LabelMe, VIA, CreateML, CSV exports and data.yaml.
_LABEL_CONTENT = re.compile(
    rb'<annotations?\b|"(annotations?|shapes|regions|rectanglelabels|images)"\s*:'
    rb"|\b(bbox|x_?min|region_shape_attributes)\b|^(train|val|test)\s*[:=]|\A[^\n]*\bsplit\b",
    re.IGNORECASE | re.MULTILINE,
)
# A list of images, or a table with an image on each row.
_IMAGE_ROWS = re.compile(rb"(.*\n)?(.*\.(png|jpe?g|bmp|tiff?|webp)\b.*\n){2}", re.IGNORECASE)
# Tables of images that hold no labels.
_OWN_TABLES = ("groups.csv", "slices.csv", "sections.csv")


def find_unused_label_files(listing: Listing, images: Lookup, used: set[str]) -> list[str]:
    """Return the paths outside `used` that are named after an image or contain label keys."""

    used = used | set(listing.called(*_OWN_TABLES))

    def resembles_labels(path: str) -> bool:
        if images(path):
            return True
        head = listing.files[path].read(0, _HEAD_BYTES)
        return bool(_LABEL_CONTENT.search(head) or _IMAGE_ROWS.match(head))

    return [
        path for path in listing.ending(*_SUFFIXES) if path not in used and resembles_labels(path)
    ]
