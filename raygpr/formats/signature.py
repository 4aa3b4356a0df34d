"""Tell from its samples whether a recording is a copy of another, and which of the two is better.

A signature holds digests of traces that are spread over a recording. Another recording is read at
the same indices, so a truncated copy is recognised too.
"""

import hashlib
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

import numpy as np
from pydantic import BaseModel, ConfigDict

from raygpr.core.file import File
from raygpr.core.survey import Survey
from raygpr.formats.identity import opening_id

_EVEN_PROBE_COUNT, _IMAGE_PROBE_COUNT = 16, 16
_SKETCH_BITS = 32
# Requantising flips a few of a sketch's bits. Another road flips half of them.
MAX_FLIPPED_BITS, _MIN_SIMILAR_FRACTION = 7, 0.8
_BLANK_DIGEST = 0
_PROBE_DIGITS = 16


class Relation(Enum):
    """Of a recording to a stored one."""

    DIFFERENT = auto()
    LESSER = auto()
    SAME = auto()
    BETTER = auto()


class LineSignature(BaseModel):
    """Of one file's traces as recorded, or of one channel if a file's channels are separate."""

    model_config = ConfigDict(frozen=True)

    n_traces: int
    n_channels: int
    n_samples: int
    sample_bits: int
    opening_id: str
    # For each of `get_probe_indices(n_traces)`, in hexadecimal: a digest, then a sketch.
    probes: str

    def get_probe(self, position: int) -> tuple[int, int]:
        text = self.probes[position * _PROBE_DIGITS : (position + 1) * _PROBE_DIGITS]
        return divmod(int(text, 16), 2**_SKETCH_BITS)


class RecordingSignature(BaseModel):
    model_config = ConfigDict(frozen=True)

    lines: tuple[LineSignature, ...] = ()
    has_positions: bool = False
    # For slice images: their count, and the size and digest of some of them.
    n_images: int = 0
    images: tuple[tuple[int, str], ...] = ()

    def describe(self) -> str:
        if not self.lines:
            return f"{self.n_images:,} images"
        files = f"{len(self.lines)} lines of up to " if len(self.lines) > 1 else ""
        trace_count = max(line.n_traces for line in self.lines)
        bits = f" of {self.lines[0].sample_bits} bits" if self.lines[0].sample_bits else ""
        return (
            f"{files}{trace_count:,} traces{bits}, with{'' if self.has_positions else 'out'} GNSS"
        )


