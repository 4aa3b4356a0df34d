import csv
import datetime
import io

import pytest
from openpyxl import Workbook
from recordings import counts, write_mala

import raygpr
from raygpr.core.file import HeldFile
from raygpr.core.places import FOOT_M, MILE_M
from raygpr.datasets.defect_log import read_log
from raygpr.formats import Finder, find_sources
from raygpr.formats.road_tables import read_cores, read_exclusions

MAY = datetime.date(2026, 5, 3), datetime.date(2026, 5, 14)
LOG = [
    [
        "File",
        "Route",
        "Lane",
        "Start chainage (m)",
        "End chainage (m)",
        "Date",
        "Permittivity",
        "Notes",
    ],
    ["day 1\\007.rd3", "G45", 2, 12345.5, 12345.0, MAY[0], 6.25, "é, wet;\nstop"],
    ["路线 B", "S9", 1, 1250, 1250.5, MAY[1], None, None],
]
CORES = [["Core", "Chainage", "Thickness (mm)"], ["é1", 12345.25, 182.5], ["é2", 2500, 1050]]
LABELS = [["Kind", "From", "To", "Depth (cm)", "Notes"], ["void", 12345.125, 12346.0, 25.5, "é"]]
# Separator, decimal mark, thousands mark, date, and the encoding of Excel's plain CSV.
LOCALES = {
    "en-US": (",", ".", ",", "{d.month}/{d.day}/{d.year}", "cp1252"),
    "en-GB": (",", ".", "", "{d:%d/%m/%Y}", "cp1252"),
    "de-DE": (";", ",", ".", "{d:%d.%m.%Y}", "cp1252"),
    "de-CH": (";", ".", "'", "{d:%d.%m.%y}", "cp1252"),
    "fr-FR": (";", ",", " ", "{d:%d/%m/%Y}", "cp1252"),
    "nl-NL": (";", ",", ".", "{d.day}-{d.month}-{d.year}", "cp1252"),
    "hu-HU": (";", ",", " ", "{d:%Y. %m. %d.}", "cp1250"),
    "zh-CN": (",", ".", "", "{d.year}/{d.month}/{d.day}", "gbk"),
}


def saved(rows, locale, *, plain=False):
    """A file's suffix and bytes."""
    rows = [["May's surveys"], [], rows[0], *rows[1:], []]
    if locale == "xlsx":
        book = Workbook()
        for row in rows:
            book.active.append(row)
        book.save(content := io.BytesIO())
        return ".xlsx", content.getvalue()
    separator, decimal, thousands, date, encoding = LOCALES[locale]

    def cell(value):
        if isinstance(value, int | float):
            return f"{value:,}".translate({44: thousands, 46: decimal})
        return date.format(d=value) if isinstance(value, datetime.date) else value

    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([*map(cell, row)] for row in rows)
    return ".csv", text.getvalue().encode(encoding if plain else "utf-8-sig")


@pytest.fixture
def van(tmp_path):
    for name in ("day 1/007", "day 2/路线 B"):
        (tmp_path / name).parent.mkdir()
        write_mala(tmp_path / f"{name}.RD3", counts((9, 1, 64)))
    return tmp_path


