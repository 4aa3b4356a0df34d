import numpy as np
import pytest
from makers import cor_text, format_coordinates, format_sentence, northward, write_dt1, write_iprb
from recordings import counts, write_dzt, write_mala

import raygpr
from raygpr.core.track import Track, travelled_m

COR = (
    "1\t2024-05-01\t10:00:00\t33.5\tS\t70.25\tW\t512.0\tM\t0.8\n"
    "9\t2024-05-01\t10:00:01\t33.6\tS\t70.5\tW\t\tM\t0.8\n"
)


@pytest.mark.parametrize(
    "text",
    [COR, COR.replace("\t", ","), COR.replace("\t", ";").replace(".", ","), f"Fixes\n\n{COR}\n"],
)
def test_south_and_west_are_negative_however_the_file_was_saved(tmp_path, text):
    (tmp_path / "A.COR").write_text(text)
    track = raygpr.open_survey(write_mala(tmp_path / "a.rd3", counts((9, 1, 64)))).track
    assert track.trace.tolist() == [0, 8]
    assert (track.latitude.tolist(), track.longitude.tolist()) == ([-33.5, -33.6], [-70.25, -70.5])


@pytest.mark.parametrize("quality", [0, 1])
def test_dzg_fixes_count_only_with_a_quality(tmp_path, quality):
    (tmp_path / "a.DZG").write_text(
        "".join(
            f"$GSSIS,{trace},-1\n$GPGGA,120000,47{minutes},N,00830.00,E,{quality},8,1,,M,,M,,\n"
            for trace, minutes in ((0, "15.00"), (8, "30.00"))
        )
    )
    survey = raygpr.open_survey(write_dzt(tmp_path / "a.dzt", counts((9, 64), "<u2")))
    if quality:
        assert survey.track.latitude.tolist() == [47.25, 47.5]
    else:
        assert survey.track is None
        assert "no coordinates" in survey.warnings[0]


def test_a_damaged_position_file_leaves_the_findings_without_coordinates(copy, findings):
    (copy / "road.cor").write_bytes(bytes(range(256)))
    found = raygpr.inspect(copy)
    assert findings["latitude"].null_count == 0
    assert found["latitude"].null_count == len(found) == len(findings)


def test_right_of_a_northward_track_is_east():
    track = Track(np.array([0, 1000]), np.array([0, 50 / 110_574]), np.zeros(2))
    latitude, longitude = track.locate(np.array([25.0]), np.array([2.0]), dx_m=0.05)
    assert (latitude[0] * 110_574, longitude[0] * 111_319.5) == pytest.approx((25, 2), abs=1e-3)


def test_jitter_adds_no_distance():
    points_m = np.c_[np.r_[0:200:0.5, np.full(500, 200)], np.zeros(900)]
    along_m = travelled_m(points_m + np.random.default_rng(0).normal(0, 1, (900, 2)))
    assert np.abs(along_m - points_m[:, 0]).max() < 5


def test_no_position_is_invented_far_from_a_fix():
    track = Track(np.array([0, 10, 500]), np.array([0, 1e-4, 5e-3]), np.zeros(3))
    latitude, _ = track.locate(np.array([5.0, 250, 900, -80]), np.zeros(4), dx_m=1)
    assert np.isnan(latitude).tolist() == [False, True, True, True]


SENTENCES = {
    "GGA": "GPGGA,{time},{at},{flag},10,0.9,100.0,M,40.0,M,,",
    "RMC": "GNRMC,{time},{status},{at},2.0,0.0,140526,,,{flag}",
    "GLL": "GLGLL,{at},{time},{status},{flag}",
    "GNS": "BDGNS,{time},{at},{flag},10,0.9,100.0,40.0,,",
}


def build_sentence(sentence_type, second, flag, status="A"):
    """The vehicle drives north at 1 m/s."""
    fields = {"time": f"1000{second:02}.00", "at": format_coordinates(second)}
    return format_sentence(SENTENCES[sentence_type].format(**fields, flag=flag, status=status))


def open_with_dzg(directory, sentences):
    """Open a time-triggered DZT, with each item of `sentences` 20 traces after the last."""
    (directory / "a.DZG").write_text(
        "".join(f"$GSSIS,{20 * k},-1\n{text}\n\n" for k, text in enumerate(sentences))
    )
    return raygpr.open_survey(
        write_dzt(directory / "a.DZT", counts((400, 16), "<u2"), traces_per_m=0)
    )


@pytest.mark.parametrize(
    ("sentence_type", "valid_flag", "rejected"),
    [
        ("GGA", "4", [("0",), ("6",), ("7",), ("8",), ("",)]),
        ("RMC", "D", [("A", "V"), ("E",), ("M",), ("S",), ("N",)]),
        ("RMC", "", [("", "V")]),
        ("GLL", "A", [("A", "V"), ("E",), ("M",), ("S",)]),
        ("GNS", "NRN", [("NNN",), ("EN",), ("M",), ("SS",)]),
    ],
)
def test_each_sentence_type_gives_only_measured_fixes(
    tmp_path, sentence_type, valid_flag, rejected
):
    sentences = [build_sentence(sentence_type, second, valid_flag) for second in range(21)]
    survey = open_with_dzg(tmp_path, sentences)
    assert (len(survey.track.trace), survey.warnings) == (21, ())
    assert survey.length_m == pytest.approx(20, abs=0.1)
    for index, flags in enumerate(rejected):
        sentences[3 * index + 1] = build_sentence(sentence_type, 3 * index + 1, *flags)
    survey = open_with_dzg(tmp_path, sentences)
    assert len(survey.track.trace) == 21 - len(rejected)
    assert survey.warnings[0].startswith(f"{tmp_path}/a.DZG: some positions")


