"""Errors that are shown to users as one line, and their stored records."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Failure:
    """Why one source was not scored, or not in full. docs/nightly.md lists the codes."""

    source: str
    code: str
    # The whole line for the user. It starts with the source, or with the file at fault.
    message: str

    @property
    def cause(self) -> str:
        return self.message.removeprefix(f"{self.source}: ")


class IncompleteCoverageWarning(UserWarning):
    """Part of a survey was not assessed, so the absence of findings there means nothing."""


class RaygprError(Exception):
    """A fault that the user can mend. The message names the file, the cause and the next step."""

    code = "error"
    # Of the unexpected exception that this one stands for, which may be another process's.
    traceback_text: str | None = None


class SurveyError(RaygprError):
    """A survey's files are missing, damaged or of another format."""

    code = "unreadable"


class SourceNotFoundError(SurveyError):
    """A source cannot be listed, or holds no survey."""

    code = "not_found"


class MetadataError(SurveyError):
    """A survey's survey.toml, log row or road files cannot be used."""

    code = "invalid_metadata"


class NotAssessedError(RaygprError):
    """A survey opens, but cannot be searched. The message is the reason kept in coverage."""

    code = "not_assessed"


class UsageError(RaygprError):
    """A call asks for something that does not exist."""

    code = "usage"


class ModelError(UsageError):
    """A model folder is missing, damaged or unfit for the job."""

    code = "model"


class InventoryError(RaygprError):
    """An inventory cannot be read or written."""

    code = "inventory"


class OutageError(RaygprError):
    """A store stopped answering. It ends the run, since every other survey would fail too."""

    code = "outage"


class DataError(RaygprError):
    """Labelled data cannot be used. Each argument is one fault."""

    code = "invalid_data"

    def __str__(self) -> str:
        return "\n".join(self.args)


class TrainingError(RaygprError):
    """A run cannot start or go on."""


class HopelessError(TrainingError):
    """Starting the workers again would end the same way."""
