"""Text headers of `KEY: value` lines."""

from raygpr.core.dates import FileDate
from raygpr.core.errors import SurveyError
from raygpr.core.file import File
from raygpr.formats.files import MAX_HEADER_BYTES, Folder


class Header:
    def __init__(self, data: File, folder: Folder, suffix: str, separator: str = ":") -> None:
        if (file := folder.get(data.stem + suffix)) is None:
            raise SurveyError(
                f"{data.url}: its {suffix} header is missing; put it in the same folder"
            )
        self.url = file.url
        text = file.text(max_bytes=MAX_HEADER_BYTES).replace("\0", "")
        self.lines = [line.strip() for line in text.splitlines() if line.strip()]
        lines = [line.partition(separator) for line in self.lines]
        # Remarks may follow the keys and repeat them, so the first counts.
        self.values = {
            " ".join(key.upper().split()): value.strip() for key, _, value in lines[::-1]
        }

    def fault(self, cause: str) -> SurveyError:
        return SurveyError(f"{self.url}: {cause}; correct the header or export the survey again")

    def numbers(
        self, key: str, count: int, low: float, high: float, default: float | None = None
    ) -> tuple[float, ...]:
        text = self.values.get(key)
        if not text:
            if default is None:
                raise self.fault(f"it has no {key}, so it is damaged or not a radar's header")
            return (default,) * count
        try:
            # Headers written under some locales have decimal commas.
            numbers = tuple(
                float(word.rstrip(",").replace(",", ".")) for word in text.replace(";", " ").split()
            )
        except ValueError:
            numbers = ()
        if len(numbers) != count or not all(low <= number <= high for number in numbers):
            wanted = "a number" if count == 1 else f"{count} numbers"
            raise self.fault(
                f"{key} is {text[:60]!r}, and should be {wanted} from {low:g} to {high:g}"
            )
        return numbers

    def number(self, key: str, low: float, high: float, default: float | None = None) -> float:
        return self.numbers(key, 1, low, high, default)[0]

    def is_time_triggered(self, key: str) -> bool:
        """Test whether the trigger that `key` names is a timer, so that any spacing is nominal."""
        return self.values.get(key, "").lower().startswith(("time", "free", "continuous"))

    def get_date(self) -> FileDate:
        return FileDate(self.url, self.values.get("DATE", ""))
