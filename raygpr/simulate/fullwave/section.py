"""A two-dimensional cut through a pavement, as gprMax commands."""

from dataclasses import dataclass, field

from raygpr.simulate.draws import Draws
from raygpr.simulate.fullwave.solver import Shots

AIR, METAL = "free_space", "pec"


@dataclass
class Section:
    """Places are metres along the line from its first trace, and below the surface."""

    length_m: float
    depth_m: float
    air_m: float
    cell_m: float
    absorbing_cells: int
    commands: list[str] = field(default_factory=list)

    @property
    def margin_m(self) -> float:
        """Road beyond each end of the line, which holds the absorbing boundary."""
        return (self.absorbing_cells + 10) * self.cell_m

    def material(self, permittivity: float, siemens_per_m: float) -> str:
        name = f"m{len(self.commands)}"
        self.commands.append(f"material: {permittivity:.3f} {siemens_per_m:.5f} 1 0 {name}")
        return name

    def layer(self, top_m: float, material: str) -> None:
        self.box(-self.margin_m, self.length_m + self.margin_m, top_m, self.depth_m, material)

    def box(self, start_m: float, end_m: float, top_m: float, bottom_m: float, fill: str) -> None:
        corners = self._place(start_m, bottom_m), self._place(end_m, top_m)
        self.commands.append(f"box: 0 {corners[0]} {self.cell_m:.6f} {corners[1]} {fill}")

    def disc(self, along_m: float, depth_m: float, radius_m: float, fill: str) -> None:
        centre = self._place(along_m, depth_m)
        self.commands.append(
            f"cylinder: 0 {centre} {self.cell_m:.6f} {centre} {radius_m:.6f} {fill}"
        )

    def pockets(
        self, draws: Draws, box_m: tuple[float, float, float, float], share: float, fill: str
    ) -> None:
        """Fill about `share` of a box with pockets one to three cells a side."""
        start_m, end_m, top_m, bottom_m = box_m
        for _ in range(round(share * (end_m - start_m) * (bottom_m - top_m) / self.cell_m**2 / 4)):
            long_m, high_m = self.cell_m * draws.rng.integers(1, 4, 2)
            along_m = draws.even(start_m, end_m - long_m)
            depth_m = draws.even(top_m, bottom_m - high_m)
            self.box(along_m, along_m + long_m, depth_m, depth_m + high_m, fill)

    def shots(
        self,
        traces: range,
        *,
        dx_m: float,
        centre_ghz: float,
        height_m: float,
        apart_m: float,
        window_ns: float,
        n_samples: int,
    ) -> Shots:
        """A Ricker line source and its receiver, `apart_m` apart about each trace."""
        cell, cells, first_m = f"{self.cell_m:.6f}", self.absorbing_cells, traces.start * dx_m
        commands = (
            f"domain: {cell} {self._place(self.length_m + self.margin_m, -self.air_m)}",
            f"dx_dy_dz: {cell} {cell} {cell}",
            f"time_window: {window_ns:.4f}e-9",
            f"pml_cells: 0 {cells} {cells} 0 {cells} {cells}",
            f"waveform: ricker 1 {centre_ghz:.4f}e9 pulse",
            f"hertzian_dipole: x 0 {self._place(first_m - apart_m / 2, -height_m)} pulse",
            f"rx: 0 {self._place(first_m + apart_m / 2, -height_m)} receiver Ex",
            f"src_steps: 0 0 {dx_m}",
            f"rx_steps: 0 0 {dx_m}",
            *self.commands,
        )
        return Shots(commands, len(traces), n_samples)

    def _place(self, along_m: float, depth_m: float) -> str:
        """gprMax's y, which points up, and z. Its loops run fastest along z."""
        lengths_m = self.depth_m - depth_m, self.margin_m + along_m
        return " ".join(f"{round(one / self.cell_m + 1e-6) * self.cell_m:.6f}" for one in lengths_m)
