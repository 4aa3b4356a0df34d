"""The recordings that an inventory holds, indexed to find those that a source may be a copy of."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from posixpath import basename, splitext

from raygpr.formats.identity import digest, hash_content, head_of, opening_id
from raygpr.formats.signature import (
    MAX_FLIPPED_BITS,
    Match,
    RecordingSignature,
    Relation,
)
from raygpr.inventory import Entry
from raygpr.inventory.state import InventoryState
from raygpr.pipeline.opened_source import OpenedSource

# Lengths of one recording differ by this much, for its stagger and its resampling.
_LENGTH_TOLERANCE_M, _LENGTH_TOLERANCE_FRACTION = 3.0, 0.01


@dataclass(eq=False)
class KnownRecording:
    """One recording, which was scored as one survey or in parts."""

    entries: list[Entry]
    is_withdrawn: bool = False
    # The source of this run that stands for it, if one had to be opened.
    opened: OpenedSource | None = None
    # Whether this run has found it, opened or not.
    is_claimed: bool = False

    @property
    def url(self) -> str:
        return self.opened.source.url if self.opened else self.entries[0].recording_url

    @property
    def signature(self) -> RecordingSignature | None:
        """None for a result of format 1 or 2."""
        return self.opened.content.signature if self.opened else self.entries[0].signature

    def compare(self, opened: OpenedSource) -> Match:
        """Return how `opened` relates to this recording."""
        if (signature := self.signature) is None:
            return Match(self._compare_without_signature(opened))
        match, is_same_url = opened.content.compare(signature), opened.source.url == self.url
        if match.relation == Relation.SAME and not is_same_url and signature.lines:
            # Probes can miss a short difference, which another pass over the same road has.
            return match if self._has_same_bytes(opened) else self._compare_formats(opened, match)
        if match.relation == Relation.DIFFERENT and is_same_url and self._has_same_bytes(opened):
            return Match(Relation.SAME)  # blank throughout
        return match

    def _compare_formats(self, opened: OpenedSource, match: Match) -> Match:
        is_converted = splitext(opened.trail.url)[1].lower() != splitext(self._trail_url)[1].lower()
        return match if is_converted else Match(Relation.DIFFERENT)

    @property
    def _trail_url(self) -> str:
        trail = self.opened.trail if self.opened else self.entries[0].trail
        return trail.url if trail else self.url

    def _has_same_bytes(self, opened: OpenedSource) -> bool:
        if self.opened:
            return self.opened.compute_fingerprint("") == opened.compute_fingerprint("")
        entry = self.entries[0]
        return entry.fingerprint == opened.compute_fingerprint(entry.part_name)

    def _compare_without_signature(self, opened: OpenedSource) -> Relation:
        """Formats 1 and 2 hold only digests of the whole file and of its first bytes."""
        entry, survey = self.entries[0], opened.surveys[0]
        if self._has_same_bytes(opened):
            had_positions = entry.has_track and not any(part.track for part in opened.surveys)
            return Relation.LESSER if had_positions else Relation.SAME
        twin = opened.source.folder.get(basename(self.url))
        if twin and (twin.suffix, survey.data_files[0].suffix) == (".rd3", ".rd7"):
            fingerprint = digest(hash_content(twin), *filter(None, [entry.part_name]))
            if twin.stem == survey.data_files[0].stem and fingerprint == entry.fingerprint:
                return Relation.LESSER if opened.cut_short else Relation.BETTER
        if not self._begins_alike(opened):
            return Relation.DIFFERENT
        if opened.source.of_images:
            return Relation.LESSER if len(survey.data_files) < entry.n_images else Relation.BETTER
        if bool(opened.cut_short) != any(part.cut_short for part in self.entries):
            return Relation.LESSER if opened.cut_short else Relation.BETTER
        if opened.cut_short or len(survey.data_files) > 1:
            return Relation.BETTER
        stored_m = max(
            part.first_m + part.assessed_m + part.not_assessed_m for part in self.entries
        )
        gain_m = max(part.first_m + part.length_m for part in opened.surveys) - stored_m
        if abs(gain_m) <= _LENGTH_TOLERANCE_M + _LENGTH_TOLERANCE_FRACTION * stored_m:
            return Relation.DIFFERENT
        return Relation.BETTER if gain_m > 0 else Relation.LESSER

    def _begins_alike(self, opened: OpenedSource) -> bool:
        entry, survey = self.entries[0], opened.surveys[0]
        if not (trail := entry.trail) or not trail.head:
            return entry.survey_id == opening_id(survey)
        named = [file for file in survey.data_files if file.name == basename(trail.url)]
        files = named or [max(survey.data_files, key=lambda file: file.size)]
        return head_of(files[0], trail.n_bytes) == trail.head


class RecordingIndex:
    def __init__(self, state: InventoryState) -> None:
        groups = defaultdict(list)
        for entry in sorted(state.entries.values(), key=lambda entry: entry.source):
            groups[entry.recording_key].append(entry)
        self._by_key: dict[Hashable, list[KnownRecording]] = defaultdict(list)
        # By channel and sample counts, then by sample bits: each line's first sketch.
        self._sketches: dict[tuple[int, int], dict[int, list[tuple[int, KnownRecording]]]] = {}
        self._by_listing: dict[str, KnownRecording] = {}
        self._has_unsigned = False
        for entries in groups.values():
            is_withdrawn = all(entry.survey_id in state.withdrawn_ids for entry in entries)
            self._add_stored(KnownRecording(entries, is_withdrawn))

    def get_by_listing(self, listing_signature: str) -> KnownRecording | None:
        """Return the recording that was scored from these very files."""
        return self._by_listing.get(listing_signature)

    def get_by_url(self, url: str) -> list[KnownRecording]:
        return self._by_key.get(("url", url), [])

    def add_opened(self, recording: KnownRecording, opened: OpenedSource) -> None:
        """Let later sources of this run find the recording by this source's content."""
        keys: list[Hashable] = [("opening", line.opening_id) for line in opened.content.lines]
        self._add_keys(recording, keys + [("size", size) for size in opened.content.images_by_size])
        for line in opened.content.lines:
            shape = line.line.n_channels, line.line.n_samples
            self._add_sketch(recording, shape, line.sample_bits, line.read_probe(0)[1])

    def find_candidates(self, opened: OpenedSource) -> list[KnownRecording]:
        """Those with the source's URL come first."""
        keyed = (known for key in self._iter_keys(opened) for known in self._by_key.get(key, ()))
        return list(dict.fromkeys([*keyed, *self._iter_requantised(opened)]))

    def _iter_keys(self, opened: OpenedSource) -> Iterator[Hashable]:
        yield "url", opened.source.url
        yield from (("opening", line.opening_id) for line in opened.content.lines)
        yield from (("size", size) for size in opened.content.images_by_size)
        if self._has_unsigned:
            yield "head", opened.trail.head
            yield "id", opening_id(opened.surveys[0])
            yield from (("stem", splitext(file.url)[0]) for file in opened.source.files)

    def _iter_requantised(self, opened: OpenedSource) -> Iterator[KnownRecording]:
        for line in opened.content.lines:
            by_bits = self._sketches.get((line.line.n_channels, line.line.n_samples), {})
            for sample_bits in by_bits.keys() - {line.sample_bits}:
                sketch = line.read_probe(0)[1]
                for stored_sketch, recording in by_bits[sample_bits]:
                    if (sketch ^ stored_sketch).bit_count() <= MAX_FLIPPED_BITS:
                        yield recording

    def _add_stored(self, recording: KnownRecording) -> None:
        entry = recording.entries[0]
        keys: list[Hashable] = [("url", recording.url)]
        if signature := entry.signature:
            self._by_listing[entry.listing_signature] = recording
            keys += [("opening", line.opening_id) for line in signature.lines]
            keys += [("size", size) for size, _ in signature.images]
            for line in signature.lines:
                shape = line.n_channels, line.n_samples
                self._add_sketch(recording, shape, line.sample_bits, line.get_probe(0)[1])
        else:
            self._has_unsigned = True
            keys += [("id", entry.survey_id), ("stem", splitext(recording.url)[0])]
            if entry.trail and entry.trail.head:
                keys += [("head", entry.trail.head), ("stem", splitext(entry.trail.url)[0])]
        self._add_keys(recording, keys)

    def _add_keys(self, recording: KnownRecording, keys: Iterable[Hashable]) -> None:
        for key in set(keys):
            self._by_key[key].append(recording)

    def _add_sketch(
        self, recording: KnownRecording, shape: tuple[int, int], sample_bits: int, sketch: int
    ) -> None:
        self._sketches.setdefault(shape, {}).setdefault(sample_bits, []).append((sketch, recording))
