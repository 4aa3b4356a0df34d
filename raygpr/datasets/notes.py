"""Group the repeated warnings of a dataset into one note each."""

from collections import defaultdict

_MAX_EXAMPLES = 3


class GroupedNotes:
    """Collects the locations that each message applies to."""

    def __init__(self) -> None:
        self._locations: dict[str, list[str]] = defaultdict(list)

    def add(self, message: str, *locations: str) -> None:
        """Record `message` for each location. With no location it has no effect."""
        if locations:
            self._locations[message].extend(locations)

    def format_lines(self) -> list[str]:
        """Return one line for each message, with its count and its first locations."""
        lines = []
        for message, locations in self._locations.items():
            examples = locations[:_MAX_EXAMPLES] + ["..."] * (len(locations) > _MAX_EXAMPLES)
            lines.append(f"{message}: {len(locations):,} ({'; '.join(examples)})")
        return lines
