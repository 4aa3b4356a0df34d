import struct

import numpy as np
import pytest
from makers import UTM, write_segy
from recordings import counts

import raygpr

STORED = counts((40, 1, 64))
REVISION_1, REVISION_2 = [(3500, "B", 1)], [(3500, "B", 2), (3296, "I", 0x01020304)]


def write_revision(path, fields, order=">", *, texts=b"", n_extra=0, trailer=b"", samples=None):
    """Write `STORED` with `fields`, each a header offset, a struct code and a value."""
    content = write_segy(path, STORED.astype(f"{order}i2")).read_bytes()
    header, records = bytearray(content[:3600]), np.frombuffer(content[3600:], "u1").reshape(40, -1)
    for offset, code, value in fields:
        struct.pack_into(order + code, header, offset, value)
    samples = records[:, 240:] if samples is None else samples
    records = np.c_[records[:, :240], np.zeros((40, 240 * n_extra), "u1"), samples]
    path.write_bytes(header + texts + records.tobytes() + trailer)
    return path


def set_trace_field(path, offset, values):
    content = np.fromfile(path, "u1")
    field = values.reshape(len(values), -1).view("u1")
    content[3600:].reshape(len(values), -1)[:, offset : offset + field.shape[1]] = field
    content.tofile(path)


END_TEXT = "C 1".ljust(3200) + "((SEG: EndText))".ljust(3200)
TRAILER = b"((SEG: Data Trailer))".ljust(6400)
JUNK = [(offset, "I", 0x02A5C3E7) for offset in (*range(3260, 3300, 4), *range(3500, 3532, 4))]


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize(
    ("fields", "options"),
    [
        (JUNK, {}),
        ([(3504, "h", 2)], {}),
        ([(3504, "h", 1)], {"texts": b" " * 3200}),
        ([*JUNK[:10], (3500, "H", 0x0100), (3504, "h", 1)], {"texts": bytes(3200)}),
        ([*REVISION_1, (3504, "h", -1)], {"texts": END_TEXT.encode()}),
        ([*REVISION_1, (3504, "h", -1)], {"texts": END_TEXT.encode("cp037")}),
        ([*REVISION_2, (3216, "H", 0), (3272, "d", 1e-4), (3220, "H", 0), (3268, "i", 64)], {}),
        ([*REVISION_2, (3272, "d", 100.0)], {}),
        ([*REVISION_2, (3506, "i", 2)], {"n_extra": 2}),
        ([*REVISION_2, (3501, "B", 1), (3506, "h", 1), (3508, "h", 9)], {"n_extra": 1}),
        ([*REVISION_2, (3520, "Q", 3700)], {"texts": bytes(100)}),
        ([*REVISION_2, (3528, "i", 2)], {"trailer": TRAILER}),
        ([*REVISION_2, (3528, "i", -1)], {"trailer": TRAILER}),
        ([*REVISION_2, (3528, "i", -1), (3512, "Q", 40)], {"trailer": bytes(3200)}),
    ],
)
def test_every_revisions_layout_gives_the_same_survey(tmp_path, order, fields, options):
    path = write_revision(tmp_path / "a.sgy", fields, order, **options)
    survey = raygpr.open_survey(path)
    np.testing.assert_array_equal(survey.read().samples, STORED)
    assert (survey.dt_ns, survey.dx_m) == pytest.approx((0.1, 0.05), rel=1e-3)
    assert survey.cut_short is None


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize(
    ("code", "kind", "width"),
    [
        (6, "f", 8),
        (7, "i", 3),
        (9, "i", 8),
        (10, "u", 4),
        (11, "u", 2),
        (12, "u", 8),
        (15, "u", 3),
        (16, "u", 1),
    ],
)
def test_revision_2_sample_formats_are_decoded(tmp_path, order, code, kind, width):
    expected = STORED // 256
    zero_level, endian = (kind == "u") << 8 * width - 1, "big" if order == ">" else "little"
    content = b"".join(
        struct.pack(f"{order}d", value)
        if kind == "f"
        else (value + zero_level).to_bytes(width, endian, signed=kind == "i")
        for value in expected.ravel().tolist()
    )
    samples = np.frombuffer(content, "u1").reshape(40, -1)
    path = write_revision(tmp_path / "a.sgy", [(3224, "H", code)], order, samples=samples)
    np.testing.assert_array_equal(raygpr.open_survey(path).read().samples, expected)


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ((3296, "I", 0x02010403), "swapped in pairs"),
        ((3504, "h", -1), "no EndText"),
        ((3520, "Q", 9), "offset of its first trace"),
    ],
)
def test_an_unsupported_layout_is_refused_with_its_cause(tmp_path, field, cause):
    with pytest.raises(raygpr.SurveyError, match=cause):
        raygpr.open_survey(write_revision(tmp_path / "a.sgy", [*REVISION_2, field]))


def test_traces_of_another_length_than_the_binary_headers_are_refused(tmp_path):
    path = write_revision(tmp_path / "a.sgy", [(3220, "H", 50)])
    set_trace_field(path, 114, np.full(40, 64, ">u2"))
    with pytest.raises(raygpr.SurveyError, match="fixed-length traces"):
        raygpr.open_survey(path)


def test_a_stated_trace_count_shows_a_file_cut_between_traces(tmp_path):
    path = write_revision(tmp_path / "a.sgy", [*REVISION_2, (3512, "Q", 50)])
    assert "40 of 50 traces" in raygpr.open_survey(path).cut_short


def test_the_trace_header_extension_overrides_the_coordinates(tmp_path):
    path = write_revision(tmp_path / "a.sgy", [*REVISION_2, (3506, "i", 1)], n_extra=1)
    set_trace_field(path, 472, np.full(40, b"SEG00001"))
    set_trace_field(path, 336, np.c_[np.full(40, 5e5), 0.025 * np.arange(40)].astype(">f8"))
    assert raygpr.open_survey(path).dx_m == pytest.approx(0.025)


@pytest.mark.parametrize(
    ("unit", "origin", "units_per_m"),
    [
        (2, (812, 4706), 1 / 1853),
        (0, (-812, -4706), 1 / 1853),
        (3, (8.2, 47.1), 1 / 111_180),
        (1, (5e5, 5.3e6), 1),
    ],
)
def test_float32_coordinates_give_the_length(tmp_path, unit, origin, units_per_m):
    path = write_segy(tmp_path / "a.sgy", counts((400, 1, 16)))
    points = origin + np.outer(0.05 * np.arange(400), [0, units_per_m])
    set_trace_field(path, 72, points.astype("<f4"))
    set_trace_field(path, 88, np.full(400, unit, "<i2"))
    survey = raygpr.open_survey(path, raygpr.Site(position_crs=UTM))
    assert survey.length_m == pytest.approx(20, abs=1)
    assert abs(survey.track.latitude[0]) == pytest.approx(47.85 if unit == 1 else 47.1, abs=0.01)


def test_angles_that_are_out_of_range_give_no_length(tmp_path):
    path = write_segy(tmp_path / "a.sgy", counts((400, 1, 16)))
    set_trace_field(path, 88, np.full(400, 2, "<i2"))
    survey = raygpr.open_survey(path)
    assert (survey.dx_m, len(survey.warnings)) == (None, 1)
