"""Inventories that are written directly, so that every finding in them is known."""

import datetime

import numpy as np
import pyarrow as pa

import raygpr
from raygpr.core.kinds import KINDS, LOOK_ALIKES
from raygpr.core.schemas import COVERAGE, FAINT, FINDINGS, PICTURES, TRACK
from raygpr.inventory import Entry, Result
from raygpr.inventory.records import Run


def thing(at_m, kind="void", length_m=1.0, width_m=0.5, top_ns=3.0, **more):
    return {
        "kind": kind,
        "is_distress": kind not in LOOK_ALIKES,
        "confidence": 0.9,
        "chainage_start_m": at_m,
        "chainage_end_m": at_m + length_m,
        "offset_min_m": -width_m / 2,
        "offset_max_m": width_m / 2,
        "time_top_ns": top_ns,
        "time_bottom_ns": top_ns + 1,
        "depth_top_m": 0.06 * top_ns,
        "depth_bottom_m": 0.06 * (top_ns + 1),
    } | more


class Builder:
    def __init__(self, url):
        self.inventory, self._entries = raygpr.Inventory(url), []
        self.inventory.create()

    def add(
        self,
        things,
        year=2025,
        span_m=(0, 300),
        *,
        route="G45",
        lane=None,
        gaps=(),
        faint=(),
        model_id="m1",
        east=None,
        pictures=None,
        site=None,
        offset_m=0,
        north_m=0,
        centre_mhz=None,
    ):
        """With `east`, the road runs north from the equator at that longitude."""
        name = f"s{len(self._entries)}"
        date = year and datetime.date(year, 5, 14)
        shared = {
            "survey_id": name,
            "source": name,
            "route": route,
            "lane": lane,
            "date": date,
            "model_id": model_id,
        }
        findings = [shared | one | {"finding_id": f"{name}-{k}"} for k, one in enumerate(things)]
        track = None
        if east is not None:
            at_m = np.linspace(*span_m, int(np.ptp(span_m) / 5) + 2)
            track = pa.table(
                [at_m - at_m[0], at_m, 0 * at_m, (at_m + north_m) / 110_574, 0 * at_m + east],
                schema=TRACK,
            )
            for row in findings:
                row |= {"latitude": row["chainage_start_m"] / 110_574, "longitude": east}
        edges_m = [span_m[0], *np.ravel(gaps).tolist(), span_m[1]]
        swath = {
            "offset_min_m": offset_m - 0.5,
            "offset_max_m": offset_m + 0.5,
            "depth_top_m": 0,
            "depth_bottom_m": 1,
        }
        coverage = [
            shared
            | swath
            | {
                "chainage_start_m": edges_m[k],
                "chainage_end_m": edges_m[k + 1],
                "assessed": not k % 2,
            }
            | ({"reason": "excluded: bridge", "kinds": []} if k % 2 else {"kinds": list(KINDS)})
            for k in range(len(edges_m) - 1)
        ]
        entry = Entry(
            **{key: shared[key] for key in ("survey_id", "source", "route", "model_id")},
            **dict.fromkeys(("model_notice", "not_assessed", "cut_short")),
            key="k",
            fingerprint="",
            assessed_m=np.ptp(span_m),
            not_assessed_m=0,
            counts={},
            site=site,
            centre_mhz=centre_mhz,
            has_faint=True,
            has_track=track is not None,
        )
        drawn = [pictures | row for row in findings] if pictures else []
        tables = (
            pa.Table.from_pylist(*pair)
            for pair in ((findings, FINDINGS), (coverage, COVERAGE), (drawn, PICTURES))
        )
        result = Result(entry, *tables, None, track, pa.Table.from_pylist(list(faint), FAINT))
        self._entries.append(self.inventory.store(result))
        return self

    def network(self):
        self.inventory.add_run(Run(selected=self._entries))
        return raygpr.Network(self.inventory.url)
