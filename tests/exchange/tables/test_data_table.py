import csv

import pytest

from exgen.core.errors import ExgenError, ExgenWarning
from exgen.exchange.tables.data_table import RawTable, read_data_table
from exgen.exchange.tables.grid import warn_of
from tests.needs import reference

TABLE = "Sky,Wind,Play\nSun,None,Yes\nRain,?,No\nSun,,No\nRain,TRUE,Yes\n"
ROWS = (("Sun", "None", "Yes"), ("Rain", None, "No"), ("Sun", None, "No"), ("Rain", "TRUE", "Yes"))


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "d.csv").write_text(text, encoding="utf-8")
        table = read_data_table(tmp_path / "d.csv", **options)
        warn_of(table.notes)
        return table

    return read


def test_a_clean_table(read):
    assert read(TABLE) == RawTable(("Sky", "Wind", "Play"), "Play", ROWS, (2, 3, 4, 5))


@pytest.mark.parametrize(
    "title",
    [
        "Weather\n",
        "Weather,,\n,,\n",
        "Weather, week 3\n",
        "Course:,ML,2026\n",
        "Weather, week 3, spring\n\n",
        "Weather, week 3, spring, room 2\n",
    ],
)
def test_titles_are_passed_over(read, title):
    table = read(title + TABLE)
    assert (table.columns, table.rows) == (("Sky", "Wind", "Play"), ROWS)
    assert table.lines[0] == title.count("\n") + 2


def test_a_heading_may_end_in_a_colon(read):
    table = read(TABLE.replace("Sky", "Sky:"))
    assert (table.columns, table.rows) == (("Sky:", "Wind", "Play"), ROWS)


def test_blank_rows_and_columns(read):
    assert read("".join(f",{line.replace(',', ',,')},\n\n" for line in TABLE.split())).rows == ROWS


def test_target_and_ignore(read):
    table = read(TABLE, target="sky", ignore=["WIND"])
    assert (table.columns, table.target, table.rows[0]) == (("Sky", "Play"), "Sky", ("Sun", "Yes"))
    assert read(TABLE, ignore=["Play"]).target == "Wind"
    with pytest.raises(ExgenError, match=r'(?s)did you mean "Wind".*did you mean "Play"'):
        read(TABLE, target="Ply", ignore=["Wnd"])


@pytest.mark.parametrize("heading", ["", "ID", "No.", "#", "Day", "编号", "序号"])
def test_row_numbers_are_left_out(read, heading):
    with pytest.warns(ExgenWarning, match="only numbers the rows"):
        assert read(f"{heading},Sky,Play\nD1,Sun,Yes\nD2,Sun,No").columns == ("Sky", "Play")


@pytest.mark.parametrize(
    "text",
    [
        "Day,Sky,Play\nMon,Sun,Yes\nTue,Sun,No\nMon,Rain,No",
        "Notes,Comments,Pass\nYes,Few,Yes\nNo,Many,No",
        "id,Play\n1,Yes\n2,No",
        "Sky,Wind,No\nSun,Weak,a\nSun,Weak,b",
    ],
)
def test_columns_that_only_look_like_row_numbers_or_remarks_stay(read, text):
    assert read(text).columns == tuple(text.split()[0].split(","))


@pytest.mark.parametrize("spelling", ["don't", "Ｄｏｎ't", "Don’t"])
def test_spellings_of_one_value(read, spelling):
    with pytest.warns(ExgenWarning, match='d.csv:2: .* is read as "Don\'t"'):
        table = read(f"a,b\nx,{spelling}\ny,Don't\nz,Don't")
    assert [row[1] for row in table.rows] == ["Don't"] * 3


@pytest.mark.parametrize("footer", ["Source: a survey,,", "Total,,4"])
def test_a_footer_is_no_example(read, footer):
    with pytest.warns(ExgenWarning, match="d.csv:6: .* left out"):
        assert read(TABLE + footer).rows == ROWS


def test_an_empty_column_is_no_attribute(read):
    with pytest.warns(ExgenWarning, match='"b" has no values'):
        assert read("a,b,c\nx,,p\ny,,q").columns == ("a", "c")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TABLE + "Sun,0,5,No", "d.csv:6: 4 cells"),
        (TABLE + "Sun,No", "d.csv:6: .* has 3 cells, but this row has 2"),
        (TABLE.replace("Sky,Wind", "Sky"), "d.csv:2: 3 cells"),
        (TABLE.replace("Wind", ""), "column B has values but no heading"),
        (TABLE.replace("Wind", "sky"), "columns A and B are both"),
        (TABLE.split("\n", 1)[1], "looks like a row of values"),
        ("1,2\n3,4\n", "looks like a row of values"),
        ("Play\nYes\nNo", "no attribute"),
        (",Play\n1,Yes\n2,No", "no attribute"),
        ("Sky,Play\n", "no rows"),
        ("a,b,备注\nx,p,已核\ny,q,已核", 'it is "备注".*--ignore'),
        ("Rating,Age,Buys\nGood,30,1\nPoor,40,0\nAverage,50,1", "total or an example"),
        ('a,b,c\nx,"u,p\ny,v,q\nx,v",q\ny,u,p', "d.csv:2: .* rows down to line 4"),
        ("Sky Sea State Swim\nSun Calm Yes\nSun Rough No", "4 words, but the rows have 3"),
        ("Sky   Wind  Play\nSun   Weak  Yes\nRain        No\nSun   Weak  No", "d.csv:3: spaces"),
        ("a,b,Remarks\nx,p,\ny,q,", '"Remarks", is empty'),
        ("a,b,id\nx,p,1\ny,q,2\nx,q,3", '"id", only numbers the rows'),
    ],
)
@pytest.mark.filterwarnings("ignore::exgen.core.errors.ExgenWarning")
def test_refusals_name_the_cause(read, text, cause):
    with pytest.raises(ExgenError, match=cause):
        read(text)


