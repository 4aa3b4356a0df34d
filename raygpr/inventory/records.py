"""What an inventory records. Each format adds fields to the one before, and each has a default."""

import datetime
import re
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
from pydantic import BaseModel, ConfigDict, Field, field_serializer

from raygpr.core.detectability import Detectability
from raygpr.core.errors import Failure
from raygpr.core.places import ChainageStyle
from raygpr.core.site import Site
from raygpr.formats.signature import RecordingSignature

FORMAT_VERSION = 3
MARKER_NAME = "result.json"
# The end of the source of a survey that is one antenna or one route of its recording.
_PART_SUFFIX = re.compile(r"#(?=channel\d|part\d)((channel\d+)?-?(?:part\d+)?)$")


class Trail(BaseModel):
    """Finds a survey's files again, and shows whether they still hold that recording."""

    model_config = ConfigDict(frozen=True)

    # One of its files, and a digest of that file's first bytes unless they are blank.
    url: str
    n_bytes: int
    head: str | None


class Entry(BaseModel):
    """What is known of one result without opening its tables."""

    model_config = ConfigDict(frozen=True)

    survey_id: str
    key: str
    source: str
    fingerprint: str
    route: str | None
    model_id: str
    model_notice: str | None
    assessed_m: float
    not_assessed_m: float
    counts: dict[str, int]
    # Why none of the survey was assessed.
    not_assessed: str | None
    # Why the survey counts as failed, though what it holds was scored.
    cut_short: str | None
    has_trace_map: bool = False
    has_track: bool = False
    has_faint: bool = False
    # What it was scored with, and how far into its recording it begins.
    site: Site | None = None
    permittivity: float | None = None
    runtime: str | None = None
    centre_mhz: float | None = None
    first_m: float = 0.0
    # A line for each fault of the recording that cost road.
    warnings: list[str] = []
    n_images: int = 0
    # Those that were searched, and have no place on the road.
    n_loose_images: int = 0
    # The part of `assessed_m` at which some of the survey's depths have no image.
    lacking_depths_m: float = 0.0
    # The part of it that is unlike the model's training roads.
    unfamiliar_m: float = 0.0
    # A line for each image that could not be used.
    faults: list[str] = []
    # With these, a listing alone shows that the survey has not changed: digests of its files with
    # its metadata and of its files alone, and its parsed survey.toml files.
    state: str = ""
    listing_signature: str = ""
    sites: dict[str, Site] = {}
    trail: Trail | None = None
    # The id that all parts of its recording share, and what identifies that recording.
    recording_id: str = ""
    signature: RecordingSignature | None = None
    # The keys that users gave, the inventory's copies of its road files, and what those said.
    stated_site: Site | None = None
    road_files: dict[str, tuple[str, ...]] = {}
    road_summary: dict[str, str | None] = {}
    # Of the result's files, by name.
    file_sizes: dict[str, int] = {}

    @field_serializer("site", "stated_site")
    def _stated(self, site: Site | None) -> dict[str, Any] | None:
        return site.model_dump(mode="json", exclude_none=True) if site else None

    @property
    def recording_url(self) -> str:
        return _PART_SUFFIX.sub("", self.source)

    @property
    def part_name(self) -> str:
        match = _PART_SUFFIX.search(self.source)
        return match[1] if match else ""

    @property
    def antenna_name(self) -> str:
        match = _PART_SUFFIX.search(self.source)
        return (match and match[2]) or ""

    @property
    def recording_key(self) -> tuple[str | None, ...]:
        """The same for all parts of one recording, in any format."""
        if self.recording_id or not self.part_name:
            return (self.recording_id or self.survey_id,)
        return self.recording_url, self.trail.head if self.trail else None

    def has_files(self, sizes: dict[str, int]) -> bool:
        """Return whether a listing of its directory is complete. Formats 1 and 2 kept no sizes."""
        names = ("findings.parquet", "coverage.parquet", "pictures.parquet", MARKER_NAME)
        return all(map(sizes.get, names)) and self.file_sizes.items() <= sizes.items()

    @property
    def failure_records(self) -> list[Failure]:
        url = self.recording_url
        records = [Failure(url, "cut_short", self.cut_short)] if self.cut_short else []
        return records + [Failure(url, "unreadable_image", message) for message in self.faults]

    @property
    def chainage_style(self) -> ChainageStyle | None:
        return self.site.chainage_style if self.site else None

    @property
    def failures(self) -> list[str]:
        return [failure.message for failure in self.failure_records]


class Trained(BaseModel):
    """One network of a model, as its manifest describes it."""

    stage: str
    trained_on: str
    scores: dict[str, Any]


class ModelCard(BaseModel):
    format_version: int = FORMAT_VERSION
    networks: list[Trained]
    # The confidence at which the networks list a finding.
    threshold: float
    detectability: Detectability | None = None


class Run(BaseModel):
    """What one run changed."""

    format_version: int = FORMAT_VERSION
    finished: datetime.datetime = Field(default_factory=lambda: datetime.datetime.now(datetime.UTC))
    selected: list[Entry] = []
    # Surveys that others replace, and the one that takes the review decisions of each.
    retired: list[str] = []
    successors: dict[str, str] = {}
    # Failures that stay listed, and the sources whose earlier ones no longer do.
    failure_records: list[Failure] = []
    resolved_sources: list[str] = []
    # Formats 1 and 2 stored lines.
    failures: list[str] = Field(default=[], exclude=True)
    # From `withdraw`: survey ids, and the sources of failures.
    withdrawn: list[str] = []
    restored: list[str] = []
    withdrawn_sources: list[str] = []
    restored_sources: list[str] = []

    @property
    def changed_survey_ids(self) -> set[str]:
        selected_ids = (entry.survey_id for entry in self.selected)
        return {*selected_ids, *self.retired, *self.withdrawn, *self.restored}


@dataclass(frozen=True)
class Result:
    entry: Entry
    findings: pa.Table
    coverage: pa.Table
    pictures: pa.Table
    traces: pa.Table | None = None
    track: pa.Table | None = None
    faint: pa.Table | None = None
