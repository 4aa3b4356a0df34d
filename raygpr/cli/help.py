"""The layout of `--help`: plain text, with options in groups and an example."""

from collections import defaultdict
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from raygpr.core.run_log import show_log

_common_app = typer.Typer(add_completion=False)
_VERBOSE = typer.Option(
    "--verbose",
    expose_value=False,
    callback=lambda is_set: show_log() if is_set else None,
    help="Show the log, with tracebacks.",
)


@_common_app.command()
def _declare_common_options(verbose: Annotated[bool, _VERBOSE] = False) -> None:
    """Every command takes these."""


_COMMON_OPTIONS = typer.main.get_command(_common_app).params


class CommandList(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        """Wrap each summary. Typer would truncate it."""
        rows = [(name, command.help or "") for name, command in self.commands.items()]
        with formatter.section("Commands"):
            formatter.write_dl(rows)


class Command(TyperCommand):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.params += _COMMON_OPTIONS

    def format_options(self, ctx: Any, formatter: Any) -> None:
        """Group the options by their `rich_help_panel`."""
        sections: dict[str, list[tuple[str, str]]] = defaultdict(list, Arguments=[], Options=[])
        for parameter in self.get_params(ctx):
            if record := parameter.get_help_record(ctx):
                default = "Arguments" if parameter.param_type_name == "argument" else "Options"
                sections[getattr(parameter, "rich_help_panel", None) or default].append(record)
        for title, records in sections.items():
            if records:
                with formatter.section(title):
                    formatter.write_dl(records)

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        """The epilog is an example command, which must stay on one line."""
        with formatter.section("Example"):
            formatter.write(f"  {self.epilog}\n")