def test_the_books_tables_are_read_as_they_are():
    paths = sorted(reference("tables").glob("*.csv"))
    assert paths
    for path in paths:
        header, *rows = csv.reader(path.read_text(encoding="utf-8").splitlines())
        table = read_data_table(path)
        assert table.columns == tuple(header)
        assert [["?" if value is None else value for value in row] for row in table.rows] == rows


@pytest.mark.parametrize(
    ("header", "columns"),
    [
        ("Outlook Wind Play Tennis", ("Outlook", "Wind", "Play Tennis")),
        ("Home Owner Marital Status Defaulted", ("Home Owner", "Marital Status", "Defaulted")),
        ("Blood type Lives in water Class", ("Blood type", "Lives in water", "Class")),
        ("Sky Wind (knots) Play", ("Sky", "Wind (knots)", "Play")),
        ("Table 3\nSky Wind Speed Play", ("Sky", "Wind Speed", "Play")),
    ],
)
def test_headings_of_several_words_copied_from_a_pdf(read, header, columns):
    table = read(f"{header}\nSun Weak Yes\nRain Weak No\nSun Strong No")
    assert (table.columns, len(table.rows)) == (columns, 3)


@pytest.mark.parametrize(
    "text",
    [
        "Sea state   Depth  Swim\n---------   -----  ----\nVery calm   1,5    Yes\nRough  2,5  No",
        "Sea state|Depth|Swim\n-|-|-\nVery calm|1,5|Yes\nRough|2,5|No",
        '"Sea state" "Depth" "Swim"\n"Very calm" 1,5 "Yes"\n"Rough" 2,5 "No"',
    ],
)
def test_lined_up_text_keeps_spaces_and_commas_in_its_values(read, text):
    table = read(text)
    assert table.columns == ("Sea state", "Depth", "Swim")
    assert table.rows == (("Very calm", "1,5", "Yes"), ("Rough", "2,5", "No"))


@pytest.mark.parametrize("end", ["", ",,,"])
def test_halves_of_unequal_length_with_a_gap_between(read, end):
    with pytest.warns(ExgenWarning, match="side by side"):
        table = read(f"a,b,,a,b\nx,p,,z,p\ny,q{end}")
    assert table.rows == (("x", "p"), ("y", "q"), ("z", "p"))


def test_remarks_are_no_attribute_but_may_be_named_as_the_class(read):
    text = "Sky,Play,Remarks\nSun,Yes,Passed\nRain,No,Failed"
    with pytest.warns(ExgenWarning, match='"Remarks" holds remarks'):
        assert read(text, target="Play").columns == ("Sky", "Play")
    assert read(text, target="Remarks").columns == ("Sky", "Play", "Remarks")


@pytest.mark.parametrize(
    "text",
    [
        "seed: 7\nquestions:\n- difficulty: easy\n  use: entropy\n",
        "title: Quiz\nseed: 7\nlanguage: en\nlayout: formal\n",
        '{\n  "a": 1,\n  "b": 2,\n  "c": 3\n}\n',
        "name = exgen\nversion = 1\nlicence = MIT\n",
        "- buy milk\n- sell eggs\n- buy bread\n",
    ],
)
def test_settings_and_lists_are_not_taken_for_lined_up_columns(tmp_path, text):
    (tmp_path / "file.txt").write_text(text)
    with pytest.raises(ExgenError):
        read_data_table(tmp_path / "file.txt")


@pytest.mark.parametrize("mark", ["、", "、 ", "；"])
def test_chinese_punctuation_divides_cells(read, mark):
    table = read("天气,风,散步\n晴,弱,是\n雨,强,否\n晴,强,否\n".replace(",", mark))
    assert table.columns == ("天气", "风", "散步")
    assert table.rows == (("晴", "弱", "是"), ("雨", "强", "否"), ("晴", "强", "否"))


def test_between_spaces_it_only_joins_words(read):
    table = read("天气 散步\n晴、多云 是\n雨、雪 否\n晴、多云 否\n")
    assert table.rows == (("晴、多云", "是"), ("雨、雪", "否"), ("晴、多云", "否"))


def test_a_full_stop_makes_no_class_of_its_own(read):
    with pytest.warns(ExgenWarning, match='"Yes." is read as "Yes"'):
        assert read(TABLE.replace("TRUE,Yes", "TRUE,Yes.")).rows == ROWS
