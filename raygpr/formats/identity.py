"""Names for surveys that come from their content."""

import hashlib
import json
from collections.abc import Iterable

import numpy as np

from raygpr.core.file import File
from raygpr.core.images import of_images
from raygpr.core.survey import Survey

_OPENING_TRACES = 2
_OPENING_SEARCH = 1024
_WHOLE_BYTES, _N_SAMPLED, _SAMPLE_BYTES = 2**24, 64, 2**14
_N_IMAGES = 16


def digest(*parts: object) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(
            hashlib.sha256(
                part if isinstance(part, bytes) else str(part).encode(errors="replace")
            ).digest()
        )
    return hashed.hexdigest()[:16]


def hash_listing(files: Iterable[File]) -> str:
    return digest(json.dumps([(file.url, file.size, file.version) for file in files]))


def opening_id(survey: Survey) -> str:
    """From how the recording begins, so it survives a move, a copy and an upload that resumes."""
    if of_images(survey):
        first = survey.data_files[0]
        return digest(first.name, first.read(0, _SAMPLE_BYTES))
    return digest(survey.n_channels, survey.n_samples, _opening(survey))


def fingerprint(survey: Survey) -> str:
    """From the whole recording: it tells a copy from another survey that begins alike."""
    files = survey.data_files
    if not of_images(survey):
        return digest(*map(hash_content, files), *filter(None, [survey.part_name]))
    sampled = files[:: -(-len(files) // _N_IMAGES)]
    for file in sampled:
        file.expect()
    return digest([(file.name, file.size) for file in files], *map(hash_content, sampled))


def head_of(file: File, n_bytes: int) -> str | None:
    """None if those bytes are blank."""
    content = file.read(0, n_bytes)
    return digest(content) if len(set(content)) > 2 else None


def hash_content(file: File) -> str:
    """Hash a small file whole, and a large one's size and 64 of its ranges."""
    step = _SAMPLE_BYTES if file.size > _WHOLE_BYTES else file.size
    starts = np.unique(np.linspace(0, file.size - step, _N_SAMPLED).astype(int)).tolist()
    for start in starts:
        file.expect(start, start + step)
    return digest(file.size, *(file.read(start, start + step) for start in starts))


def _opening(survey: Survey) -> bytes:
    """The first traces that are not blank."""
    for start in range(0, min(survey.n_traces, _OPENING_SEARCH), _OPENING_TRACES):
        if start == _OPENING_TRACES:
            survey.expect(start, _OPENING_SEARCH)
        samples = survey.read(start, start + _OPENING_TRACES).samples
        if np.ptp(samples, axis=2).any():
            return samples.tobytes()
    return b""
