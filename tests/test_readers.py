import json

import numpy as np
import pytest
from makers import (
    FORMATS,
    TO_DEGREES,
    exercise,
    made_files,
    make,
    northward,
    write_channels,
    write_dt,
    write_dt1,
    write_gprmax,
    write_iprb,
    write_raptor,
    write_segy,
)
from recordings import counts, plain_road, write_dzt, write_mala

import raygpr
from raygpr.core.track import steps_m
from raygpr.formats import find_sources
from raygpr.formats.nmea import parse_nmea
from raygpr.formats.positions import parse_cor


def test_real_files_give_what_independent_readers_give(field_data):
    records = json.loads((field_data / "expected.json").read_text())
    assert len(records) > 60
    for record in records:
        path, known = field_data / record["path"], record["values"]
        if any("contradicts itself" in note for note in record["notes"]):
            with pytest.raises(raygpr.SurveyError, match=r"TIMEWINDOW .* SAMPLES and FREQUENCY"):
                raygpr.open_survey(path)
            continue
        survey = raygpr.open_survey(path)
        samples = survey.read().samples.astype(np.float64) + known.get("zero_offset", 0)
        assert samples.shape == (known["traces"], known["channels"], known["samples"])
        assert (survey.dt_ns, survey.dx_m) == pytest.approx((known["dt_ns"], known["dx_m"]))
        assert survey.cut_short is None
        for raw in known["raw"]:
            assert samples[raw["trace"], 0, raw["sample"]] == pytest.approx(raw["value"], 1e-7)
        first = known["raw_sum_from_sample"]
        assert samples[..., first:].sum() == pytest.approx(known["raw_sum"], 1e-7)


def test_real_position_files_give_the_known_fixes_or_say_why_not(field_data):
    records = json.loads((field_data / "expected.json").read_text())
    known = {one["path"]: one["values"]["gps"] for one in records if "gps" in one["values"]}
    for name, suffix, parse in (
        ("mala/impdar_ten_col/ten_col.rd3", ".cor", parse_cor),
        ("sensoft/rgpr_isola_gps/XLINEA0.DT1", ".GPS", parse_nmea),
        ("sensoft/rgpr_isola_gps/YLINEA0.DT1", ".GPS", parse_nmea),
    ):
        text = (field_data / name).with_suffix(suffix).read_text()
        fixes, _ = parse(text.splitlines())
        assert len(fixes) == known[name]["fixes"]
        for fix, end in ((fixes[0], known[name]["first"]), (fixes[-1], known[name]["last"])):
            assert fix == pytest.approx(
                (end["trace_as_written"] - 1, end["lat"], end["lon"]), abs=1e-8
            )
    assert len(raygpr.open_survey(field_data / name).track.trace) == 195
    for name in ("sensoft/rgpr_isola_gps/XLINEA0.DT1", "gssi/impdar_gps/test_gssi.DZT"):
        survey = raygpr.open_survey(field_data / name)
        assert survey.track is None
        assert "no coordinates" in survey.warnings[0]


def test_real_grids_are_one_survey_each_and_run_one_way(field_data):
    for name, n_lines in (
        ("gssi/fhwa_arlington_bridge_specimen", 13),
        ("impulseradar/seal_beach_grid", 12),
    ):
        survey = raygpr.open_survey(field_data / name)
        assert (survey.n_channels, survey.warnings) == (n_lines, ())


