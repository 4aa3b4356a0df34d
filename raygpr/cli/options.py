"""Choices that several commands share."""

from enum import StrEnum
from typing import Annotated

import typer

from raygpr.core.places import parse_chainage

# A heading of `--help`.
COMPUTE = "Compute"


class EngineName(StrEnum):
    auto = "auto"
    local = "local"
    ray = "ray"


class RuntimeName(StrEnum):
    auto = "auto"
    openvino = "openvino"
    openvino_f32 = "openvino-f32"
    torch = "torch"
    cuda = "cuda"


RuntimeChoice = Annotated[
    RuntimeName,
    typer.Option(help="auto is CUDA if there is one, else OpenVINO.", rich_help_panel=COMPUTE),
]
ModelFolders = Annotated[
    list[str] | None, typer.Option(help="A model folder; the starter fills the stages not given.")
]
Chainage = Annotated[
    float | None,
    typer.Option(
        parser=parse_chainage,
        metavar="CHAINAGE",
        help="12345.0, K12+345 or '7.67 mi'.",
        rich_help_panel="Filters",
    ),
]
