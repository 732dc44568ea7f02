"""Tables as people save them give the textbook's table, or a message that names the cause."""

import csv
from pathlib import Path

import pytest

import exgen
from exgen import ExgenError, ExgenWarning
from exgen.core.text.catalogue import Catalogue
from exgen.exchange.tables.grid import TableFile
from exgen.questions.own_tables.new_rows import new_row
from exgen.questions.own_tables.training import NOMINAL, Takes, read_own_table
from exgen.questions.own_tables.validation import read_validation
from exgen.tutor.pasted import read_pasted
from tests.needs import case, reference

ANY = Takes(numeric=True, missing=True)


def clean(name):
    return list(map(tuple, csv.reader(reference(f"tables/{name}.csv").read_text().splitlines())))


def whole(table):
    assert table.target == table.columns[-1]
    return [table.columns, *table.rows]


def file(text):
    return TableFile(Path("t.csv"), content=text)


def column(values):
    return file("x;y\n" + "".join(f"{v};{'pq'[n % 2]}\n" for n, v in enumerate(values.split("|"))))


@pytest.mark.parametrize(
    ("name", "same_as"),
    [
        ("spaces.txt", "play_tennis"),
        ("web-export.xls", "play_tennis"),
        ("tennis.ods", "play_tennis"),
        ("golf.arff", "golf_quinlan"),
        ("golf.xls", "golf_quinlan"),
    ],
)
def test_other_formats(name, same_as):
    assert whole(read_own_table(case(f"tables/{name}"), ANY)) == clean(same_as)


def test_two_halves():
    with pytest.warns(ExgenWarning, match="side by side"):
        assert whole(read_own_table(case("tables/two-halves.csv"), ANY)) == clean("play_tennis")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("no-header.data", "no-header.data:1: the header is missing"),
        ("dash.csv", r'dash.csv:13: "–" in "outlook" .* write \?'),
        ("remarks.csv", '--ignore "Remarks".*--target'),
    ],
)
def test_what_is_ambiguous_is_refused(name, cause):
    with pytest.raises(ExgenError, match=cause):
        read_own_table(case(f"tables/{name}"), ANY)


@pytest.mark.slow
def test_incomes_in_thousands_are_cut():
    path = case("tables/income-k.csv")
    table = read_own_table(path, ANY)
    assert table.numeric == ("Income",)
    assert 75_000 in exgen.solve(path, algorithm="c45").tree.values()
    assert new_row({"Owner": "No", "Income": "80K"}, table)["Income"] == "80000"
    validation = read_validation(file("Income,Owner,Approved\n80K,No,Yes"), table)
    assert validation.rows == (("No", "80000", "Yes"),)
    with pytest.raises(ExgenError, match='"Income" holds numbers'):
        read_own_table(path, NOMINAL)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("900|35k|1.2M", "900|35000|1200000"),
        ("3万|1.5万|12万", "30000|15000|120000"),
        ("$35K|$40K|$0.5K", "35000|40000|500"),
        ("70 kg|65,5 kg|80kg", "70|65.5|80"),
        ("5km|12km|7km", "5|12|7"),
        ("25℃|30℃|-2℃", "25|30|-2"),
        ("5%|10%", "5|10"),
    ],
)
def test_numbers_with_units(written, read):
    table = read_own_table(column(written), ANY)
    assert (table.numeric, "|".join(table.cells("x"))) == (("x",), read)


@pytest.mark.parametrize(
    "values", ["HD|4K|8K", "4K|8K", "+|-", "++|+|–", "✓|–", "1st|2nd|3rd", "0|1|2|3|4+"]
)
def test_names_that_only_look_like_numbers_or_gaps(values):
    table = read_own_table(column(values), ANY)
    assert (table.numeric, "|".join(table.cells("x"))) == ((), values)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ("5 kg|500 g|2 kg", "mixes units"),
        ("1|2|3|—", '"—" in "x" is not a number'),
        ("1|2|3|N/A", '"N/A" in "x" is not a number'),
        ("1|2|3|#DIV/0!", "is not a number"),
        ("about 21|18|30|12|25", '"about 21" in "x" is not a number'),
        ("Sun|Rain|-", '"-" in "x" could be a missing value'),
    ],
)
def test_a_doubtful_column_does_not_pass_for_nominal(values, cause):
    with pytest.raises(ExgenError, match=cause):
        read_own_table(column(values), ANY)
    assert read_own_table(column(values), ANY, nominal=["x"]).numeric == ()


def test_arff_says_which_numbers_are_names():
    text = "@RELATION r\n@ATTRIBUTE 'deg malig' {1,2,3}\n@attribute x real\n@attribute c {0,1}\n"
    table = read_own_table(file(text + "@DATA\n1,0.5,0\n% checked\n2,?,1\n3,7,1\n"), ANY)
    assert table.numeric == ("x",)
    assert whole(table) == [
        ("deg malig", "x", "c"),
        ("1", "0.5", "0"),
        ("2", "?", "1"),
        ("3", "7", "1"),
    ]


@pytest.mark.parametrize("name", ["spaces.txt", "golf.arff", "web-export.xls"])
def test_pasted_text_is_read_as_in_a_file(name):
    path = case(f"tables/{name}")
    pasted = read_pasted(path.read_text(), "c45-tree", Catalogue("en"))
    assert pasted.table == read_own_table(path, ANY)


def test_a_table_pasted_from_a_pdf():
    _, *rows = clean("play_tennis")
    text = "\n".join(["Outlook Temperature Humidity Wind Play Tennis", *map(" ".join, rows)])
    table = read_pasted(text, "id3-tree", Catalogue("en")).table
    assert whole(table) == [("Outlook", "Temperature", "Humidity", "Wind", "Play Tennis"), *rows]
