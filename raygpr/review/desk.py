"""What to review next, and the storing of each decision."""

import threading
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pyarrow as pa

from raygpr.core.kinds import KINDS, LOOK_ALIKES
from raygpr.formats.identity import digest
from raygpr.inventory.decisions import Decision, Verdict
from raygpr.network import Filter, Network
from raygpr.network.history import GONE
from raygpr.network.reviewed import boxes_in_survey
from raygpr.report.cards import Pictures
from raygpr.review.saving import save_decision
from raygpr.service.refusal import RefusalError

_QUEUE_LENGTH = 200


@dataclass(frozen=True)
class Case:
    """A finding as it stands."""

    survey: int
    table: pa.Table
    decisions: list[Decision]

    @property
    def row(self) -> dict[str, Any]:
        return self.table.to_pylist()[0]


class Desk:
    def __init__(self, network: Network, where: Filter) -> None:
        self.network, self.lock = network, threading.RLock()
        self.pictures = Pictures(network)
        self._surveys = {one.entry.survey_id: k for k, one in enumerate(network.passes)}
        defects = network.defects()
        where.check(defects, network.coverage())
        self.kinds = list(dict.fromkeys([*KINDS, *defects["kind"].unique().to_pylist()]))
        # A defect is reviewed once, in its latest sighting.
        defects = defects.filter(where.fits(defects) & ~Filter(status=[GONE]).fits(defects))
        ordered = defects.sort_by([("is_distress", "descending"), ("confidence", "ascending")])
        self._by_doubt = list(
            zip(*(ordered[name].to_pylist() for name in ("survey_id", "finding_id")), strict=True)
        )
        # Those that a decision of another year, or on another pass, has settled.
        self._settled = (
            set(ordered.filter(ordered["review"].is_valid())["finding_id"].to_pylist())
            - self._decided().keys()
        )

    def _decided(self) -> dict[str, Case]:
        cases = {}
        for k in range(len(self.network.passes)):
            if self.network.decided(k):
                found = self.network.reviewed(k)
                for row, own in found.decisions.items():
                    table = found.table.slice(row, 1)
                    cases[table["finding_id"][0].as_py()] = Case(k, table, own)
        return cases

    @cached_property
    def _at_random(self) -> list[tuple[str, str]]:
        """Every distress finding, whatever the filter, in one order for all reviewers."""
        pairs = [
            (one.entry.survey_id, name)
            for one in self.network.passes
            for name in one.findings.filter(one.findings["is_distress"])["finding_id"].to_pylist()
        ]
        return sorted(pairs, key=lambda pair: digest(pair[1]))

    def queue(self, *, sampled: bool) -> dict[str, Any]:
        """A random sample takes findings that were reviewed for doubt too, or it would flatter."""
        self.network.refresh()
        cases = self._decided()
        reviews = {name: case.table["review"][0].as_py() for name, case in cases.items()}
        if sampled:
            done = {
                name
                for name, case in cases.items()
                if reviews[name]
                and any(one.sampled and one.finding_id == name for one in case.decisions)
            }
            waiting = [pair for pair in self._at_random if pair[1] not in done]
        else:
            waiting = [
                (case.row["survey_id"], name)
                for name, case in cases.items()
                if reviews[name] == "disputed"
            ]
            waiting += [
                pair
                for pair in self._by_doubt
                if not reviews.get(pair[1]) and pair[1] not in self._settled
            ]
        return {"findings": waiting[:_QUEUE_LENGTH], "n_waiting": len(waiting)}

    def survey(self, survey_id: str) -> int:
        if survey_id not in self._surveys:
            raise RefusalError(404, "there is no such survey; load the page again")
        return self._surveys[survey_id]

    def case(self, survey_id: str, finding_id: str) -> Case:
        self.network.refresh()
        found = self.network.reviewed(k := self.survey(survey_id))
        if (row := found.table["finding_id"].index(finding_id).as_py()) < 0:
            raise RefusalError(404, "that finding is no longer listed; go on to the next")
        return Case(k, found.table.slice(row, 1), found.decisions.get(row, []))

    def decide(
        self,
        case: Case,
        verdict: Verdict,
        kind: str | None,
        *,
        seen: list[str],
        sampled: bool,
        reviewer: str,
    ) -> None:
        """Refuses if a decision has come that the reviewer has not seen."""
        if unseen := [one for one in case.decisions if one.id not in seen]:
            last = unseen[-1]
            raise RefusalError(
                409,
                f"Not saved: {last.reviewer} has just {last.verdict} it. Decide again to overrule.",
            )
        row, one = case.row, self.network.passes[case.survey]
        decided: dict[str, Any] = {
            "reviewer": reviewer,
            "verdict": verdict,
            "kind": self.known(kind or row["kind"]),
            "replaces": [old.id for old in case.decisions],
        }
        if row["model_kind"] is None:  # it was added by a reviewer, or found by an earlier model
            earlier = case.decisions[-1].model_dump(exclude={"id", "decided"})
            save_decision(one, self.network.decisions, Decision(**earlier | decided))
            return
        was_sampled = any(
            old.sampled and old.finding_id == row["finding_id"] for old in case.decisions
        )
        is_loose = bool(one.entry.n_loose_images)
        save_decision(
            one,
            self.network.decisions,
            Decision(
                **decided,
                sampled=(sampled or was_sampled) and row["model_kind"] not in LOOK_ALIKES,
                survey_id=one.entry.survey_id,
                source=one.entry.source,
                finding_id=row["finding_id"],
                key=one.entry.key,
                model_id=one.entry.model_id,
                model_kind=row["model_kind"],
                box=boxes_in_survey(one, case.table)[0].round(3).tolist(),
                image=row["image"].rpartition("/")[2] if is_loose else None,
                times_ns=None if is_loose else (row["time_top_ns"], row["time_bottom_ns"]),
            ),
        )

    def known(self, kind: str) -> str:
        if kind not in self.kinds:
            raise RefusalError(422, f"there is no kind {kind[:40]!r}; give {', '.join(self.kinds)}")
        return kind