@pytest.mark.parametrize("locale", [*LOCALES, "xlsx"])
def test_a_log_cores_and_labels_read_alike_from_any_locale(van, locale):
    suffix, content = saved(LOG, locale)
    (van / f"Crew log{suffix}").write_bytes(content)
    assert [source.site for source in find_sources(van)] == [
        raygpr.Site(
            route="G45",
            lane="2",
            start_chainage=12345.5,
            end_chainage=12345,
            date=MAY[0],
            permittivity=6.25,
        ),
        raygpr.Site(route="S9", lane="1", start_chainage=1250, end_chainage=1250.5, date=MAY[1]),
    ]
    for plain in (False, True):
        cores = read_cores(HeldFile.of(f"cores{suffix}", saved(CORES, locale, plain=plain)[1]))
        assert [(one.item.chainage_m, one.item.thickness_m) for one in cores.rows] == [
            (12345.25, 0.1825),
            (2500, 1.05),
        ]
        (label,) = read_log(HeldFile.of(f"labels{suffix}", saved(LABELS, locale, plain=plain)[1]))
        assert (label.label, *label.extent_m[::2]) == ("void", 12345.125, 12346, 0.255)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (b"7;G45;12.345;", "may have decimals or thousands"),
        (b"7;G45;;3/5/2026", "either way round"),
        (b"7;Stra\xdfe 1;;", "save the table as CSV UTF-8 or as xlsx"),
        (b"7;G45;soon;", "write 12345.0 or K12"),
        (b"7;G45;1;;5", "more cells than the header"),
        (b"7;G45;;\xb6", "save the table as CSV UTF-8 or as xlsx"),
        (b"\xdf7;G45;;", "save the table as CSV UTF-8 or as xlsx"),
        (b"7;G45;123+45;", "feet or metres"),
        (b"7;G45;;\n7;S9;;", "an earlier row names"),
    ],
)
def test_a_faulty_row_fails_its_own_survey_with_its_line(van, row, cause):
    (van / "log.csv").write_bytes("file;route;chainage;date\n路线 b;S9;;\n".encode() + row)
    bad, good = find_sources(van)
    assert cause in bad.fault
    assert "log.csv, line" in bad.fault
    assert (good.fault, good.site.route) == (None, "S9")


def test_a_name_that_two_folders_share_is_not_guessed(van):
    write_mala(van / "day 2/007.rd3", counts((9, 1, 64)))
    (van / "log.csv").write_text("file,route\n007,G45\n")
    assert ["give its folder" in (one.fault or "") for one in find_sources(van)] == [
        True,
        True,
        False,
    ]


def test_a_row_for_a_file_that_is_named_as_its_folder_is_that_files_alone(van):
    write_mala(van / "day 1/day 1.rd3", counts((9, 1, 64)))
    (van / "log.csv").write_text("file,route\nday 1,G45\n")
    assert [(one.site.route, one.fault) for one in find_sources(van)[:2]] == [
        (None, None),
        ("G45", None),
    ]


def test_a_row_outranks_survey_toml_and_a_flag_outranks_both(van):
    (van / "day 1/survey.toml").write_text('route = "old"\nlane = 1\ndirection = "north"')
    (van / "log.csv").write_text(
        "Folder,Route,Lane,Line spacing (cm)\nD:\\van\\day 1,G45,2,10\nday 3,S9,,\n"
    )
    finder = Finder(raygpr.Site(lane="3"))
    finder.add(van)
    assert finder.sources()[0].site == raygpr.Site(
        route="G45", lane="3", direction="north", line_spacing_m=0.1
    )
    assert [line.rpartition(": ")[2][:16] for line in finder.warnings] == [
        "it has no row in",
        "no survey has th",
    ]


def test_rows_that_give_a_line_spacing_make_their_lines_one_survey(van):
    write_mala(van / "day 1/008.rd3", counts((9, 1, 64)))
    (van / "log.csv").write_text("file,line_spacing_m\n7,0.1\n8,0.1\n")
    assert [len(source.files) for source in find_sources(van)] == [2, 1]


def test_a_misspelt_column_suggests_the_right_one(van):
    (van / "log.csv").write_text("file,route,permitivity\n007,G45,5\n")
    assert "did you mean permittivity?" in find_sources(van)[0].fault


def test_changing_one_row_scores_only_its_survey_again(van, cli):
    write_mala(van / "day 1/007.RD3", counts((19, 1, 64))[::-1])
    for route, done in (("G45", ""), ("G46", "1 already done")):
        (van / "june.csv").write_text(f"file,route\n7,{route}\n路线 B,S9\n")
        assert (
            done
            in cli(
                "score", van / "day 1", van / "day 2", "--log", "june.csv", "--out", "out"
            ).stdout
        )
    assert set(raygpr.Inventory(van / "out").coverage()["route"].to_pylist()) == {"G46", "S9"}


