import datetime
import struct

import pytest
from makers import format_coordinates, format_sentence, write_dt, write_dt1, write_iprb, write_segy
from recordings import counts, write_dzt, write_mala

import raygpr

STORED = counts((40, 1, 80))
SURVEY_DATE = datetime.date(2024, 5, 3)


def patch_file(path, offset, content):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(content)
    return path


def write_dated_dzt(path, year, month, day, gnss_sentence=""):
    timestamp = struct.pack("<I", (year - 1980) << 25 | month << 21 | day << 16 | 10 << 11)
    if gnss_sentence:
        path.with_suffix(".DZG").write_text(
            "".join(
                f"$GSSIS,{20 * k},-1\n{format_sentence(body.format(format_coordinates(k)))}\n"
                for k in range(2)
                for body in (gnss_sentence, f"GPGGA,10000{k},{{}},1")
            )
        )
    return patch_file(write_dzt(path, STORED[:, 0]), 32, timestamp)


@pytest.mark.parametrize(
    "write",
    [
        lambda path: write_dated_dzt(path / "a.dzt", 2024, 5, 3),
        lambda path: write_iprb(path / "a.iprb", STORED, DATE="2024-05-03"),
        lambda path: write_mala(path / "a.rd3", STORED, DATE="2024-05-03"),
        lambda path: write_dt1(path / "a.dt1", STORED, date="2024-05-03 "),
        lambda path: write_dt1(path / "a.dt1", STORED, date="2024-May-03 10:00:00"),
        lambda path: patch_file(write_dt(path / "a.dt", STORED), 164, b"C\0\0\00005/03/24  10:40"),
        lambda path: patch_file(
            write_segy(path / "a.sgy", STORED), 3756, struct.pack("<2h", 2024, 124)
        ),
    ],
)
def test_each_headers_date_is_the_default_and_a_given_date_wins(tmp_path, write):
    path, given = write(tmp_path), datetime.date(2020, 2, 2)
    assert raygpr.open_survey(path).site.date == SURVEY_DATE
    assert raygpr.open_survey(path, raygpr.Site(date=given)).site.date == given


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1980-03-09", "never set"),
        ("2000-01-02", "never set"),
        ("2011-01-01", "never set"),
        ("2099-05-03", "in the future"),
        ("05/03/2024", "ambiguous"),
        ("2024-13-40", "invalid"),
    ],
)
def test_an_implausible_date_is_rejected_with_a_warning(tmp_path, text, cause):
    path = write_dt1(tmp_path / "a.dt1", STORED, date=text)
    survey = raygpr.open_survey(path)
    (warning,) = survey.warnings
    assert (survey.site.date, warning.partition(": ")[0]) == (None, f"{tmp_path}/a.HD")
    assert cause in warning
    assert raygpr.open_survey(path, raygpr.Site(date=SURVEY_DATE)).warnings == ()


@pytest.mark.parametrize(
    ("clock", "sentence", "expected", "n_warnings"),
    [
        ((2024, 5, 2), "GPRMC,1,A,{},0,0,030524,,", SURVEY_DATE, 0),
        ((2019, 7, 7), "GPZDA,100000,03,05,2024,00,00", SURVEY_DATE, 1),
        ((1980, 1, 1), "GPRMC,1,A,{},0,0,030524,,", SURVEY_DATE, 1),
        ((2024, 5, 3), "GPRMC,1,V,{},0,0,060180,,", SURVEY_DATE, 0),
        # 1,024 weeks before the survey.
        ((2024, 5, 3), "GPRMC,1,A,{},0,0,170904,,", SURVEY_DATE, 0),
        ((2004, 9, 17), "GPRMC,1,A,{},0,0,170904,,", datetime.date(2004, 9, 17), 0),
        ((1980, 0, 0), "GPRMC,1,A,{},0,0,170904,,", None, 1),
    ],
)
def test_a_gnss_date_outranks_the_clock_unless_it_rolled_over(
    tmp_path, clock, sentence, expected, n_warnings
):
    survey = raygpr.open_survey(write_dated_dzt(tmp_path / "a.dzt", *clock, sentence))
    assert (survey.site.date, len(survey.warnings)) == (expected, n_warnings)


def test_parallel_lines_take_their_earliest_date(tmp_path):
    for index, clock in enumerate([(1980, 0, 0), (2024, 5, 4), (2024, 5, 3)]):
        write_dated_dzt(tmp_path / f"{index}.dzt", *clock)
    survey = raygpr.open_survey(tmp_path, raygpr.Site(line_spacing_m=0.1))
    assert (survey.site.date, survey.warnings) == (SURVEY_DATE, ())
