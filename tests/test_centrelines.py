import json

import numpy as np
import pyarrow as pa
import pyogrio
import pytest
import shapely
from makers import ORIGIN, TO_DEGREES, UTM, cor_text
from pyproj import Transformer
from recordings import counts, write_mala

import raygpr
from raygpr.core.places import FOOT_M, MILE_M

# The route runs north for 2,000 m from START_M, and the survey begins 500 m along it.
START_M, LENGTH_M, UTM_SCALE = 12 * MILE_M, 2000, 0.9996
VERTICES_M = np.linspace(0, LENGTH_M, 5)
EXPECTED_M = START_M + 500


def get_points(along_m, east_m=0.0):
    return ORIGIN + np.stack(np.broadcast_arrays(east_m, UTM_SCALE * np.array(along_m)), axis=-1)


def get_positions(along_m, east_m=0.0):
    return np.transpose(TO_DEGREES.transform(*get_points(along_m, east_m).T))[:, ::-1].tolist()


def build_feature(properties, *parts):
    coordinates = list(parts) or [get_positions(VERTICES_M)]
    geometry = {"type": "MultiLineString", "coordinates": coordinates}
    return {"type": "Feature", "properties": properties, "geometry": geometry}


def build_valid_feature():
    return build_feature({"route": "R1", "start_chainage": START_M})


def write_features(directory, *features):
    (directory / "centrelines.geojson").write_text(json.dumps({"features": features}))


def write_measured_line(path, measures, **fields):
    vertices = np.c_[get_points(VERTICES_M), measures]
    # A little-endian ISO WKB LineString M.
    wkb = b"\1" + np.array([2002, len(vertices)], "<u4").tobytes() + vertices.tobytes()
    table = pa.table({key: [value] for key, value in fields.items()} | {"shape": [wkb]})
    pyogrio.write_arrow(table, path, geometry_name="shape", geometry_type="Unknown", crs=UTM)


def open_survey(directory, start_m=500, **site):
    path = write_mala(directory / "a.rd3", counts((2000, 1, 16)))
    traces = np.r_[0:2000:100, 1999]
    path.with_suffix(".cor").write_text(cor_text(traces, get_points(start_m + 0.05 * traces, 2)))
    (survey,) = raygpr.open_surveys(directory, raygpr.Site(**site))
    return survey


def assert_located(survey, expected_m=EXPECTED_M, warning=None):
    assert survey.site.route == "R1"
    assert survey.site.start_chainage == pytest.approx(expected_m, abs=0.5)
    assert [warning in message for message in survey.warnings] == ([True] if warning else [])


@pytest.mark.parametrize(
    ("route", "start", "end", "unit_m"),
    [
        ("RTE_NM", "BEGIN_DFO", "END_DFO", MILE_M),
        ("RIA_RTE_ID", "FRM_DFO", "TO_DFO", MILE_M),
        ("Route_ID", "Begin_Poin", "End_Point", MILE_M),
        ("ROUTE_ID", "BEGIN_POINT", "END_POINT", 1000),
        ("NLF_ID", "BMP", "EMP", MILE_M),
        ("LRS_KEY", "BEG_MP", "END_MP", MILE_M),
        ("RouteId", "FromMeasure", "ToMeasure", FOOT_M),
        ("RouteId", "FROM_M", "TO_M", MILE_M),
        ("ROAD", "START_SLK", "END_SLK", 1000),
        ("ROA_NUMBER", "ST_CHAIN", "END_CHAIN", 1),
        ("LXBM", "QDZH", "ZDZH", 1000),
        ("路线编码", "起点桩号", "止点桩号", 1000),
    ],
)
def test_agency_fields_give_the_chainage_in_their_unit(tmp_path, route, start, end, unit_m):
    measures = {start: START_M / unit_m, end: (START_M + LENGTH_M) / unit_m}
    others = {"ID": 7, "FromDate": 20200101, "START_NODE_NO": 5, "Shape_Leng": 2000}
    write_features(tmp_path, build_feature(others | {route: "R1"} | measures))
    assert_located(open_survey(tmp_path))


def test_a_short_line_with_rounded_measures_takes_the_unit_of_its_layer(tmp_path):
    ends_m = [(0, 496, 12, 12.5), (496, 512, 12.5, 12.51), (512, 2000, 12.51, 14)]
    write_features(
        tmp_path,
        *(
            build_feature({"route": "R1", "from": start, "to": end}, get_positions(along_m))
            for *along_m, start, end in ends_m
        ),
    )
    assert open_survey(tmp_path).site.start_chainage == pytest.approx(12_502, abs=3)


@pytest.mark.parametrize("suffix", [".shp", ".gpkg", ".geojson"])
@pytest.mark.parametrize(
    ("indices", "no_data"), [([], 0), ([4], np.nan), ([0, 1], -1e39), ([1, 2], np.nan)]
)
def test_m_values_give_the_chainage_despite_missing_ones(tmp_path, suffix, indices, no_data):
    measures = (START_M + VERTICES_M) / MILE_M
    # GDAL refuses to write NaN to a Shapefile.
    measures[indices] = -1e39 if suffix == ".shp" else no_data
    if suffix == ".geojson":
        line = [
            [*position, 100, None if np.isnan(measure) else measure]
            for position, measure in zip(get_positions(VERTICES_M), measures, strict=True)
        ]
        write_features(tmp_path, build_feature({"route": "R1"}, line))
    else:
        write_measured_line(tmp_path / f"centrelines{suffix}", measures, route="R1")
    assert_located(open_survey(tmp_path))


