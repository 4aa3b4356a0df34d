"""What a radar file does not record: the road, the chainage and the spacing."""

import datetime
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from raygpr.core.alignment import Alignment
from raygpr.core.chainage_ranges import check_range_syntax
from raygpr.core.dates import parse_date
from raygpr.core.grids import parse_epsg
from raygpr.core.places import ChainageStyle, NamePattern, parse_chainage
from raygpr.core.site_keys import MEANINGS
from raygpr.core.structure import as_line, parse_layers

DEFAULT_LANE_WIDTH_M = 3.5

_Text = Annotated[str, Field(max_length=200)]
_Spacing = Annotated[float, Field(ge=0.0001, le=100)]
_Chainage = Annotated[float, Field(ge=-1e8, le=1e8)]
_Lever = Annotated[float, Field(ge=-30, le=30)]


def _describe(schema: dict[str, Any]) -> None:
    for key, own in schema["properties"].items():
        own["description"] = MEANINGS[key]


class Site(BaseModel):
    """The keys of `survey.toml`. Each is optional, and is a flag of the commands too."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
        json_schema_extra=_describe,
    )

    route: _Text | None = None
    direction: _Text | None = None
    lane: _Text | None = None
    lane_width_m: Annotated[float, Field(ge=0.5, le=50)] | None = None
    lane_offset_m: _Lever | None = None
    date: datetime.date | None = None
    start_chainage: _Chainage | None = None
    end_chainage: _Chainage | None = None
    chainage_direction: Literal["increasing", "decreasing"] | None = None
    chainage_style: ChainageStyle | None = None
    exclude: Annotated[str, Field(max_length=4000)] | None = None
    permittivity: Annotated[float, Field(ge=1, le=81)] | None = None
    layers: Annotated[str, Field(max_length=500)] | None = None
    crs: _Text | None = None
    position_crs: _Text | None = None
    antenna_ahead_m: _Lever | None = None
    antenna_right_m: _Lever | None = None
    trace_spacing_m: _Spacing | None = None
    channel_spacing_m: _Spacing | None = None
    sample_interval_ns: Annotated[float, Field(ge=0.0001, le=1000)] | None = None
    line_spacing_m: _Spacing | None = None
    line_directions: Literal["same", "alternating"] | None = None
    line_length_m: Annotated[float, Field(ge=0.1, le=1e6)] | None = None
    image_pattern: _Text | None = None
    image_length_m: Annotated[float, Field(ge=0.5, le=5000)] | None = None
    image_width_m: Annotated[float, Field(ge=0.1, le=10)] | None = None
    image_direction: Literal["right", "left", "down", "up"] | None = None

    @field_validator("*", mode="before")
    @classmethod
    def _not_a_switch(cls, value: Any) -> Any:
        if isinstance(value, bool):  # it would pass for 0 or 1
            raise ValueError("give a value, not true or false")
        return value

    @field_validator("start_chainage", "end_chainage", mode="before")
    @classmethod
    def _metres(cls, value: Any) -> Any:
        return parse_chainage(value) if isinstance(value, str) else value

    @field_validator(
        "image_direction", "chainage_direction", "chainage_style", "line_directions", mode="before"
    )
    @classmethod
    def _any_case(cls, value: Any) -> Any:
        return value.strip().lower() if isinstance(value, str) else value

    @field_validator("image_pattern")
    @classmethod
    def _readable(cls, value: str | None) -> str | None:
        return value and NamePattern(value).text

    @field_validator("crs", "position_crs")
    @classmethod
    def _epsg(cls, value: str | None) -> str | None:
        return parse_epsg(value) if value else None

    @field_validator("layers", "exclude", mode="before")
    @classmethod
    def _one_line(cls, value: Any, about: Any) -> Any:
        return as_line(value, " " if about.field_name == "layers" else " to ")

    @field_validator("layers")
    @classmethod
    def _check_layers(cls, value: str | None) -> str | None:
        return value if value and parse_layers(value) else None

    @field_validator("exclude")
    @classmethod
    def _check_exclude_syntax(cls, value: str | None) -> str | None:
        """Accept ambiguous ranges, which stored inventories may hold. They fail where used."""
        ranges = [text for text in (value or "").split(";") if text.strip()]
        for text in ranges:
            check_range_syntax(text)
        return value if ranges else None

    @field_validator("date", mode="before")
    @classmethod
    def _day(cls, value: Any) -> Any:
        if isinstance(value, datetime.datetime):
            return value.date()
        return value if isinstance(value, datetime.date | None) else parse_date(str(value))

    @property
    def is_backward(self) -> bool:
        """Whether chainage falls along the survey."""
        if self.chainage_direction:
            return self.chainage_direction == "decreasing"
        if self.start_chainage is None:
            return False
        if self.end_chainage is None:
            return (self.direction or "").casefold() == "decreasing"
        return self.end_chainage < self.start_chainage

    @property
    def alignment(self) -> Alignment:
        """The stated chainage and offset of a survey that follows no centreline."""
        straight = Alignment.straight(self.start_chainage or 0.0, backward=self.is_backward)
        return replace(straight, shift_m=straight.shift_m + (self.lane_offset_m or 0.0))

    def overridden_by(self, other: Site) -> Site:
        return self.model_copy(update=other.model_dump(exclude_none=True))