@pytest.mark.parametrize(
    ("name", "n_channels", "n_samples", "window_ns", "length_m", "date"),
    [
        ("ids_wall_grid", 15, 512, 12, 1.85, "2022-05-03"),
        ("fhwa_test_field", 7, 512, 12, 15.2, "2024-07-11"),
        ("fhwa_lane6/09-21-23-NDE-GPR-Lane6-Pass1-SN-CB.DZT", 1, 512, 10, 44, "2023-09-21"),
        ("fhwa_i10_deck/zone1_pass0.rd3", 4, 256, 12, 41, "None"),
        ("ids_street", 1, 512, 60, 200, "None"),
    ],
)
def test_real_road_files_have_their_documented_geometry(
    field_data, name, n_channels, n_samples, window_ns, length_m, date
):
    survey = raygpr.open_survey(field_data.parent / "roads" / name)
    assert (survey.n_channels, survey.n_samples) == (n_channels, n_samples)
    assert survey.n_samples * survey.dt_ns == pytest.approx(window_ns)
    assert survey.length_m == pytest.approx(length_m, rel=0.01)
    assert (str(survey.site.date), survey.cut_short) == (date, None)
    # With a wrong trace length or header size, consecutive traces would not correlate.
    samples = survey.read(10, 200).samples[:, 0, 2:]
    assert np.median(np.diag(np.corrcoef(samples), 1)) > 0.9


def test_real_ids_lines_show_rebar_at_its_documented_spacing(field_data):
    survey = raygpr.open_survey(field_data.parent / "roads/ids_wall_grid")
    assert np.diff(survey.offsets_m) == pytest.approx(0.1)
    samples = survey.read(0, 440).samples
    power = (np.abs(np.fft.rfft(samples - samples.mean(axis=0), 2048, axis=0)) ** 2).sum((1, 2))
    cycles_per_m = np.fft.rfftfreq(2048, survey.dx_m)
    assert 1 / cycles_per_m[(power * (cycles_per_m > 2)).argmax()] == pytest.approx(0.2, abs=0.03)


def test_real_deck_antennas_have_their_documented_spacing(field_data):
    surveys = raygpr.open_surveys(field_data.parent / "roads/fhwa_i10_deck")
    assert len(surveys) == 9
    for survey in surveys:
        assert np.diff(survey.offsets_m) == pytest.approx([0.46, 0.58, 0.46], abs=0.01)


def test_a_real_header_with_half_the_true_samples_is_read_in_the_true_shape(field_data):
    site = raygpr.Site(sample_interval_ns=0.412)
    survey = raygpr.open_survey(field_data / "mala/impdar_ten_col", site)
    assert (survey.read().samples.shape, survey.dt_ns) == ((5, 1, 1024), 0.412)
    assert (str(survey.site.date), survey.cut_short) == ("2019-07-26", None)
    assert "traces of 1024 samples" in survey.warnings[0]


@pytest.mark.parametrize("suffix", [".rd3", ".iprb"])
@pytest.mark.parametrize(
    "changes", [{"TIMEWINDOW": 51.2}, {"FREQUENCY": 5000}, {"SAMPLES": 128}, {"SAMPLES": 512}]
)
def test_sample_interval_ns_settles_a_contradictory_header(tmp_path, suffix, changes):
    stored, fields = plain_road(1, 1).astype("<i2"), {"TIMEWINDOW": 25.6} | changes
    path = (write_mala if suffix == ".rd3" else write_iprb)(
        tmp_path / f"a{suffix}", stored, **fields
    )
    with pytest.raises(raygpr.SurveyError, match="set sample_interval_ns"):
        raygpr.open_survey(path)
    survey = raygpr.open_survey(path, raygpr.Site(sample_interval_ns=0.1))
    np.testing.assert_array_equal(survey.read().samples, stored)
    assert (survey.dt_ns, survey.cut_short) == (0.1, None)
    assert len(survey.warnings) == ("SAMPLES" in changes)


def test_a_sample_count_that_nothing_supports_is_refused(tmp_path):
    path = write_mala(tmp_path / "a.rd3", counts((9, 1, 64)), SAMPLES=50, TIMEWINDOW=20)
    with pytest.raises(raygpr.SurveyError, match="SAMPLES is 50, which fits neither"):
        raygpr.open_survey(path, raygpr.Site(sample_interval_ns=0.1))


@pytest.fixture(params=FORMATS)
def name(request):
    return request.param


