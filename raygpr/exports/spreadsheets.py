"""CSV and xlsx, in which no text becomes a formula."""

import zipfile
from pathlib import Path

import pyarrow as pa
from pyarrow import compute, csv

from raygpr.core.errors import RaygprError
from raygpr.exports.layers import Layer
from raygpr.exports.markup import escaped, joined

_MAX_ROWS = 1_048_575
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
# Style 1 is a date, and style 2 is bold.
_STYLES = (
    f'<styleSheet {_MAIN}><numFmts><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/></numFmts>'
    '<fonts><font/><font><b/></font></fonts><fills><fill><patternFill patternType="none"/></fill>'
    '<fill><patternFill patternType="gray125"/></fill></fills><borders><border/></borders>'
    '<cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId="164" applyNumberFormat="1"/>'
    '<xf fontId="1" applyFont="1"/></cellXfs>'
    '<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>'
)
_FROZEN_HEADER = (
    '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/>'
    '</sheetView></sheetViews><sheetFormatPr defaultColWidth="17" defaultRowHeight="15"/>'
)
_DAYS_BEFORE_1970 = 25_569


def write_csv(layers: list[Layer], path: Path, crs: str | None) -> None:
    """An apostrophe goes before text that would be run. The BOM tells Excel the encoding."""
    table = layers[0].table
    columns = [_inert(one) if one.type == pa.string() else one for one in table.columns]
    with path.open("wb") as file:
        file.write("\ufeff".encode())
        csv.write_csv(pa.table(columns, table.column_names), file)


def _inert(texts: pa.Array) -> pa.Array:
    is_number = compute.match_substring_regex(texts, r"^-[\d.]*( mi?)?$")
    return compute.if_else(
        is_number, texts, compute.replace_substring_regex(texts, r"^(\s*[-=+@]|[\t\r])", r"'\1")
    )


def write_xlsx(layers: list[Layer], path: Path, crs: str | None) -> None:
    """Column by column, since a network has millions of cells."""
    if large := next((one for one in layers if len(one.table) > _MAX_ROWS), None):
        raise RaygprError(
            f"a sheet cannot hold {len(large.table):,} {large.name}; filter them, or use CSV"
        )
    sheets = {f"worksheets/sheet{k}.xml": one for k, one in enumerate(layers, start=1)}
    linked = dict.fromkeys(sheets, "worksheet") | {"styles.xml": "styles"}
    types = {"workbook.xml": "sheet.main"} | linked
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_PACKAGE}/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        + "".join(
            f'<Override PartName="/xl/{at}" ContentType="{_TYPE}.{kind}+xml"/>'
            for at, kind in types.items()
        )
        + "</Types>",
        "_rels/.rels": _relations({"xl/workbook.xml": "officeDocument"}),
        "xl/_rels/workbook.xml.rels": _relations(linked),
        "xl/styles.xml": _STYLES,
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_OFFICE}"><sheets>'
        + "".join(
            f'<sheet name="{one.name}" sheetId="{k}" r:id="r{k}"/>'
            for k, one in enumerate(layers, start=1)
        )
        + "</sheets></workbook>",
    }
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
        for name, one in sheets.items():
            headings = "".join(
                f'<c s="2" t="inlineStr"><is><t>{text}</t></is></c>'
                for text in one.table.column_names
            )
            with archive.open(f"xl/{name}", "w") as sheet:
                sheet.write(
                    f"<worksheet {_MAIN}>{_FROZEN_HEADER}<sheetData><row>{headings}</row>".encode()
                )
                for batch in one.table.to_batches(20_000):
                    sheet.write(joined("<row>", *map(_cells, batch.columns), "</row>"))
                sheet.write(b"</sheetData></worksheet>")


def _relations(kinds: dict[str, str]) -> str:
    links = (
        f'<Relationship Id="r{k}" Type="{_OFFICE}/{kind}" Target="{target}"/>'
        for k, (target, kind) in enumerate(kinds.items(), start=1)
    )
    return f'<Relationships xmlns="{_PACKAGE}/relationships">{"".join(links)}</Relationships>'


def _cells(column: pa.Array) -> pa.Array:
    opening, closing = "<c><v>", "</v></c>"
    if column.type == pa.string():
        opening, column, closing = '<c t="inlineStr"><is><t>', escaped(column), "</t></is></c>"
    elif column.type == pa.bool_():
        opening, column = '<c t="b"><v>', column.cast(pa.int8())
    elif column.type == pa.date32():
        opening, column = '<c s="1"><v>', compute.add(column.cast(pa.int32()), _DAYS_BEFORE_1970)
    return compute.binary_join_element_wise(
        opening, column.cast(pa.string()), closing, ""
    ).fill_null("<c/>")
