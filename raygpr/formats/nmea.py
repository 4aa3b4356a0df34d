"""NMEA 0183 sentences, and the files that index them by trace: .DZG, .GPS and .GP2."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import groupby
from operator import itemgetter, xor

from raygpr.formats.fixes import INVALID_FIX, Fix

# GSSI counts traces from 0, and Sensors & Software from 1.
_TRACE_MARKER = re.compile(
    r"\s*(?:\$GSSIS,(?P<index>\d{1,12})|Trace #(?P<number>\d{1,12})|(?P<row>\d{1,12}),.*\$)",
    re.IGNORECASE,
)
# A talker that begins with P is proprietary: $PGRMC is not an RMC.
_SENTENCE = re.compile(r"\$([A-OQ-Z]\w(GGA|GNS|RMC|GLL|ZDA),[^*\"$]*)(?:\*(\w{0,2}))?")
# Some writers round the minutes up to 60.
_MINUTES = r"([0-5]\d(?:\.\d*)?|60\.0*)"
_COORDINATES = re.compile(rf"(\d{{0,2}}){_MINUTES},([NS]),(\d{{0,3}}){_MINUTES},([EW])")
# Field indices of the time and the latitude, with the most informative sentence first.
_FIELD_INDICES = {"GGA": (1, 2), "GNS": (1, 2), "RMC": (1, 3), "GLL": (5, 1)}
_PRIORITY = tuple(_FIELD_INDICES)
# Not 0 (no fix), 6 (dead reckoning), 7 (manual input) or 8 (simulation). 9 is SBAS.
_MEASURED_QUALITIES = frozenset("123459")
# Not N (no fix), E (estimated), M (manual input) or S (simulation).
_MEASURED_MODES = frozenset("ADFPR")


@dataclass(frozen=True, slots=True)
class _Sentence:
    type: str
    has_checksum: bool
    # hhmmss as a number, since sentences of one epoch may differ in their decimal places.
    epoch: float | None = None
    # Latitude and longitude, if they were measured.
    degrees: tuple[float, float] | None = None
    date_text: str = ""


def parse_nmea(lines: list[str]) -> tuple[list[Fix], list[str]]:
    """Return the fixes, with `INVALID_FIX` for each rejected one, and the receiver's dates."""
    indexed = list(_index_sentences(lines))
    # Where the receiver writes checksums, a sentence without one is truncated.
    needs_checksum = 2 * sum(sentence.has_checksum for _, sentence in indexed) > len(indexed)
    positional = [
        (trace, sentence)
        if sentence.has_checksum or not needs_checksum
        else (trace, _Sentence(sentence.type, False))
        for trace, sentence in indexed
        if sentence.type in _PRIORITY
    ]
    groups = [
        (trace, [sentence for _, sentence in group])
        for trace, group in groupby(positional, itemgetter(0))
    ]
    fixes: list[Fix] = []
    for index, (trace, sentences) in enumerate(groups):
        adjacent = [
            sentence
            for _, group in groups[max(index - 1, 0) : index] + groups[index + 1 : index + 2]
            for sentence in group
        ]
        fixes += _select_fixes(trace, sentences, adjacent)
    return fixes, [sentence.date_text for _, sentence in indexed if sentence.date_text]


def _select_fixes(
    trace: int, sentences: list[_Sentence], adjacent: list[_Sentence]
) -> Iterator[Fix]:
    """Yield one trace's fixes from its best sentence type. Any sentence can veto its epoch."""
    rank = min(_PRIORITY.index(sentence.type) for sentence in sentences)
    rejected_epochs = {sentence.epoch for sentence in sentences if not sentence.degrees} - {None}
    # A trace marker can fall between the sentences of one epoch.
    decided_epochs = {other.epoch for other in adjacent if other.type in _PRIORITY[:rank]} - {None}
    for sentence in sentences:
        if sentence.type == _PRIORITY[rank] and sentence.epoch not in decided_epochs:
            degrees = None if sentence.epoch in rejected_epochs else sentence.degrees
            yield (trace, *degrees) if degrees else INVALID_FIX


def _index_sentences(lines: list[str]) -> Iterator[tuple[int, _Sentence]]:
    trace = None
    for line in lines:
        if marker := _TRACE_MARKER.match(line):
            trace = int(marker[marker.lastgroup or 0]) - (marker.lastgroup != "index")
        if trace is not None and (match := _SENTENCE.search(line)):
            yield trace, _parse_sentence(*match.groups())


def _parse_sentence(body: str, sentence_type: str, checksum: str | None) -> _Sentence:
    has_checksum = bool(checksum)
    if checksum and checksum.upper().zfill(2) != f"{reduce(xor, body.encode()):02X}":
        return _Sentence(sentence_type, True)
    fields = body.strip().split(",") + [""] * 12
    if sentence_type == "ZDA":
        return _Sentence("ZDA", has_checksum, date_text="-".join(fields[4:1:-1]).strip("-"))
    time_index, latitude_index = _FIELD_INDICES[sentence_type]
    try:
        epoch = float(fields[time_index])
    except ValueError:
        epoch = None
    match = _COORDINATES.fullmatch(",".join(fields[latitude_index : latitude_index + 4]))
    if not (match and _is_measured(sentence_type, fields)):
        return _Sentence(sentence_type, has_checksum, epoch=epoch)
    latitude, longitude = (
        (int(match[k] or 0) + float(match[k + 1]) / 60) * (-1 if match[k + 2] in "SW" else 1)
        for k in (1, 4)
    )
    date_text = ""
    if sentence_type == "RMC" and len(ddmmyy := fields[9]) == 6:
        century = "19" if ddmmyy[4:] >= "80" else "20"
        date_text = f"{century}{ddmmyy[4:]}-{ddmmyy[2:4]}-{ddmmyy[:2]}"
    return _Sentence(sentence_type, has_checksum, epoch, (latitude, longitude), date_text)


def _is_measured(sentence_type: str, fields: list[str]) -> bool:
    """RMC and GLL have a mode only from NMEA 2.3, and GLL a status only from 2.0."""
    match sentence_type:
        case "GGA":
            return fields[6].lstrip("0") in _MEASURED_QUALITIES
        case "GNS":  # one mode for each constellation
            return not _MEASURED_MODES.isdisjoint(fields[6])
        case "RMC":
            return fields[2] == "A" and (fields[12] or "A") in _MEASURED_MODES
    return (fields[6] or "A") == "A" and (fields[7] or "A") in _MEASURED_MODES