def test_every_reader_gives_the_counts_and_places_that_were_stored(name, tmp_path):
    path, stored = make(name, tmp_path)
    survey = raygpr.open_survey(path)
    samples = survey.read().samples
    assert samples.dtype == np.float32
    assert samples.shape == (survey.n_traces, survey.n_channels, survey.n_samples)
    flags = 2 * name.startswith("dzt")
    np.testing.assert_array_equal(samples[..., flags:], stored[..., flags:])
    assert (survey.dx_m, survey.dt_ns) == pytest.approx((0.05, 0.1), rel=1e-3)
    assert np.diff(survey.offsets_m) == pytest.approx(0.1, abs=1e-3)
    assert (survey.unfit, survey.cut_short, survey.warnings) == (None, None, ())
    assert [source.fault for source in find_sources(tmp_path)] == [None]
    if not name.startswith("gprmax"):
        truth = np.array(TO_DEGREES.transform(*northward(50, 1.0)))
        assert np.abs(steps_m(survey.locate(np.array([2.5]), np.ones(1)), truth)).max() < 0.01


def test_a_partial_read_is_that_part_of_a_full_read(name, tmp_path, monkeypatch):
    path, _ = make(name, tmp_path)
    for survey in (raygpr.open_survey(path), *raygpr.open_surveys(path)):
        whole = survey.read().samples
        monkeypatch.setattr("raygpr.formats.traces._PIECE_BYTES", 3000)
        for start, stop in np.random.default_rng(0).integers(-85, 85, (25, 2)):
            np.testing.assert_array_equal(survey.read(start, stop).samples, whole[start:stop])


