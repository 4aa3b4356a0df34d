"""What all readers share: a folder's listing, and the limits."""

from raygpr.core.errors import DataError, SurveyError
from raygpr.core.file import File

MIN_SAMPLES, MAX_SAMPLES = 8, 16_384
MAX_CHANNELS = 256
MAX_OFFSET_M = 100
MAX_HEADER_BYTES = 2**20
MAX_POSITION_BYTES = 2**28


def text_of(file: File, *, max_bytes: int = 2**28) -> str:
    text = file.text(max_bytes=max_bytes)
    if "\0" in text or "\ufffd" in text:
        raise DataError(f"{file.url}: it is not UTF-8 text; save it as UTF-8")
    return text


class Folder:
    """A folder's files, found by name in any letter case."""

    def __init__(self, url: str, files: list[File]) -> None:
        self.url, self.files = url, files
        self._by_name = {file.name.casefold(): file for file in files}

    def get(self, *names: str) -> File | None:
        """The first of these that is here."""
        return next(filter(None, (self._by_name.get(name.casefold()) for name in names)), None)


def check_fields(file: File, kind: str, *fields: tuple[str, float, float, float]) -> None:
    """Each is a name, a value and its range. Few formats have a mark: their fields must fit."""
    for name, value, low, high in fields:
        if not low <= value <= high:
            raise damaged(file, kind, f"its header gives {value:g} {name}")


def damaged(file: File, kind: str, cause: str) -> SurveyError:
    return SurveyError(f"{file.url}: not {kind} file, or a damaged one ({cause}); export it again")


def read_head(file: File, n_bytes: int, kind: str) -> bytes:
    if len(head := file.read(0, n_bytes)) < n_bytes:
        raise SurveyError(
            f"{file.url}: {len(head)} bytes is too short for its header, "
            f"so it is cut short or not {kind} file; copy it again"
        )
    return head


def spacing_m(stated_m: float) -> float | None:
    """Headers hold 0, and worse, for a survey that was triggered by time."""
    return abs(stated_m) if 1e-5 <= abs(stated_m) <= 1000 else None
