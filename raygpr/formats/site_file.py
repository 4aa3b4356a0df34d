"""survey.toml: what the crew knows about the surveys in and below its directory."""

import difflib
import re
import tomllib
from typing import Any

from pydantic import ValidationError

from raygpr.core.errors import SurveyError
from raygpr.core.file import File
from raygpr.core.site import Site
from raygpr.core.structure import Withheld, parse_exclusions
from raygpr.formats.files import Folder

_MAX_BYTES = 2**16


def site_file(folder: Folder) -> File | None:
    # Windows hides the extension that its editor adds.
    return folder.get("survey.toml") or folder.get("survey.toml.txt")


def read_toml(file: File) -> dict[str, Any]:
    try:
        text = file.text(max_bytes=_MAX_BYTES)
        if "\ufffd" in text or "\0" in text:
            raise SurveyError(f"{file.url}: it is not UTF-8 text; save it as UTF-8")
        return tomllib.loads("\n".join(text.replace("\xa0", " ").splitlines()))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SurveyError(
            f'{file.url}: {error}; write text in straight quotes, as route = "G45", '
            "and numbers as 0.05"
        ) from error


def read_site(file: File) -> Site:
    written = read_toml(file)
    values = {re.sub(r"[\s-]+", "_", key.strip().lower()): value for key, value in written.items()}
    if len(values) < len(written):
        raise SurveyError(f"{file.url}: a key is given twice, in two spellings; keep one")
    return parse_site({key: value for key, value in values.items() if value != ""}, file.url)


def parse_site(values: dict[str, Any], where: str) -> Site:
    try:
        site = Site.model_validate(values)
    except ValidationError as error:
        fault = error.errors()[0]
        key = str(fault["loc"][0])
        if fault["type"] == "extra_forbidden":
            close = difflib.get_close_matches(key, Site.model_fields, 1)
            advice = (
                f"did you mean {close[0]}?"
                if close
                else f"the keys are {', '.join(Site.model_fields)}"
            )
            raise SurveyError(f"{where}: unknown key {key!r}; {advice}") from error
        advice = fault["msg"].removeprefix("Value error, ")
        raise SurveyError(
            f"{where}: {key} is {str(values[key])[:60]!r}; {advice[0].lower()}{advice[1:]}"
        ) from error
    get_exclusions(site, where)
    return site


def get_exclusions(site: Site, where: str) -> list[Withheld]:
    """Parse `site.exclude`. An error message begins with `where`."""
    try:
        return parse_exclusions(site.exclude or "")
    except ValueError as error:
        raise SurveyError(f"{where}: exclude is {str(site.exclude)[:60]!r}; {error}") from error