@pytest.mark.parametrize(
    ("fields", "expected_m", "warning"),
    [
        ({"FROM_MEASURE": 12, "TO_MEASURE": 12 + LENGTH_M / MILE_M}, EXPECTED_M, None),
        ({"BEGIN_POINT": 12}, EXPECTED_M, None),
        ({"from_km": 1, "to_km": 3}, 1500, "M values of route R1 are not used"),
        ({"from_km": 0, "to_km": 0}, EXPECTED_M, "uses its M values instead"),
        ({"BEGIN_REF": 77}, EXPECTED_M, "ignored: begin_ref"),
    ],
)
def test_fields_and_m_values_are_compared(tmp_path, fields, expected_m, warning):
    measures = (START_M + VERTICES_M) / MILE_M
    write_measured_line(tmp_path / "centrelines.gpkg", measures, route="R1", **fields)
    assert_located(open_survey(tmp_path), expected_m, warning)


@pytest.mark.parametrize(
    ("fields", "expected_m", "warning"),
    [
        ({"From": "Main Street"}, 500, "counted from 0"),
        ({"BEGIN_REF": 12}, 500, "counted from 0 (ignored: begin_ref)"),
        ({"BEGIN_POINT": 12}, 512, "begin_point of route R1 has no unit"),
    ],
)
def test_an_assumed_chainage_gives_a_warning(tmp_path, fields, expected_m, warning):
    line = [[*position, 100 + index] for index, position in enumerate(get_positions(VERTICES_M))]
    write_features(tmp_path, build_feature({"route": "R1"} | fields, line))
    assert_located(open_survey(tmp_path), expected_m, warning)


@pytest.mark.parametrize("uncounted_m", [0, 200])
def test_measures_may_count_or_omit_a_gap(tmp_path, uncounted_m):
    fields = {"route": "R1", "from_measure": 12, "to_measure": 12 + (2000 - uncounted_m) / MILE_M}
    parts = get_positions([1100, 2000]), get_positions([0, 900])
    write_features(tmp_path, build_feature(fields, *parts))
    assert_located(open_survey(tmp_path))
    assert_located(open_survey(tmp_path, 1500), START_M + 1500 - uncounted_m)


def test_a_jump_in_measures_within_a_survey_gives_a_warning(tmp_path):
    write_features(
        tmp_path,
        build_feature({"route": "R1", "start_chainage": START_M}, get_positions([0, 550])),
        build_feature({"route": "R1", "start_chainage": 0}, get_positions([550, 2000])),
    )
    assert_located(open_survey(tmp_path), warning="chainage of route R1 jumps")


@pytest.mark.parametrize(
    ("fields", "parts_m", "cause"),
    [
        ({"route": "R9"}, [[0, 900], [1100, 2000]], "do not join"),
        ({"route": "R9", "from_km": 0, "to_km": 9}, [[0, 2000]], "2,000 m long"),
        ({"route": "R9", "from_km": "1-2"}, [[0, 2000]], "from_km is '1-2'"),
        ({"owner": "county"}, [[0, 2000]], "no name"),
    ],
)
def test_an_invalid_line_fails_only_the_surveys_that_need_it(tmp_path, fields, parts_m, cause):
    parts = (get_positions(np.add(along_m, 50_000)) for along_m in parts_m)
    write_features(tmp_path, build_feature(fields, *parts), build_valid_feature())
    assert_located(open_survey(tmp_path))
    with pytest.raises(raygpr.SurveyError, match=f"a.rd3: .*centrelines.geojson.*{cause}"):
        open_survey(tmp_path, 50_500)
    if "route" in fields:
        with pytest.raises(raygpr.SurveyError, match=cause):
            open_survey(tmp_path, route="R9")


@pytest.mark.parametrize("line", [[], [[15, 48]], [[15, 48]] * 2, [["x"]], [[5e5, 0], [5e5, 9]]])
def test_a_degenerate_line_fails_only_a_survey_that_states_its_route(tmp_path, line):
    empty = {"type": "Feature", "properties": {"route": "R1"}, "geometry": None}
    write_features(tmp_path, empty, build_feature({"route": "R9"}, line), build_valid_feature())
    assert_located(open_survey(tmp_path))
    with pytest.raises(raygpr.SurveyError, match="line feature 2: route R9"):
        open_survey(tmp_path, route="R9")


@pytest.mark.parametrize(
    ("key", "crs", "warning"),
    [
        ("crs", UTM, None),
        ("crs", "EPSG:25833", None),
        ("crs", "EPSG:4326", None),
        ("crs", "EPSG:2383", "unknown accuracy"),
        ("position_crs", "EPSG:23033", "has an accuracy of"),
    ],
)
def test_an_inaccurate_datum_transformation_gives_a_warning(tmp_path, key, crs, warning):
    write_features(tmp_path, build_valid_feature())
    assert_located(open_survey(tmp_path, **{key: crs}), warning=warning)


def test_centrelines_on_an_inaccurate_datum_give_a_warning(tmp_path):
    points = np.transpose(Transformer.from_crs(UTM, 23033).transform(*get_points(VERTICES_M).T))
    fields = {"route": ["R1"], "from_km": [0], "to_km": [2]}
    table = pa.table(fields | {"shape": [shapely.to_wkb(shapely.linestrings(points))]})
    path = tmp_path / "centrelines.shp"
    pyogrio.write_arrow(
        table, path, geometry_name="shape", geometry_type="LineString", crs="EPSG:23033"
    )
    assert_located(open_survey(tmp_path), 500, "ED50 / UTM zone 33N, and its transformation")
