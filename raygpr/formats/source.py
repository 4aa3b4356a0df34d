"""The files of one survey, before any of them is read."""

import json
import re
from dataclasses import astuple, dataclass, field
from functools import cached_property

from raygpr.core.file import File
from raygpr.core.site import Site
from raygpr.formats.files import Folder
from raygpr.formats.identity import digest, hash_listing
from raygpr.formats.names import SIDECAR_ENDS, shared_stem
from raygpr.formats.road_files import Road


@dataclass(frozen=True)
class Source:
    """A radar file, a folder's parallel lines, or slice images. Opening it may fail."""

    url: str
    files: tuple[File, ...]
    folder: Folder = field(repr=False)
    site: Site
    fault: str | None = None
    # Whether the user named its files, so that its folder may hold more of the same survey.
    named: bool = False
    of_images: bool = False
    # The CSV that places the images.
    index: File | None = None
    road: Road = field(default_factory=Road, repr=False)

    @property
    def recording(self) -> tuple[str, ...]:
        """The same for a .rd3 and the .rd7 beside it, and for a file and a link to it."""
        return tuple(
            re.sub(r"(?i)\.rd[37]$", "", file.real_path or file.url) for file in self.files
        )

    @property
    def sidecars(self) -> list[File]:
        if self.of_images:
            return [self.index] if self.index else []
        stems = dict.fromkeys(
            stem for file in self.files for stem in (file.stem, shared_stem(file))
        )
        names = (stem + end for stem in stems for end in SIDECAR_ENDS)
        return list(filter(None, map(self.folder.get, names)))

    @property
    def is_versioned(self) -> bool:
        """Whether `listing_signature` is sure to show a change."""
        return all(file.version for file in (*self.files, *self.sidecars))

    @cached_property
    def listing_signature(self) -> str:
        """Changes when any of its files does."""
        return hash_listing((*self.files, *self.sidecars))

    @cached_property
    def input_signature(self) -> str:
        """Changes when any file or metadata does. It hashes stored names and values only."""
        keys = self.site.model_dump(mode="json", exclude_none=True)
        rows = [list(map(astuple, table)) for table in (self.road.cores, self.road.exclusions)]
        metadata = json.dumps([keys, rows, self.road.centrelines], sort_keys=True, default=str)
        return digest(self.listing_signature, metadata)