def test_a_cut_file_keeps_its_whole_traces_or_is_refused(name, tmp_path):
    path, stored = make(name, tmp_path)
    data = find_sources(tmp_path)[0].files[0]
    with open(data.url, "r+b") as file:
        file.truncate(data.size // 2 + 1)
    if name.startswith("gprmax") or name == "segy by-channel":
        with pytest.raises(raygpr.SurveyError, match=r"damaged|cut short"):
            raygpr.open_survey(path)
        return
    survey = raygpr.open_survey(path)
    assert "cut short" in survey.cut_short
    np.testing.assert_array_equal(survey.read(0, 20).samples[..., 2:], stored[:20, :, 2:])


def test_damaged_files_open_or_give_one_line(name, tmp_path):
    clean, rng = made_files(name, tmp_path, n_traces=8), np.random.default_rng(0)
    assert exercise(clean) is None
    refusals = []
    for _ in range(150):
        chosen = rng.choice(list(clean))
        content = np.frombuffer(clean[chosen], "u1").copy()
        first = 3200 * name.startswith("segy")
        places = rng.integers(first, min(first + rng.choice([60, 700, 5000]), len(content)), 4)
        content[places] = rng.choice([0, 255, ord("9"), rng.integers(256)], 4)
        kept = rng.integers(len(content)) if rng.random() < 0.2 else None
        refusals += filter(None, [exercise(clean | {chosen: content[:kept].tobytes()})])
    assert 0 < len(refusals) < 150
    assert all(line.startswith("held") and "\n" not in line for line in refusals)


def test_a_header_that_claims_too_much_allocates_nothing(tmp_path):
    path = write_iprb(tmp_path / "a.iprb", counts((9, 64)), **{"LAST TRACE": 10**12})
    survey = raygpr.open_survey(path)
    assert survey.read().samples.shape == (9, 1, 64)
    assert "9 of 1,000,000,000,000 traces" in survey.cut_short


def test_a_dzt_with_a_long_header_gives_every_trace(tmp_path):
    stored = counts((30, 64), "<i4")
    survey = raygpr.open_survey(write_dzt(tmp_path / "a.DZT", stored, header_bytes=131_072))
    np.testing.assert_array_equal(survey.read().samples[:, 0, 2:], stored[:, 2:])


def test_traces_that_are_not_numbers_or_are_flagged_invalid_are_blank(tmp_path):
    stored = np.ones((4, 1, 80), "<f4")
    stored[1, 0, 5], stored[2, 0, 9] = np.nan, np.inf
    survey = raygpr.open_survey(write_dt1(tmp_path / "a.dt1", stored))
    assert survey.read().samples.sum(axis=(1, 2)).tolist() == [80, 0, 0, 80]
    content = bytearray(write_dt(tmp_path / "b.dt", np.ones((3, 1, 80), "<i2")).read_bytes())
    content[-163:-161] = 1, 6
    (tmp_path / "b.dt").write_bytes(content)
    assert raygpr.open_survey(tmp_path / "b.dt").read().samples.sum(axis=(1, 2)).tolist() == [
        80,
        80,
        0,
    ]


def test_the_user_can_replace_a_segy_interval(tmp_path):
    path = write_segy(tmp_path / "a.segy", counts((9, 1, 64)))
    assert raygpr.open_survey(path, raygpr.Site(sample_interval_ns=0.0977)).dt_ns == 0.0977
    assert "set position_crs" in raygpr.open_survey(path).warnings[0]


def test_compressed_gprmax_output_is_read_and_other_out_files_are_passed_over(tmp_path):
    stored = counts((9, 1, 64)).astype("f4")
    write_gprmax(tmp_path / "scan_merged.out", stored, compression="gzip")
    (tmp_path / "slurm-1.out").write_text("done")
    np.testing.assert_array_equal(raygpr.open_survey(tmp_path).read().samples, stored)


def test_any_file_of_an_array_opens_all_of_it_and_a_missing_channel_is_blank(tmp_path):
    write_raptor(tmp_path, counts((9, 5, 64)))
    for named in ("A 9_001_A03.iprb", "A 9_001_A02.iprh", "a 9_001.COR"):
        assert raygpr.open_survey(tmp_path / named).n_channels == 5
    for path in tmp_path.glob("*A03*"):
        path.unlink()
    survey = raygpr.open_survey(tmp_path)
    assert survey.offsets_m == pytest.approx(np.arange(5) / 10)
    assert survey.read().samples.any(axis=(0, 2)).tolist() == [True, True, False, True, True]
    assert "channel 3 are missing" in survey.cut_short


def test_a_grid_of_two_frequencies_is_a_survey_for_each(tmp_path):
    for line in (1, 2, 3):
        for antenna, mhz in enumerate((10_000, 5000)):
            write_iprb(tmp_path / f"p_000{line}_{antenna}.iprb", counts((9, 64)), FREQUENCY=mhz)
    surveys = raygpr.open_surveys(tmp_path, raygpr.Site(line_spacing_m=0.1))
    assert [(one.n_channels, one.dt_ns) for one in surveys] == [(3, 0.1), (3, 0.2)]


def test_a_shorter_line_ends_in_blank_traces(tmp_path):
    write_dzt(tmp_path / "1.dzt", counts((20, 64), "<i4"))
    write_dzt(tmp_path / "2.dzt", counts((30, 64), "<i4"))
    survey = raygpr.open_survey(tmp_path, raygpr.Site(line_spacing_m=0.2))
    assert survey.offsets_m == (0, 0.2)
    assert survey.read().samples.any(axis=2).sum(axis=0).tolist() == [20, 30]


def test_lines_recorded_differently_are_not_one_survey(tmp_path):
    write_dzt(tmp_path / "1.dzt", counts((20, 64), "<i4"))
    write_dzt(tmp_path / "2.dzt", counts((20, 64), "<i4"), window_ns=32)
    with pytest.raises(raygpr.SurveyError, match=r"2\.dzt: it has 0.5 ns a sample"):
        raygpr.open_survey(tmp_path, raygpr.Site(line_spacing_m=0.2))


@pytest.mark.parametrize(("antenna", "name"), [(b"", ""), (b"50400S\n#123", "50400S #123")])
def test_a_dzt_opens_whatever_its_antenna_name_and_with_no_permittivity(tmp_path, antenna, name):
    path = write_dzt(tmp_path / "a.dzt", counts((9, 64), "<u2"), antenna=antenna)
    survey = raygpr.open_survey(path)
    assert (survey.antenna, survey.permittivity) == (name, 6.0)


def test_the_users_permittivity_outranks_the_operators(tmp_path):
    path = write_dzt(tmp_path / "a.dzt", counts((9, 64), "<u2"), permittivity=8)
    assert raygpr.open_survey(path).permittivity == 8
    assert raygpr.open_survey(path, raygpr.Site(permittivity=5)).permittivity == 5


def test_an_rd7_beside_its_rd3_is_one_survey_read_at_32_bits(tmp_path):
    write_mala(tmp_path / "a.rd3", counts((9, 1, 64)))
    wide = counts((9, 1, 64), "<i4")
    write_mala(tmp_path / "a.rd7", wide)
    np.testing.assert_array_equal(raygpr.open_survey(tmp_path).read().samples, wide)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace(b"\r\n", b"\r\r\n"),
        lambda text: b"OPERATOR:J\xf6rg\r\n" + text,
        lambda text: b"\xef\xbb\xbf" + text,
        lambda text: text.lower().replace(b":", b" : "),
        lambda text: text.replace(b".", b","),
    ],
)
def test_a_resaved_header_gives_the_same_values(tmp_path, resave):
    path = write_mala(tmp_path / "a.rd3", counts((9, 4, 64)))
    clean, header = raygpr.open_survey(path), tmp_path / "a.rad"
    header.write_bytes(resave(header.read_bytes()))
    assert raygpr.open_survey(path) == clean


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("a.dzt", None, "no such file"),
        ("a.dzt", b"", "empty"),
        ("a.dzt", b"\xff" * 300, "too short"),
        ("a.dzt", b"%PDF-1.7 " * 500, "not a GSSI DZT file"),
        ("a.rd3", b"1234", r"\.rad header is missing"),
        ("a.rad", b"SAMPLES:64", "data file is missing"),
        ("a.3dra", b"1234", "Kontur files are not read; export it from Examiner as SEG-Y"),
        ("a.gpz", b"PK", r"export its lines from EKKO_Project as \.DT1"),
        ("a.hd", b"1234", r"\.DT1 data file is missing"),
        ("a.sgy", bytes(4000), "not a SEG-Y file"),
        ("a.txt", b"1234", "not a radar file"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, file, content, cause):
    if content is not None:
        (tmp_path / file).write_bytes(content)
    with pytest.raises(raygpr.SurveyError, match=f"{file}: .*{cause}"):
        raygpr.open_survey(tmp_path / file)