@pytest.mark.parametrize(
    ("headings", "cells", "unit_m"),
    [
        ("Start Ch,End Ch", "12350,12360", 1),
        ("Start Ch. (m),End Ch. (m)", "12350,12360", 1),
        ("Km from,Km to", "12.35,12.36", 1),
        ("Start,End\n,[km],[km]", "12.35,12.36", 1),
        ("From (km),To", "12.35,12.36", 1),
        ("Start Distance (m),End Distance (m)", "12350,12360", 1),
        ("StartChainage,EndChainage", "K12+350,360", 1),
        ("起点桩号,终点桩号", "K12+350,K12+360", 1),
        ("Start Sta,End Sta", "12+350,12+360", 1),
        ("Start Sta,End Sta", "123+50,123+60.0", FOOT_M),
        ("Start Sta (m),End Sta (m)", "123+50,123+60", 1),
        ("Begin Station (ft),End Station (ft)", "12350,12360", FOOT_M),
        ("BMP,EMP", "12.35,12.36", MILE_M / 1000),
    ],
)
def test_chainage_headings_are_read_in_logs_and_exclusions(van, headings, cells, unit_m):
    table = f"File,{headings}\n7,{cells}\n路线 B,{cells}\n".encode()
    (van / "log.csv").write_bytes(table)
    finder = Finder(None)
    finder.add(van)
    site, expected_m = finder.sources()[0].site, pytest.approx((12_350 * unit_m, 12_360 * unit_m))
    assert ((site.start_chainage, site.end_chainage), finder.warnings) == (expected_m, [])
    withheld = read_exclusions(HeldFile.of("exclusions.csv", table)).rows[0].item
    assert (withheld.start_m, withheld.end_m) == expected_m


@pytest.mark.parametrize("table", ["Ch. (m)\n12350", "Km\n12.35", "Distance (m)\n12350"])
def test_chainage_headings_are_read_in_cores(table):
    header, cell = table.split("\n")
    file = HeldFile.of("cores.csv", f"{header},Thickness (mm)\n{cell},180".encode())
    assert read_cores(file).rows[0].item.chainage_m == pytest.approx(12_350)


def test_an_exclusion_may_hold_both_ends_in_one_cell():
    file = HeldFile.of("exclusions.csv", b"Chainage,Type\nK12+350-360,bridge")
    (row,) = read_exclusions(file).rows
    assert (row.item.start_m, row.item.end_m, row.item.reason) == (
        12_350,
        12_360,
        "excluded: bridge",
    )


@pytest.mark.parametrize(
    ("headings", "warning"),
    [
        ("Route,Marker", "no start chainage column, and these columns are ignored: marker;"),
        ("Start Ch,Lane driven", "are ignored: lane_driven;"),
        ("Start Ch,Start Distance", "are ignored: start_distance;"),
        ("Start Sta,Notes", "read as metres in start_sta;"),
        ("Start Ch,Start time", None),
    ],
)
def test_ignored_columns_and_assumed_units_are_named(van, headings, warning):
    (van / "log.csv").write_text(f"File,{headings}\n7,1,2\n路线 B,1,2\n")
    finder = Finder(None)
    finder.add(van)
    assert not any(source.fault for source in finder.sources())
    assert [warning in message for message in finder.warnings] == ([True] if warning else [])


@pytest.mark.parametrize(
    ("name", "table", "cause"),
    [
        ("exclusions", "route,from,to\nS9,K12+950,050", "kilometre of 050"),
        ("exclusions", "route,from,to\nS9,1,5,2", "more cells"),
        ("cores", "route,chainage,thickness_mm\nS9,soon,180", "chainage is 'soon'"),
        ("cores", "chainage,thickness_mm\n500.2,1", "thickness is 0.001 m"),
    ],
)
def test_an_invalid_row_fails_only_the_surveys_that_it_may_apply_to(van, name, table, cause):
    (van / f"{name}.csv").write_text(table)
    assert len(raygpr.open_surveys(van, raygpr.Site(route="G45"))) == 2
    with pytest.raises(raygpr.SurveyError, match=f"RD3: .*{name}.csv, line 2: .*{cause}"):
        raygpr.open_surveys(van, raygpr.Site(route="S9", start_chainage=500))
