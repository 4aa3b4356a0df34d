"""How a run went."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from raygpr.core.errors import Failure, RaygprError
from raygpr.core.kinds import LOOK_ALIKES
from raygpr.core.redaction import redact_text, redact_url
from raygpr.core.run_log import LOGGER
from raygpr.inventory import Entry


@dataclass(frozen=True)
class Due:
    """A survey that needs scoring."""

    source: str
    length_m: float
    reason: str


@dataclass(frozen=True)
class Change:
    """A replaced recording, or a changed item of a survey's metadata."""

    source: str
    survey_id: str
    field: str
    old: Any
    new: Any


@dataclass
class Summary:
    """`failures` and `warnings` hold one line each, which begins with its source."""

    inventory_url: str = ""
    # The results of this run's sources, and those among them that it computed.
    entries: list[Entry] = field(default_factory=list)
    scored: list[Entry] = field(default_factory=list)
    due: list[Due] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    # Failures of earlier runs that are still open, and that this run did not repeat.
    earlier_failures: list[Failure] = field(default_factory=list)
    # Sources whose failures are not reported, and the count of sources skipped as withdrawn.
    withdrawn_sources: set[str] = field(default_factory=set)
    n_withdrawn: int = 0
    # Every source that failed, withdrawn or not.
    failed_sources: set[str] = field(default_factory=set)
    engine: str = "local"
    dry_run: bool = False
    seconds: float = 0.0
    report_url: str | None = None
    summary_url: str | None = None
    log_url: str | None = None
    # Whether each failure concerns this run alone.
    _is_transient: dict[Failure, bool] = field(default_factory=dict, repr=False)

    def add_error(self, source: str, error: RaygprError, *, is_transient: bool = False) -> None:
        message = redact_text(str(error).replace(source, redact_url(source)))
        self.add_failure(
            Failure(redact_url(source), error.code, message), is_transient=is_transient
        )
        if error.traceback_text:
            LOGGER.error("%s", error.traceback_text.rstrip())

    def add_failure(self, failure: Failure, *, is_transient: bool = False) -> None:
        """A transient failure is found again from the inventory or the call, and is not stored."""
        self.failed_sources.add(failure.source)
        if failure.source in self.withdrawn_sources:
            self.n_withdrawn += 1
        elif failure not in self._is_transient:
            self._is_transient[failure] = is_transient
            LOGGER.error("[%s] %s", failure.code, failure.message)

    def add_changes(self, changes: list[Change]) -> None:
        """Record one recording's changes, and describe them in one warning."""
        self.changes += changes
        if changes:
            values = (f"{change.field} {change.old!r} -> {change.new!r}" for change in changes)
            self.warnings.append(f"{changes[0].source}: changed: {'; '.join(values)}")

    @property
    def failure_records(self) -> list[Failure]:
        return list(self._is_transient)

    @property
    def lasting_failures(self) -> list[Failure]:
        return [failure for failure, is_transient in self._is_transient.items() if not is_transient]

    @property
    def failures(self) -> list[str]:
        return [failure.message for failure in self._is_transient]

    @property
    def n_reused(self) -> int:
        return len(self.entries) - len(self.scored)

    @property
    def counts(self) -> Counter[str]:
        return count_kinds(self.entries)

    @property
    def not_assessed(self) -> list[str]:
        return [f"{one.source}: {one.not_assessed}" for one in self.entries if one.not_assessed]

    def as_dict(self) -> dict[str, Any]:
        """docs/nightly.md describes it."""
        scored, seconds = _totals(self.scored), max(self.seconds, 1e-3)
        return {
            "dry_run": self.dry_run,
            "engine": self.engine,
            "seconds": round(self.seconds, 2),
            "km_per_hour": round(3600 * scored["km_assessed"] / seconds, 1),
            "images_per_second": round(scored["n_images"] / seconds, 1),
            "n_already_done": self.n_reused,
            "n_withdrawn": self.n_withdrawn,
            "scored": scored,
            "all": _totals(self.entries),
            "due": list(map(vars, self.due)),
            "not_assessed": [
                {"source": entry.source, "cause": entry.not_assessed}
                for entry in self.entries
                if entry.not_assessed
            ],
            "failures": list(map(_describe_failure, self.failure_records)),
            "earlier_failures": list(map(_describe_failure, self.earlier_failures)),
            "changes": list(map(vars, self.changes)),
            "warnings": self.warnings,
            "model_notices": sorted({one.model_notice for one in self.entries if one.model_notice}),
            "inventory": self.inventory_url,
            "report": self.report_url,
            "log": self.log_url,
        }


def _describe_failure(failure: Failure) -> dict[str, str]:
    return {"source": failure.source, "code": failure.code, "cause": failure.cause}


def count_kinds(entries: list[Entry]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for entry in entries:
        counts.update(entry.counts)
    return counts


def _totals(entries: list[Entry]) -> dict[str, Any]:
    counts = count_kinds(entries).most_common()
    return {
        "n_surveys": len(entries),
        "n_images": sum(entry.n_images for entry in entries),
        "km_assessed": round(sum(entry.assessed_m for entry in entries) / 1000, 4),
        "km_not_assessed": round(sum(entry.not_assessed_m for entry in entries) / 1000, 4),
        "km_lacking_depths": round(sum(entry.lacking_depths_m for entry in entries) / 1000, 4),
        "km_unfamiliar": round(sum(entry.unfamiliar_m for entry in entries) / 1000, 4),
        "distress": {kind: n for kind, n in counts if kind not in LOOK_ALIKES},
        "look_alikes": {kind: n for kind, n in counts if kind in LOOK_ALIKES},
    }