def get_probe_indices(n_traces: int) -> list[int]:
    """Return each probe's first trace. Stored signatures depend on this, so it never changes."""
    last = max(n_traces - 2, 0)
    powers = (2**exponent for exponent in range(1, last.bit_length()))
    return sorted({*powers, *(last * k // _EVEN_PROBE_COUNT for k in range(_EVEN_PROBE_COUNT + 1))})


class LineContent:
    """Reads a line's probes on demand."""

    def __init__(self, line: Survey) -> None:
        self.line, self.opening_id = line, opening_id(line)
        dtype = getattr(line.reader, "dtype", None)
        self.sample_bits = 8 * np.dtype(dtype).itemsize if dtype else 0
        self._probes: dict[int, tuple[int, int]] = {}

    def read_probe(self, index: int) -> tuple[int, int]:
        """Return a digest of two traces, and a sketch that rescaling or rounding barely changes."""
        if index not in self._probes:
            samples = self.line.read(index, index + 2).samples
            digest = int.from_bytes(hashlib.sha256(samples.tobytes()).digest()[:4])
            # The difference lacks the direct wave, which all of an antenna's recordings share.
            change = (samples[-1] - samples[0]).ravel().astype(float)
            sums = np.pad(change, (0, -len(change) % _SKETCH_BITS)).reshape(-1, _SKETCH_BITS).sum(0)
            is_blank = not np.ptp(samples, axis=2).any()
            sketch = int.from_bytes(np.packbits(sums > 0).tobytes())
            self._probes[index] = _BLANK_DIGEST if is_blank else digest, sketch
        return self._probes[index]

    @cached_property
    def signature(self) -> LineSignature:
        line, indices = self.line, get_probe_indices(self.line.n_traces)
        for index in indices:
            line.expect(index, index + 2)
        return LineSignature(
            n_traces=line.n_traces,
            n_channels=line.n_channels,
            n_samples=line.n_samples,
            sample_bits=self.sample_bits,
            opening_id=self.opening_id,
            probes="".join("{:08x}{:08x}".format(*self.read_probe(index)) for index in indices),
        )

    def compare(self, stored: LineSignature) -> Relation:
        line = self.line
        if (line.n_channels, line.n_samples) != (stored.n_channels, stored.n_samples):
            return Relation.DIFFERENT
        is_requantised, similarities = self.sample_bits != stored.sample_bits, []
        for position, index in enumerate(get_probe_indices(stored.n_traces)):
            if min(index + 2, stored.n_traces) > line.n_traces:
                break
            digest, sketch = self.read_probe(index)
            stored_digest, stored_sketch = stored.get_probe(position)
            if digest != stored_digest and not is_requantised:
                return Relation.DIFFERENT
            if digest != _BLANK_DIGEST or stored_digest != _BLANK_DIGEST:
                flipped_count = (sketch ^ stored_sketch).bit_count()
                is_similar = sketch != 0 and flipped_count <= MAX_FLIPPED_BITS
                similarities.append(digest == stored_digest or is_similar)
        if not similarities or np.mean(similarities) < _MIN_SIMILAR_FRACTION:
            return Relation.DIFFERENT
        return _rank((line.n_traces, self.sample_bits), (stored.n_traces, stored.sample_bits))


@dataclass(frozen=True)
class Match:
    relation: Relation
    # Whether each stored line keeps its index, and so its offset.
    keeps_offsets: bool = True


class RecordingContent:
    """The lines of one source as recorded, or its slice images."""

    def __init__(
        self, lines: list[Survey], images: tuple[File, ...], *, has_positions: bool
    ) -> None:
        self.lines, self._images = list(map(LineContent, lines)), images
        self._has_positions, self._image_digests = has_positions, dict[File, str]()

    @cached_property
    def signature(self) -> RecordingSignature:
        sampled = self._images[:: -(-len(self._images) // _IMAGE_PROBE_COUNT) or 1]
        for file in sampled:
            file.expect()
        return RecordingSignature(
            lines=tuple(line.signature for line in self.lines),
            has_positions=self._has_positions,
            n_images=len(self._images),
            images=tuple(dict.fromkeys((file.size, self._hash_image(file)) for file in sampled)),
        )

    def compare(self, stored: RecordingSignature) -> Match:
        """More road outranks more precise samples, which outrank positions."""
        if self._images or not stored.lines:
            return Match(self._compare_images(stored))
        matches: dict[int, tuple[int, Relation]] = {}
        for stored_index, stored_line in enumerate(stored.lines):
            # Lines that begin alike are tried first, and most searches end there.
            order = sorted(
                set(range(len(self.lines))) - {index for index, _ in matches.values()},
                key=lambda index: (self.lines[index].opening_id != stored_line.opening_id, index),
            )
            for index in order:
                if (relation := self.lines[index].compare(stored_line)) != Relation.DIFFERENT:
                    matches[stored_index] = index, relation
                    break
        if 2 * len(matches) <= min(len(stored.lines), len(self.lines)):
            return Match(Relation.DIFFERENT)
        relations = {relation for _, relation in matches.values()}
        if Relation.LESSER in relations or len(self.lines) < len(stored.lines):
            return Match(Relation.LESSER)
        keeps_offsets = all(index == stored_index for stored_index, (index, _) in matches.items())
        if Relation.BETTER in relations or len(matches) < len(self.lines):
            return Match(Relation.BETTER, keeps_offsets)
        return Match(_rank(self._has_positions, stored.has_positions), keeps_offsets)

    @cached_property
    def images_by_size(self) -> dict[int, list[File]]:
        images = defaultdict(list)
        for file in self._images:
            images[file.size].append(file)
        return dict(images)

    def _compare_images(self, stored: RecordingSignature) -> Relation:
        found_count = sum(
            any(self._hash_image(file) == digest for file in self.images_by_size.get(size, ()))
            for size, digest in stored.images
        )
        expected_count = len(stored.images) * min(len(self._images) / max(stored.n_images, 1), 1)
        if not found_count or 2 * found_count < expected_count:
            return Relation.DIFFERENT
        relation = _rank(len(self._images), stored.n_images)
        is_edited = relation == Relation.SAME and found_count < len(stored.images)
        return Relation.BETTER if is_edited else relation

    def _hash_image(self, file: File) -> str:
        if file not in self._image_digests:
            self._image_digests[file] = hashlib.sha256(file.read()).hexdigest()[:16]
        return self._image_digests[file]


def _rank[T: (int, tuple[int, int])](value: T, stored_value: T) -> Relation:
    if value == stored_value:
        return Relation.SAME
    return Relation.BETTER if value > stored_value else Relation.LESSER
