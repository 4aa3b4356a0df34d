"""Traces that are stored back to back, as most formats store them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from raygpr.core.errors import SurveyError
from raygpr.core.file import File

# Converting this much at a time keeps the stored bytes in the processor's cache.
_PIECE_BYTES = 2**22
# Later arithmetic in float32 would overflow on more.
_LARGEST = 1e15


@dataclass(frozen=True)
class PackedTraces:
    """Reads a byte range of [trace][channel][sample] numbers."""

    file: File
    first_byte: int
    dtype: str
    n_channels: int
    n_samples: int
    zero_level: int = 0
    # Leading samples that hold counters and marks. They are given the next sample's value.
    n_flag_samples: int = 0
    # A header before the samples of each channel of each trace.
    head_bytes: int = 0

    @property
    def trace_bytes(self) -> int:
        return self.n_channels * (self.head_bytes + self.n_samples * np.dtype(self.dtype).itemsize)

    def fields(self, n_stated: int = 0, stop_byte: int | None = None) -> dict[str, Any]:
        """Of a `Survey`. Traces are counted from the file's size; `n_stated` is the header's."""
        n_bytes = min(self.file.size, stop_byte or self.file.size) - self.first_byte
        n_traces, n_left = divmod(n_bytes, self.trace_bytes)
        cut = f"{self.file.url}: the file is cut short"
        if n_traces < 1:
            raise SurveyError(f"{cut}, before the end of its first trace; copy it again")
        cause = f"with {n_traces:,} of {n_stated:,} traces"
        cause = cause if n_stated > n_traces else f"inside trace {n_traces + 1:,}"
        n_missing = max(n_stated - n_traces, int(n_left > 0))
        return {
            "url": self.file.url,
            "reader": self,
            "n_traces": n_traces,
            "n_samples": self.n_samples,
            "data_files": (self.file,),
            "cut_short": f"{cut}, {cause}; copy it again" if n_missing else None,
            "n_missing_traces": n_missing,
        }

    def _bytes(self, start: int, stop: int) -> tuple[int, int]:
        return self.first_byte + start * self.trace_bytes, self.first_byte + stop * self.trace_bytes

    def expect(self, start: int, stop: int) -> None:
        self.file.expect(*self._bytes(start, stop))

    def __call__(self, start: int, stop: int) -> np.ndarray:
        samples = np.empty((stop - start, self.n_channels, self.n_samples), np.float32)
        self.read_into(samples, start)
        return samples

    def read_into(self, samples: np.ndarray, start: int) -> None:
        step, stop = max(_PIECE_BYTES // self.trace_bytes, 1), start + len(samples)
        for at in range(start, stop, step):
            self.expect(at, stop)
            piece = samples[at - start : at - start + step]
            stored = self.file.read(*self._bytes(at, at + len(piece)))
            if len(stored) != len(piece) * self.trace_bytes:
                raise SurveyError(
                    f"{self.file.url}: the file shrank while it was being read; score it again"
                )
            self._convert(np.frombuffer(stored, "u1").reshape(*piece.shape[:2], -1), piece)

    def _convert(self, records: np.ndarray, samples: np.ndarray) -> None:
        stored = records[..., self.head_bytes :].view(self.dtype)
        with np.errstate(over="ignore", invalid="ignore"):  # float64 beyond the range of float32
            samples[:] = stored
        if stored.dtype.kind == "f":
            blank_non_numbers(samples)
        if self.zero_level:
            samples -= self.zero_level
        if self.n_flag_samples:
            samples[..., : self.n_flag_samples] = samples[..., self.n_flag_samples, None]


def blank_non_numbers(samples: np.ndarray) -> None:
    """A trace that holds NaN or infinity becomes blank, and so reads as not assessed."""
    with np.errstate(invalid="ignore"):
        if not (samples.min() > -_LARGEST and samples.max() < _LARGEST):
            samples[~(np.abs(samples) < _LARGEST).all(axis=-1)] = 0
