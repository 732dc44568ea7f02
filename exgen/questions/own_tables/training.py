"""A teacher's own table, read and checked against what an algorithm can take."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from exgen.core.diagnostics import Diagnostic, nearest
from exgen.core.errors import ExgenError, warn
from exgen.core.files.plain_text import fold
from exgen.core.table import MISSING, Table
from exgen.exchange.tables.data_table import RawTable, read_data_table
from exgen.exchange.tables.grid import Source, TableFile, table_file, warn_of

_SCALES = {"K": 3, "k": 3, "千": 3, "万": 4, "萬": 4, "M": 6, "亿": 8}
_UNITS = (
    "% °C °F ° kg g lb lbs km m cm mm h min s yrs years 元 岁 歲 度 米 厘米 公斤 千克 小时 分钟"
)
_NUMBER = re.compile(
    r"(?P<currency>[$¥€£]?) ?"
    r"(?P<digits>[-+]?(\d{1,18}([.,]\d{0,18})?|[.,]\d{1,18})"
    r"([eE][-+]?\d{1,2})?)"
    rf" ?(?P<scale>[{''.join(_SCALES)}]??)(?P<unit>{'|'.join(_UNITS.split())}|€|)"
)
_DASH = re.compile("[-‐‑‒–—―−]+")
_NO_NUMBER = re.compile(rf"n/?a|nan|null|-?inf(inity)?|#[a-z/0]+[!?]?|{_DASH.pattern}")
_OPEN_RANGE = re.compile(r"[<>≤≥]=? ?\d+|\d+ ?(\+|(or )?more|及?以[上下])")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")
_ROW_LABEL = re.compile(r"(?P<before>\D*)0*(?P<number>[1-9]\d*)(?P<after>\.0+|\D*)")
_NUMBERS_TO_A_SLIP = 4
_FEW_ROWS = 4
_MOST_ROWS_ON_A_PAPER, _MOST_COLUMNS_ON_A_PAPER = 200, 30


@dataclass(frozen=True, kw_only=True)
class Takes:
    """What a table may hold beyond complete, nominal columns."""

    numeric: bool = False
    missing: bool = False
    regression: bool = False
    """The target must be a number."""
    codes: bool = False
    """A column that differs in every row is meant to be there."""


NOMINAL = Takes()


def read_own_table(
    source: Source,
    takes: Takes,
    target: str | None = None,
    ignore: Sequence[str] = (),
    nominal: Sequence[str] = (),
) -> Table:
    raw = read_data_table(source, target=target, ignore=ignore)
    warn_of(raw.notes)
    return own_table(raw, takes, nominal)


def own_table(raw: RawTable, takes: Takes, nominal: Sequence[str] = ()) -> Table:
    faults = [
        Diagnostic("own.unknown_nominal", raw.place, nearest(name, raw.columns), name=name)
        for name in nominal
        if fold(name) not in map(fold, raw.columns)
    ]
    declared = set(map(fold, nominal))
    columns, numeric = [], []
    for name in raw.columns:
        cells = raw.cells(name)
        faults += gaps(raw, name, takes)
        is_target = name == raw.target
        if is_target:
            is_numeric = takes.regression
        else:
            is_named = fold(name) in declared or name in raw.nominal
            is_numeric = not is_named and _holds_numbers(cells, takes)
        if not is_numeric:
            faults += () if fold(name) in declared else _dashes(raw, name)
        elif unread := list(_number_faults(raw, name)):
            faults += unread
        elif is_target or takes.numeric:
            numeric.append(name)
            cells = numbers_in(raw, name)
        elif not takes.codes and len(raw.columns) > 2 and counts_the_rows(cells):
            numbering = Diagnostic("own.numbering", name=name)
            faults.append(Diagnostic("own.or_measurement", raw.place, fault=numbering))
        else:
            faults.append(Diagnostic("own.numbers", raw.place, name=name))
        columns.append(tuple(cell or MISSING for cell in cells))
    if faults:
        raise ExgenError(*faults)
    return Table(raw.columns, raw.target, tuple(zip(*columns, strict=True)), (), tuple(numeric))


def _holds_numbers(cells: Sequence[str | None], takes: Takes) -> bool:
    """A few words among many numbers are slips, which must not make the column nominal."""
    found = {cell: _NUMBER.fullmatch(_plain(cell)) for cell in set(cells) if cell is not None}
    numbers = [number for number in found.values() if number]
    words = [cell for cell, number in found.items() if not number]
    if not all(_NO_NUMBER.fullmatch(fold(word)) for word in words):
        # 0, 1, 2, 3 and 4+ are five names.
        ranges = all(_OPEN_RANGE.fullmatch(fold(word)) for word in words)
        return len(numbers) >= _NUMBERS_TO_A_SLIP * len(words) + ranges
    # Two values are harmless as names where nothing can be cut, and 4K and 8K may well be names.
    bare = not words and all(n[0].removesuffix("%") == n["digits"] for n in numbers)
    return len(numbers) > (0 if takes.numeric and bare else 2)


def numbers_in(raw: RawTable, name: str) -> tuple[str | None, ...]:
    """A column as plain numbers: 35K is 35000, and 70 kg is 70."""
    if faults := list(_number_faults(raw, name)):
        raise ExgenError(*faults)
    cells = raw.cells(name)
    numbers = {c: _value(n) for c in set(cells) if c and (n := _NUMBER.fullmatch(_plain(c)))}
    return tuple(cell and numbers[cell] for cell in cells)


def refuse_unread_if_huge(source: Source) -> None:
    """For a paper. Titles and notes are rows too, so a table near the limit must be read."""
    if (file := table_file(source)).has_more_rows_than(2 * _MOST_ROWS_ON_A_PAPER):
        raise _too_large_for_a_paper(file.path)


def _too_large_for_a_paper(path: Path) -> ExgenError:
    rows, columns = _MOST_ROWS_ON_A_PAPER, _MOST_COLUMNS_ON_A_PAPER
    return ExgenError(Diagnostic("own.too_large", path, rows=rows, columns=columns))


def read_for_a_paper(
    source: TableFile,
    takes: Takes,
    target: str | None,
    ignore: Sequence[str],
    nominal: Sequence[str],
) -> Table:
    refuse_unread_if_huge(source)
    table = read_own_table(source, takes, target, ignore, nominal)
    require_fit_for_a_paper(table, source.path)
    return table


def require_fit_for_a_paper(table: Table, path: Path) -> None:
    if len(table.rows) > _MOST_ROWS_ON_A_PAPER or len(table.columns) > _MOST_COLUMNS_ON_A_PAPER:
        raise _too_large_for_a_paper(path)
    if len(table.values(table.target)) < 2:
        raise ExgenError(Diagnostic("own.one_class", path))


def warn_of_codes(table: Table, path: Path, asked_about: str | None = None) -> None:
    """`asked_about` is a column that the teacher has named, and so means to be there."""
    for name in table.attributes if len(table.attributes) > 1 else ():
        if asked_about and fold(name) == fold(asked_about):
            continue
        if counts_the_rows(table.cells(name)):
            warn(Diagnostic("own.numbering", path, name=name))
        elif name not in table.numeric and len(table.values(name)) == len(table.rows) > _FEW_ROWS:
            warn(Diagnostic("own.all_differ", path, name=name))


def counts_the_rows(cells: Sequence[str | None]) -> bool:
    """Whether a column runs 1, 2, 3, or D1, D2, D3, from top to bottom."""
    affixes = set()
    for row, cell in enumerate(cells, 1):
        found = _ROW_LABEL.fullmatch(_plain(cell or ""))
        if not found or found["number"] != str(row):
            return False
        affixes.add(found.group("before", "after"))
    return len(affixes) == 1 and len(cells) >= _FEW_ROWS


def plain_number(cell: str) -> str | None:
    """A lone cell as a numeric column would hold it; None unless it is clearly one number."""
    number = _NUMBER.fullmatch(_plain(cell).strip())
    return _value(number) if number and not _THOUSANDS.fullmatch(number["digits"]) else None


def _value(number: re.Match[str]) -> str:
    digits = number["digits"].replace(",", ".")
    return f"{Decimal(digits).scaleb(_SCALES[number['scale']]):f}" if number["scale"] else digits


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).replace("−", "-").replace("。", ".")


def gaps(raw: RawTable, name: str, takes: Takes) -> Iterator[Diagnostic]:
    if None in raw.cells(name) and (name == raw.target or not takes.missing):
        code = "own.missing_target" if name == raw.target else "own.missing"
        yield Diagnostic(code, raw.place_of(name, None), name=name)


def _dashes(raw: RawTable, name: str) -> Iterator[Diagnostic]:
    """Beside "+", or beside one other value, a dash is a value. Otherwise it may be a gap."""
    values = dict.fromkeys(filter(None, raw.cells(name)))
    dashes = [value for value in values if _DASH.fullmatch(_plain(value))]
    others = [_plain(value) for value in values if value not in dashes]
    if dashes and len(others) > 1 and not any(set(value) <= set("+±") for value in others):
        yield Diagnostic("own.dash", raw.place_of(name, dashes[0]), dash=dashes[0], name=name)


def _number_faults(raw: RawTable, name: str) -> Iterator[Diagnostic]:
    found = {c: _NUMBER.fullmatch(_plain(c)) for c in dict.fromkeys(raw.cells(name)) if c}
    numbers = [number for number in found.values() if number]
    with_comma = [number for number in numbers if "," in number["digits"]]
    units = {(number["currency"], number["unit"]): number[0] for number in numbers}
    if words := [cell for cell, number in found.items() if not number]:
        remedy = Diagnostic("own.correct_it") if name == raw.target else None
        yield Diagnostic(
            "own.not_a_number", raw.place_of(name, words[0]), remedy, text=words[0], name=name
        )
    elif with_comma and all(_THOUSANDS.fullmatch(number["digits"]) for number in with_comma):
        yield Diagnostic("own.thousands", raw.place, text=with_comma[0][0], name=name)
    elif len(units) > 1:
        one, other, *_ = units.values()
        code = "own.percentages" if ("", "%") in units else "own.units"
        yield Diagnostic(code, raw.place, name=name, one=one, other=other)
