"""The two simulations of the 1D-CNN paper, each with the paper's random split of its traces."""

import numpy as np

from raygpr.core.storage import write_bytes
from raygpr.simulate.draws import Draws
from raygpr.simulate.fullwave.recording import defect, in_counts, write_line
from raygpr.simulate.fullwave.section import AIR, Section
from raygpr.simulate.fullwave.solver import Shots, Solver, npy_bytes
from raygpr.simulate.writing import SIMULATED_MARK

_N_TRACES, _DX_M, _WINDOW_NS = 281, 0.01, 40.0
# The paper's label, our kind, the first of its 30 traces, and the depth of its top.
_DEFECTS = (
    ("void", "void", 45, 0.1),
    ("disengaging", "debonding", 125, 0.3),
    ("no compactness", "segregation", 205, 0.1),
)


def write_paper_line(out: str, solver: Solver) -> None:
    """281 traces at 900 MHz over three defects: a survey, and its traces in class folders."""
    section = Section(2.8, depth_m=1.1, air_m=0.1, cell_m=0.005, absorbing_cells=10)
    section.layer(0, section.material(6, 0.001))
    section.layer(0.3, section.material(16, 0.005))
    labels, defects = np.full(_N_TRACES, "normal", object), []
    for label, kind, first, top_m in _DEFECTS:
        box_m = ((first - 0.5) * _DX_M, (first + 29.5) * _DX_M, top_m, top_m + 0.1)
        if kind == "segregation":
            section.pockets(Draws(0), box_m, 0.4, AIR)
        else:
            section.box(*box_m, AIR)
        labels[first : first + 30] = label
        defects.append(defect(kind, box_m))
    runs = [
        section.shots(
            range(first, min(first + 10, _N_TRACES)),
            dx_m=_DX_M,
            centre_ghz=0.9,
            height_m=0,
            apart_m=0.01,
            window_ns=_WINDOW_NS,
            n_samples=512,
        )
        for first in range(0, _N_TRACES, 10)
    ]
    traces = np.concatenate(list(solver(runs)))
    write_line(
        f"{out}/survey",
        traces,
        defects,
        route="simulated-paper-line",
        dx_m=_DX_M,
        window_ns=_WINDOW_NS,
        permittivity=6,
    )
    _write_split(f"{out}/traces", in_counts(traces), labels, 200)


def write_paper_cavity(out: str, solver: Solver) -> None:
    """20 channels of 30 traces, 4 mm apart, centred over a cavity of 60 x 40 x 10 mm.

    The scene has two mirror planes, so a quarter of the shots gives them all.
    """
    runs = [
        Shots(
            (
                "domain: 0.164 0.124 0.124",
                "dx_dy_dz: 0.002 0.002 0.002",
                "time_window: 780",
                "pml_cells: 6",
                "material: 6 0.001 1 0 concrete",
                "box: 0 0 0 0.164 0.124 0.098 concrete",
                "box: 0.052 0.042 0.034 0.112 0.082 0.044 free_space",
                "waveform: ricker 1 1.5e9 pulse",
                # Ex lies half a cell past its node, so the pair's middle starts 2 mm off centre.
                f"hertzian_dipole: x 0.078 {0.064 + 0.004 * channel:.3f} 0.098 pulse",
                f"rx: 0.088 {0.064 + 0.004 * channel:.3f} 0.098 receiver Ex",
                "src_steps: 0.004 0 0",
                "rx_steps: 0.004 0 0",
            ),
            n_shots=15,
            n_samples=780,
        )
        for channel in range(10)
    ]
    quarter = np.array(list(solver(runs)))
    across, along = np.abs(np.mgrid[-9.5:10, -14.5:15]).reshape(2, -1)
    traces = quarter[across.astype(int), along.astype(int)]
    labels = np.where((4 * across < 20) & (4 * along < 30), "cavity", "normal")
    _write_split(f"{out}/traces", traces, labels, 300)


def _write_split(out: str, traces: np.ndarray, labels: np.ndarray, n_train: int) -> None:
    write_bytes(f"{out}/simulated.txt", f"{SIMULATED_MARK}\n".encode())
    for rank, number in enumerate(Draws(0).rng.permutation(len(traces))):
        split = "train" if rank < n_train else "test"
        write_bytes(f"{out}/{split}/{labels[number]}/{number}.npy", npy_bytes(traces[number]))
