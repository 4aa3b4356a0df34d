"""Byte ranges of remote files: fetched ahead, several at once, and kept while memory allows.

Neighbouring windows overlap, and calibration samples what the windows read again.
"""

import threading
from collections import OrderedDict, defaultdict
from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from raygpr.core.storage import N_REQUESTS_AT_ONCE, patiently, read_bytes

_KEPT_BYTES = 320 * 2**20
_REQUEST_BYTES = 8 * 2**20
# A piece is a range of one version of one file: (url, version), start and stop.
_File = tuple[str, Hashable]
_Piece = tuple[int, int, Future[bytes]]


class Fetcher:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(N_REQUESTS_AT_ONCE)
        self._lock = threading.Lock()
        self._pieces: dict[_File, dict[int, _Piece]] = defaultdict(dict)
        self._by_age: OrderedDict[tuple[_File, int], None] = OrderedDict()
        self._n_bytes = 0

    def read(self, file: _File, start: int, stop: int) -> bytes:
        return b"".join(
            memoryview(content.result())[max(start - first, 0) : stop - first]
            for first, _, content in self.request(file, start, stop)
        )

    def request(self, file: _File, start: int, stop: int) -> list[_Piece]:
        """The pieces that cover the range. Those that were missing are now on their way."""
        with self._lock:
            held = []
            for first, last, content in list(self._pieces.get(file, {}).values()):
                if first < stop and start < last:
                    if content.done() and content.exception():
                        self._forget(file, first)
                    else:
                        self._by_age.move_to_end((file, first))
                        held.append((first, last))
            pieces, reached = [], start
            for first, last in [*sorted(held), (stop, stop)]:
                for at in range(reached, first, _REQUEST_BYTES):
                    pieces.append(self._fetch(file, at, min(at + _REQUEST_BYTES, first)))
                if first < last:
                    pieces.append(self._pieces[file][first])
                reached = last
            while self._n_bytes > _KEPT_BYTES:
                self._forget(*next(iter(self._by_age)))
        return pieces

    def _fetch(self, file: _File, start: int, stop: int) -> _Piece:
        request = partial(read_bytes, file[0], start, stop)
        piece = start, stop, self._pool.submit(patiently, file[0], request)
        self._pieces[file][start], self._by_age[file, start] = piece, None
        self._n_bytes += stop - start
        return piece

    def _forget(self, file: _File, start: int) -> None:
        self._n_bytes -= self._pieces[file].pop(start)[1] - start
        del self._by_age[file, start]
        if not self._pieces[file]:
            del self._pieces[file]


FETCHER = Fetcher()
