"""Default a survey's date to the one that its files record."""

import datetime
from dataclasses import replace

from raygpr.core.dates import FileDate, parse_date
from raygpr.core.survey import Survey

# A receiver that misses a rollover of the 10-bit GPS week number is this far behind.
_GPS_ROLLOVER = datetime.timedelta(weeks=1024)
# A local date and a UTC date differ by at most this.
_TIME_ZONE_TOLERANCE = datetime.timedelta(days=1)
_MIN_YEAR = 1990
_UNREADABLE = "is invalid, or ambiguous in day and month"


def apply_default_date(survey: Survey) -> Survey:
    """Set `site.date`, if it is unset, to the best plausible date. GNSS outranks a clock."""
    if survey.site.date:
        return survey
    # Formats mark an absent date with zeros.
    recorded = [item for item in survey.file_dates if item.text.strip("0-/.: ")]
    recorded.sort(key=lambda item: not item.is_gnss)
    parsed = {item: _parse_file_date(item) for item in recorded}
    clock_dates = [date for item, date in parsed.items() if date and not item.is_gnss]
    selected, errors = None, {}
    for item, date in parsed.items():
        if date and item.is_gnss:
            date = _correct_rollover(date, clock_dates)
            if date is None:
                errors[item] = "may be 1,024 weeks early, from a GPS week rollover"
                continue
        if date is None:
            if not selected:
                errors[item] = _UNREADABLE
        elif error := _find_implausibility(date, item.is_gnss):
            errors[item] = error
        elif selected is None:
            selected = date
        elif abs(date - selected) > _TIME_ZONE_TOLERANCE:
            errors[item] = "contradicts a more reliable one"
    effect = "so another date in its files is used" if selected else "so it is not used; set date"
    warnings = (
        f"{item.url}: its {'GNSS' if item.is_gnss else 'instrument'} date {error}, {effect}"
        for item, error in errors.items()
    )
    return replace(
        survey,
        site=survey.site.model_copy(update={"date": selected}) if selected else survey.site,
        warnings=(*survey.warnings, *warnings),
    )


def _parse_file_date(item: FileDate) -> datetime.date | None:
    try:
        return parse_date(item.text, item.day_first)
    except ValueError:
        return None


def _correct_rollover(
    date: datetime.date, clock_dates: list[datetime.date]
) -> datetime.date | None:
    """Return None if the date could be one rollover later, and no clock says which is right."""
    if date > datetime.date.today() - _GPS_ROLLOVER:
        return date
    for candidate in (date + _GPS_ROLLOVER, date):
        if any(abs(candidate - clock) <= _TIME_ZONE_TOLERANCE for clock in clock_dates):
            return candidate
    return None


def _find_implausibility(date: datetime.date, is_gnss: bool) -> str | None:
    if date > datetime.date.today() + _TIME_ZONE_TOLERANCE:
        return "is in the future"
    # A clock that lost power restarts on 1 January of a year that its maker chose.
    is_reset = (date.month, date.day) == (1, 1) or (date.year, date.month) == (2000, 1)
    if date.year < _MIN_YEAR or (is_reset and not is_gnss):
        return "is that of a clock that was never set"
    return None
