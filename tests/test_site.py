import datetime

import pytest
from recordings import counts, write_mala

import raygpr
from raygpr.core.places import FOOT_M, MILE_M
from raygpr.core.structure import parse_exclusions


@pytest.fixture
def site(tmp_path):
    def read(text, given=None):
        (tmp_path / "Survey.TOML").write_bytes(text if isinstance(text, bytes) else text.encode())
        return raygpr.open_survey(write_mala(tmp_path / "a.rd3", counts((9, 1, 64))), given).site

    return read


@pytest.mark.parametrize("written", ["12345.0", "12345", '"K12+345"', '"k12 + 345"', '"12345"'])
def test_chainage_is_read_in_metres_or_as_a_kilometre_post(site, written):
    assert site(f"start_chainage = {written}").start_chainage == 12345


@pytest.mark.parametrize(
    "written", ["2024-03-25", '"2024/3/25"', '"25.03.2024"', '"3/25/2024"', '"25 March 2024"']
)
def test_dates_are_read_in_any_clear_spelling(site, written):
    assert site(f"date = {written}").date == datetime.date(2024, 3, 25)


def test_a_file_from_windows_reads_as_a_clean_one(site):
    assert site('\ufeffRoute = "G45"\r\n\r\nLANE = 2\r\n') == raygpr.Site(route="G45", lane="2")


def test_flags_replace_only_the_keys_that_they_give(site):
    read = site('route = "A"\nlane = "1"', raygpr.Site(route="B"))
    assert (read.route, read.lane) == ("B", "1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('date = "03/04/2024"', "either way round"),
        ("permitivity = 6", "did you mean permittivity"),
        ("permittivity = 0.1", "permittivity is '0.1'"),
        ("trace_spacing_m = nan", "trace_spacing_m is 'nan'"),
        ("trace_spacing_m = true", "trace_spacing_m is 'True'"),
        ('start_chainage = "12+34"', "write it in metres"),
        ("route = G45", "straight quotes"),
        ('route = "A"\nRoute = "B"', "given twice"),
        ('route = "A"'.encode("utf-16"), "save it as UTF-8"),
    ],
)
def test_an_unclear_value_is_refused_with_its_cause(site, text, cause):
    with pytest.raises(raygpr.SurveyError, match=f"Survey.TOML: .*{cause}"):
        site(text)


@pytest.mark.parametrize(
    ("text", "start_m", "end_m"),
    [
        *(
            (text, 12_350, 12_360)
            for text in (
                "K12+350-360",
                "K12+350 to 360",
                "K12+350 ~ +360",
                "K12+350-360 m",
                "K12+360 to K12+350",
                "K12+350 to 12360",
                "12.35 to 12.36 km",
                "12,35 to 12,36 km",
                "12.35 km to 12.36",
                "km 12.35-12.36",
                "12350 to 12.36 km",
                "12,350 to 12,360 m",
                "Ch 12350 - Ch 12360",
            )
        ),
        ("MP 7.6 to 7.7", 7.6 * MILE_M, 7.7 * MILE_M),
        ("1200-1300 ft", 1200 * FOOT_M, 1300 * FOOT_M),
        ("Sta 123+45 to 124+00", 12_345 * FOOT_M, 12_400 * FOOT_M),
        ("0 to 15 km", 0, 15_000),
    ],
)
def test_an_excluded_range_may_abbreviate_one_end(site, text, start_m, end_m):
    (withheld,) = parse_exclusions(site(f'exclude = "{text} in tunnel"').exclude)
    assert (withheld.start_m, withheld.end_m) == pytest.approx((start_m, end_m))
    assert withheld.reason == "excluded: in tunnel"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("K12+950-050", "kilometre of 050 is unclear"),
        ("K12+350 to 12.36", "kilometre of 12.36 is unclear"),
        ("350 to K12+360", "350 has no kilometre"),
        ("12350-360", "last digits"),
        ("12.35 to 12.36", "under 1 m long"),
        ("km 12.35-36", "unit of 36 is unclear"),
        ("123+45 to 124+00", "feet or metres"),
    ],
)
def test_an_ambiguous_range_fails_its_survey_and_still_loads_from_an_inventory(
    site, tmp_path, text, cause
):
    with pytest.raises(raygpr.SurveyError, match=f"Survey.TOML: exclude is .*{cause}"):
        site(f'exclude = "{text}"')
    stored = raygpr.Site.model_validate_json(f'{{"exclude": "{text}"}}')
    site("")
    with pytest.raises(raygpr.SurveyError, match=f"a.rd3: exclude is .*{cause}"):
        raygpr.open_surveys(tmp_path, stored)