def test_a_dzt_of_two_time_windows_is_two_surveys_and_never_an_array(tmp_path):
    stored = counts((9, 2, 64), "<i4")
    path = write_channels(tmp_path / "a.dzt", stored, windows_ns=(16, 32))
    with pytest.raises(raygpr.SurveyError, match="2 channels have different"):
        raygpr.open_survey(path)
    for k, survey in enumerate(raygpr.open_surveys(path)):
        assert (survey.url, survey.dt_ns) == (f"{path}#channel{k + 1}", (0.25, 0.5)[k])
        np.testing.assert_array_equal(survey.read().samples[:, 0, 2:], stored[:, k, 2:])
    assert k == 1


def test_surveys_are_found_at_any_depth_and_other_files_passed_over(tmp_path):
    for name in ("day 1/[north]", "day 1/二"):
        (tmp_path / name).mkdir(parents=True)
        write_mala(tmp_path / name / "a.RD3", counts((9, 1, 64)))
        (tmp_path / name / "._a.RD3").write_bytes(b"x")
        (tmp_path / name / "notes.txt").write_text("x")
    assert [source.url for source in find_sources(tmp_path)] == [
        f"{tmp_path}/day 1/[north]/a.RD3",
        f"{tmp_path}/day 1/二/a.RD3",
    ]
