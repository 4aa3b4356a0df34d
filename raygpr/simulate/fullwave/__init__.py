"""Full-wave simulation with gprMax, which is under the GPL and is only ever run as a program."""

from raygpr.simulate.fullwave.paper import write_paper_cavity, write_paper_line
from raygpr.simulate.fullwave.responses import write_responses
from raygpr.simulate.fullwave.scenes import write_scenes
from raygpr.simulate.fullwave.solver import Solver

__all__ = ["Solver", "write_paper_cavity", "write_paper_line", "write_responses", "write_scenes"]
