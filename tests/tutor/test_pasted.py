import pytest

from exgen.core.errors import ExgenError
from exgen.core.text.catalogue import Catalogue
from exgen.tutor.pasted import read_pasted
from exgen.tutor.spec import Spec

EN = Catalogue("en")
CLEAN = "Sky,Wind,Walk\nClear,Calm,Yes\nCloudy,Gusty,No\nClear,Gusty,Yes\n"


def rows(*columns, count=6):
    header = ",".join(f"c{n}" for n in range(len(columns)))
    return "\n".join([header, *(",".join(cell(n) for cell in columns) for n in range(count))])


def word(row):
    return "xy"[row % 2]


def number(row):
    return f"{row}.5"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ";").replace("\n", "\r\n"),
        CLEAN.replace(",", "，"),
        CLEAN.replace(",", "   "),
        CLEAN.replace(",", "\u3000"),
        "\n\n" + CLEAN.replace(",", ", ") + "\n\n",
        "| Sky | Wind | Walk |\n|:--|---|---|\n| Clear | Calm | Yes |\n"
        "| Cloudy | Gusty | No |\n| Clear | Gusty | Yes |",
    ],
)
def test_a_table_is_read_however_it_was_copied(text):
    table = read_pasted(text, "id3-tree", EN).table
    assert [",".join(row) for row in (table.columns, *table.rows)] == CLEAN.split()


def test_a_column_of_row_numbers_is_left_out_with_a_note():
    text = "\n".join(f"{n or 'Day'},{line}" for n, line in enumerate(CLEAN.split()))
    pasted = read_pasted(text, "id3-tree", EN)
    assert pasted.table.attributes == ("Sky", "Wind")
    assert pasted.notes[0].startswith('column "Day" only numbers the rows')


def test_a_few_numbers_are_codes_where_nothing_can_be_cut():
    text = rows(lambda row: str(row % 3), word)
    assert read_pasted(text, "id3-tree", EN).table.numeric == ()
    assert read_pasted(text, "c45-tree", EN).table.numeric == ("c0",)


@pytest.mark.parametrize(
    ("text", "kind", "complaint"),
    [
        (" \n", "gini", "Paste a table first"),
        (CLEAN * 100, "gini", "at most 4000 characters"),
        (rows(word, word, count=31), "gini", "at most 30 rows"),
        (rows(*[word] * 10), "gini", "8 attributes"),
        (rows(*[number] * 5, word), "c45-tree", "at most 4 numeric"),
        (rows(lambda row: "x" * 41, word), "gini", "Shorten the cells"),
        (rows(word, lambda row: "Yes"), "gini", "Every row has the same “c1”"),
        (rows(word, number, count=9), "gini", "more than 6 classes"),
        (rows(number, word, count=9), "id3-tree", "“c0” holds numbers"),
        (CLEAN.replace("Calm", "?"), "id3-tree", "“Wind” has a missing value"),
        (CLEAN, "threshold", "nothing to cut"),
        (CLEAN, "missing-values", "No value is missing"),
        (rows(word, number), "regression-tree", "“c0” holds words"),
        (CLEAN + "Clear,No\n", "gini", "^Line 5: the header"),
    ],
    ids=lambda value: value[:20],
)
def test_a_table_that_will_not_do_is_refused_with_the_cause(text, kind, complaint):
    with pytest.raises(ExgenError, match=complaint):
        read_pasted(text, kind, EN)


def test_the_code_carries_the_table():
    spec = Spec("gini", table="天气,打球\n晴,是\n雨,否")
    assert spec.code.isascii()
    assert Spec.parse(spec.code) == spec


def test_row_numbers_under_another_heading_are_named_and_kept():
    text = rows(lambda row: str(row + 1), word, word, count=9)
    pasted = read_pasted(text, "c45-tree", EN)
    assert pasted.table.attributes == ("c0", "c1")
    [note] = pasted.notes
    assert note.startswith("“c0” seems only to number the rows")
    with pytest.raises(ExgenError) as refusal:
        read_pasted(text, "id3-tree", EN)
    assert list(refusal.value.problems) == [note]
    assert read_pasted(rows(lambda row: str(row + 1), word), "c45-tree", EN).notes == ()


def incomes(*cells):
    return rows(cells.__getitem__, word, count=len(cells))


def test_thousands_are_numbers_and_never_categories():
    text = incomes("125K", "100K", "70K", "120K")
    table = read_pasted(text, "c45-tree", EN).table
    assert (table.numeric, table.cells("c0")) == (("c0",), ("125000", "100000", "70000", "120000"))
    with pytest.raises(ExgenError, match="“c0” holds numbers"):
        read_pasted(text, "id3-tree", EN)


@pytest.mark.parametrize("kind", ["id3-tree", "c45-tree"])
@pytest.mark.parametrize("cells", ["125K 100K – 70K", "high low – medium"])
def test_a_dash_is_asked_about(cells, kind):
    with pytest.raises(ExgenError, match=r'^Line 4: "–" in "c0".*write \? if it is missing'):
        read_pasted(incomes(*cells.split()), kind, EN)
