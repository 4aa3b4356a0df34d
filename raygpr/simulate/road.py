"""A whole simulated survey: what is in the road, and what the array records over it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pyarrow as pa
from scipy.ndimage import uniform_filter1d

from raygpr.core.errors import RaygprError
from raygpr.core.kinds import DISTRESS
from raygpr.core.schemas import TRUTH
from raygpr.core.site import Site
from raygpr.core.survey import Survey
from raygpr.simulate import distress, look_alikes
from raygpr.simulate.antenna import WAVELETS, draw_antenna
from raygpr.simulate.bodies import Body
from raygpr.simulate.clutter import Recorder, SoundRoad
from raygpr.simulate.draws import Draws
from raygpr.simulate.pavement import STRUCTURES, Given, Pavement
from raygpr.simulate.scattering import MAX_APERTURE_M, SAMPLES_PER_PERIOD, Medium

MIN_LENGTH_M, MAX_LENGTH_M = 1.5, 200_000.0
# Every fourth defect is scaled to peak this far above the clutter at its depth. All else keeps
# its physical strength, unless that is below `CLEAR_DB`.
FAINT_DB = (6.0, 12.0)
CLEAR_DB = (12.0, 18.0)
_BLOCK_M = 100.0
_GAP_M = 0.8


@dataclass(frozen=True)
class Scene:
    """What to simulate. Whatever is not given is drawn from the seed."""

    length_m: float = 1000.0
    seed: int = 0
    defects_per_km: float = 50.0
    look_alikes_per_km: float = 24.0
    structure: str | None = None
    wavelet: str | None = None
    # Fields of `Antenna` to fix.
    antenna: dict[str, Any] = field(default_factory=dict)
    # These take the place of the structure's.
    layers: Given = ()
    # Whether all echoes keep their physical strength, however faint.
    physical: bool = False


@dataclass(frozen=True)
class Placed:
    body: Body
    extent_m: tuple[float, float, float, float]
    faint: bool = False
    # None draws it.
    contrast_db: float | None = None


class Road:
    """A scene, drawn. `blocks` yields its recording and fills in `truth` as it goes."""

    def __init__(self, scene: Scene) -> None:
        if not MIN_LENGTH_M <= scene.length_m <= MAX_LENGTH_M:
            raise RaygprError(
                f"cannot simulate {scene.length_m:g} m: give {MIN_LENGTH_M:g} to "
                f"{MAX_LENGTH_M:,.0f} m"
            )
        self.scene = scene
        draws = Draws(scene.seed, 0)
        structure, wavelet = draws.pick(STRUCTURES), draws.pick(WAVELETS)
        self.pavement = Pavement(draws, scene.structure or structure, scene.length_m, scene.layers)
        antenna = draw_antenna(
            draws,
            wavelet=scene.wavelet or wavelet,
            subgrade_ns=self.pavement.subgrade_ns,
            length_m=scene.length_m,
        )
        self.antenna = antenna = replace(antenna, **scene.antenna)
        self.n_traces = round(scene.length_m / antenna.dx_m)
        self.lead_traces = antenna.stagger_traces * (np.arange(antenna.n_channels) % 2)
        self.medium = Medium(draws, antenna, self.pavement, Draws(scene.seed, 12))
        self._sound = SoundRoad(draws, self.medium, scene.length_m)
        self._recorder = Recorder(draws, self.medium)
        reinforced = self.pavement.structure == "reinforced" or (
            self.pavement.structure == "deck" and draws.chance(0.8)
        )
        self._mat = look_alikes.Mat.draw(draws, self.medium) if reinforced else None
        # All channels pass over this stretch.
        self._start_m, self._end_m = (
            antenna.stagger_traces * antenna.dx_m,
            self.n_traces * antenna.dx_m,
        )
        self.placed = self._place(Draws(scene.seed, 1))
        self.noise_stream = 2
        self._truth: list[dict[str, Any]] = []

    @property
    def truth(self) -> pa.Table:
        return pa.Table.from_pylist(self._truth, TRUTH).sort_by("chainage_start_m")

    def survey(self) -> Survey:
        """Record the whole road into memory."""
        antenna, counts = self.antenna, np.concatenate(list(self.blocks()))
        return Survey(
            url=f"simulated:{self.scene.seed}",
            format="simulated",
            reader=lambda start, stop: counts[start:stop].astype(np.float32),
            n_traces=self.n_traces,
            n_samples=antenna.n_samples,
            dt_ns=antenna.window_ns / antenna.n_samples,
            dx_m=antenna.dx_m,
            offsets_m=tuple(antenna.offsets_m.tolist()),
            leads_m=tuple((self.lead_traces * antenna.dx_m).tolist()),
            site=Site(permittivity=self.pavement.permittivity),
        )

    def blocks(self) -> Iterator[np.ndarray]:
        """The recording as int16 (trace, channel, sample), about 100 m at a time."""
        stagger = self.antenna.stagger_traces
        waiting = np.empty((0, self.antenna.n_channels, self.antenna.n_samples), "<i2")
        for echoes in self._echoes(self.n_traces + stagger):
            counts = np.concatenate([waiting, self._recorder.counts(echoes)])
            n_ready = len(counts) - stagger
            ready, waiting = counts[:n_ready].copy(), counts[n_ready:]
            ready[:, 1::2] = counts[stagger:, 1::2]
            yield ready

    def _place(self, draws: Draws) -> list[Placed]:
        medium, scene = self.medium, self.scene
        span_m, half_swath_m = self._end_m - self._start_m, self.antenna.half_swath_m
        placed: list[Placed] = []
        # Which 0.1 m of the road are free.
        free = np.zeros(int(10 * self._end_m) + 20, bool)
        free[int(10 * self._start_m) + 1 : int(10 * self._end_m) - 1] = True

        def add(body: Body, *, gap_m: float, faint: bool = False) -> bool:
            extent_m = body.extent_m(half_swath_m)
            if (
                extent_m is None
                or extent_m[0] < 0
                or not free[int(10 * extent_m[0]) : int(10 * extent_m[1]) + 1].all()
            ):
                return False
            if gap_m:
                free[
                    max(0, int(10 * (extent_m[0] - gap_m))) : int(10 * (extent_m[1] + gap_m)) + 1
                ] = False
            placed.append(Placed(body, extent_m, faint))
            return True

        if self.pavement.structure in ("jointed", "composite"):
            for joint in look_alikes.joints(draws, medium, self._end_m):
                add(joint, gap_m=0)
        joints_m = np.array([-np.inf, *(sum(joint.extent_m[:2]) / 2 for joint in placed)])

        others = (
            ("manhole", "pipe") if self._mat else ("manhole", "manhole", "pipe", "pipe", "rebar")
        )
        n_defects, n_others = (
            int(rate * scene.length_m / 1000 + draws.even(0, 1))
            for rate in (scene.defects_per_km, scene.look_alikes_per_km)
        )
        first_faint = draws.rng.integers(4)
        wanted = [(draws.pick(DISTRESS), (k + first_faint) % 4 == 0) for k in range(n_defects)]
        wanted += [(draws.pick(others), False) for _ in range(n_others)]
        makers = distress.MAKERS | look_alikes.MAKERS
        for k in draws.rng.permutation(len(wanted)):
            kind, faint = wanted[k]
            for _ in range(20):
                x_m = draws.even(self._start_m, self._end_m)
                y_m = draws.even(-1, 1) * (half_swath_m - self.antenna.pitch_m)
                if not free[int(10 * x_m)] or (
                    kind == "crack" and np.abs(joints_m - x_m).min() < _GAP_M
                ):
                    continue
                if add(
                    makers[kind](draws, medium, x_m, y_m, max(0.65, 0.45 * span_m)),
                    gap_m=_GAP_M,
                    faint=faint,
                ):
                    break
        return sorted(placed, key=lambda one: one.extent_m[0])

    def _echoes(self, n_traces: int) -> Iterator[np.ndarray]:
        medium, dx_m = self.medium, self.antenna.dx_m
        draws, half_swath_m = Draws(self.scene.seed, self.noise_stream), self.antenna.half_swath_m
        self._truth = []
        ahead = deque(self.placed)
        unfinished: list[tuple[range, np.ndarray]] = []
        edges = np.linspace(0, n_traces, max(1, round(n_traces * dx_m / _BLOCK_M)) + 1).astype(int)
        for block in map(range, edges[:-1], edges[1:], strict=True):
            echoes = self._sound.echoes(draws, block)
            if self._mat:
                self._add_mat(self._mat, block, echoes)
            clutter = _clutter(echoes)
            while ahead and (ahead[0].extent_m[0] - MAX_APERTURE_M) / dx_m < block.stop:
                unfinished.append(self.patch(draws, ahead.popleft(), clutter, n_traces))
            for traces, patch in unfinished:
                start, stop = max(traces.start, block.start), min(traces.stop, block.stop)
                echoes[start - block.start : stop - block.start] += patch[
                    start - traces.start : stop - traces.start
                ]
            unfinished = [
                (traces, patch) for traces, patch in unfinished if traces.stop > block.stop
            ]
            yield echoes
        if self._mat:
            steel = self._mat.between(medium, 0, 1)
            self._list(
                Placed(steel, (self._start_m, self._end_m, -half_swath_m, half_swath_m)),
                0.0,
                None,
                None,
            )

    def _add_mat(self, mat: look_alikes.Mat, block: range, echoes: np.ndarray) -> None:
        """Continuous steel counts as clutter. It is rendered in pieces, to bound memory."""
        dx_m, step = self.antenna.dx_m, 256
        for first in range(0, len(block), step):
            piece = block[first : first + step]
            steel = mat.between(
                self.medium,
                piece.start * dx_m - MAX_APERTURE_M,
                piece.stop * dx_m + MAX_APERTURE_M,
            )
            echoes[first : first + step] += steel.echoes(self.medium, piece)

    def patch(
        self, draws: Draws, one: Placed, clutter: np.ndarray, n_traces: int
    ) -> tuple[range, np.ndarray]:
        """A body's echoes at its contrast, and the traces that hear them. It joins the truth."""
        first, last = (
            np.add(one.extent_m[:2], (-MAX_APERTURE_M, MAX_APERTURE_M)) / self.antenna.dx_m
        )
        traces = range(max(int(first), 0), min(int(last) + 1, n_traces))
        patch = one.body.echoes(self.medium, traces)
        peaks = np.abs(patch).max(axis=(0, 1))
        natural_db = 20 * np.log10(max(peaks.max(), 1e-12) / clutter[peaks.argmax()])
        contrast_db = one.contrast_db or (
            draws.even(*FAINT_DB) if one.faint else max(natural_db, draws.even(*CLEAR_DB))
        )
        contrast_db = natural_db if self.scene.physical else contrast_db
        scale = np.float32(10 ** ((contrast_db - natural_db) / 20))
        seen = (scale * peaks > 4 * clutter) & (peaks > 0.15 * peaks.max())
        seen[peaks.argmax()] = True
        x_m, y_m = sum(one.extent_m[:2]) / 2, sum(one.extent_m[2:]) / 2
        self._list(one, x_m, contrast_db, self.medium.time_ns[seen][-1], y_m)
        return traces, patch * scale

    def _list(
        self,
        one: Placed,
        x_m: float,
        contrast_db: float | None,
        echo_end_ns: float | None,
        y_m: float = 0.0,
    ) -> None:
        body = one.body
        top_ns = self.pavement.time_ns(body.depth_top_m, x_m, y_m)
        extent = ("chainage_start_m", "chainage_end_m", "offset_min_m", "offset_max_m")
        self._truth.append(
            {
                "kind": body.kind,
                **dict(zip(extent, one.extent_m, strict=True)),
                "depth_top_m": body.depth_top_m,
                "depth_bottom_m": body.depth_bottom_m,
                "time_top_ns": top_ns,
                "time_bottom_ns": self.pavement.time_ns(body.depth_bottom_m, x_m, y_m),
                "echo_end_ns": top_ns + self.antenna.period_ns
                if echo_end_ns is None
                else echo_end_ns,
                "contrast_db": contrast_db,
                "wet": body.wet,
            }
        )


def _clutter(echoes: np.ndarray) -> np.ndarray:
    """At each time, over one period, the RMS of what varies along the road."""
    sample = echoes[:: max(1, len(echoes) // 200)]
    power = np.square(sample - sample.mean(axis=0)).mean(axis=(0, 1), dtype=np.float64)
    return np.sqrt(uniform_filter1d(power, SAMPLES_PER_PERIOD + 1).clip(1e-14))