@pytest.mark.parametrize(
    "damage", [lambda text: text.replace("12.000", "12.001"), lambda text: text[:-9]]
)
def test_a_sentence_with_a_wrong_or_lost_checksum_is_left_out(tmp_path, damage):
    sentences = [build_sentence("GGA", second, "1") for second in range(21)]
    survey = open_with_dzg(tmp_path, [damage(sentences[0]), *sentences[1:]])
    assert (survey.track.trace[0], len(survey.warnings)) == (20, 1)
    assert survey.length_m == pytest.approx(20, abs=0.1)


def test_an_rmc_does_not_restore_a_fix_that_its_gga_rejects(tmp_path):
    sentences = [build_sentence("GGA", second, "1") for second in range(21)]
    sentences[3] = build_sentence("RMC", 3, "A") + "\n" + build_sentence("GGA", 3, "6")
    sentences[7:9] = build_sentence("GGA", 7, "6"), build_sentence("RMC", 7, "A")
    sentences[12] = build_sentence("RMC", 12, "A")
    missing = set(range(21)) - set(open_with_dzg(tmp_path, sentences).track.trace // 20)
    assert missing == {3, 7, 8}


@pytest.mark.parametrize("indices", [[0], [-1], [0, -1], [1], [10]])
@pytest.mark.parametrize("error_m", [(50, 0), (0, 30), (0, -30)])
def test_an_outlier_is_left_out_wherever_it_is(tmp_path, indices, error_m):
    traces = np.arange(0, 401, 20)
    points = northward(traces)
    points[indices] += error_m
    (tmp_path / "a.cor").write_text(cor_text(traces, points))
    survey = raygpr.open_survey(write_mala(tmp_path / "a.rd3", counts((400, 1, 16)), TIME_FLAG=1))
    assert survey.track.trace.tolist() == np.delete(traces, indices).tolist()
    assert (survey.length_m, len(survey.warnings)) == (pytest.approx(20, abs=0.1), 1)


def test_a_gp2_gives_the_positions_when_the_gps_is_unusable_and_is_named_when_unused(tmp_path):
    path = write_dt1(tmp_path / "a.DT1", counts((400, 1, 16)))
    rows = (f'{20 * k + 1},0,{k}.0,{k}.0,"{build_sentence("GGA", k, "1")}"\n' for k in range(21))
    (tmp_path / "a.GP2").write_text(
        ";GPS@@@\n;Date=2026-May-14 10:00:00\ntraces,odo_tick,pos(m),time_elapsed(s),GPS\n"
        + "".join(rows)
    )
    (warning,) = raygpr.open_survey(path).warnings
    assert warning.startswith(f"{tmp_path}/a.GP2: it is not used")
    (tmp_path / "a.gps").write_text("damaged")
    survey = raygpr.open_survey(path)
    assert survey.track.trace.tolist() == list(range(0, 401, 20))
    assert survey.warnings == (
        f"{tmp_path}/a.gps: fewer than two valid positions, so another position file is used",
    )


def test_a_damaged_row_and_another_formats_sidecar_are_each_named(tmp_path):
    traces = np.arange(0, 80, 20)
    (tmp_path / "a.cor").write_text(cor_text(traces, northward(traces)) + "#?!\n")
    (tmp_path / "a.dzg").write_text("")
    survey = raygpr.open_survey(write_mala(tmp_path / "a.rd3", counts((80, 1, 16))))
    assert len(survey.track.trace) == 4
    assert [warning.partition(": ")[0][-3:] for warning in survey.warnings] == ["cor", "dzg"]


@pytest.mark.parametrize(
    "write",
    [
        lambda path, stored: write_mala(path / "a.rd3", stored, TIME_FLAG=1),
        lambda path, stored: write_iprb(path / "a.iprb", stored, **{"TRIG SOURCE": "Time"}),
        lambda path, stored: write_dt1(path / "a.dt1", stored, extra_lines="TRIGGER MODE = Free\n"),
    ],
)
def test_a_time_triggered_headers_nominal_spacing_is_not_used(tmp_path, write):
    path = write(tmp_path, counts((400, 1, 16)))
    (tmp_path / "a.gps").unlink(missing_ok=True)
    assert raygpr.open_survey(path).dx_m is None
    if path.suffix == ".dt1":
        sentences = (f"Trace #{40 * k + 1}\n{build_sentence('GGA', k, '1')}\n" for k in range(11))
        (tmp_path / "a.gps").write_text("".join(sentences))
    else:
        (tmp_path / "a.cor").write_text(cor_text([0, 400], northward([0, 200])))
    assert raygpr.open_survey(path).length_m == pytest.approx(10, abs=0.05)
