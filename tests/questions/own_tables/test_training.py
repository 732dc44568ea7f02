"""A teacher's own table in place of a drawn one."""

import csv
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import exgen
from exgen import ExgenError, ExgenWarning
from tests import oracle
from tests.exams import KINDS, PLAY_TENNIS, STEPS, boxes, record, variants, write, write_exam
from tests.questions.answers import check_answers

TWINS = "A,B,C,Class\nx,p,m,Yes\nx,p,n,Yes\ny,q,m,No\ny,q,n,No\ny,q,n,No\n"
CONSTANT = "Same,B,Class\nx,p,Yes\nx,p,Yes\nx,q,No\n"
CODES = "Floor,B,Class\n1,p,Yes\n2,p,No\n3,q,No\n3,p,No\n"


def question_on(folder, table, use, /, **entry):
    write(folder / "data" / "own.csv", table)
    file = write_exam(folder, {"use": use, "table": "data/own.csv"} | entry)
    exgen.build(file, folder / "out", format="none")
    return record(folder / "out")["papers"][0]["questions"][0]


@pytest.mark.parametrize("steps", STEPS)
@pytest.mark.parametrize("kind", KINDS)
def test_it_goes_unchanged_on_every_paper(kind, steps):
    header, *rows = csv.reader(PLAY_TENNIS.read_text().splitlines())
    first, second = variants({"use": kind, "steps": steps, "table": str(PLAY_TENNIS)}, 2)
    assert first == second
    assert (first["table"]["columns"], first["table"]["rows"]) == (header, rows)
    check_answers(first)


@pytest.mark.parametrize("kind", KINDS[1:])
def test_a_tie_is_warned_of_and_both_choices_are_right(tmp_path, kind):
    with pytest.warns(ExgenWarning, match=r"exam\.yaml:\d+: .*tie.*A, B"):
        question = question_on(tmp_path, TWINS, kind, steps="full")
    [box] = boxes(question, "best_attribute")
    assert {box["answer"], *box["tied"]} == {"A", "B"}


def test_a_tied_vote_is_warned_of(tmp_path):
    with pytest.warns(ExgenWarning, match="tie at A = x: No, Yes"):
        question_on(tmp_path, "A,Class\nx,Yes\nx,No\ny,No\n", "id3-tree")


@pytest.mark.parametrize("kind", KINDS)
def test_a_constant_column_divides_nothing_by_zero(tmp_path, kind):
    check_answers(question_on(tmp_path, CONSTANT, kind, steps="full"))


@pytest.mark.parametrize(
    ("table", "entry", "cause"),
    [
        (CODES, {}, '"Floor" holds numbers.*nominal'),
        ("A,B,Class\nx,p,Yes\ny,?,No\n", {}, r'own\.csv:3: "B" has a missing value'),
        ("A,B,Class\nx,p,Yes\n,q,No\n", {}, r'own\.csv:3: "A" has a missing value'),
        ("A,Class\nx,Yes\ny,Yes\n", {}, "same class"),
        (CONSTANT, {"target": "Clas"}, 'did you mean "Class"'),
        (CONSTANT, {"ignore": "Sane"}, 'did you mean "Same"'),
        (CODES, {"nominal": "Flor"}, 'did you mean "Floor"'),
        (CONSTANT, {"rows": 10}, '"rows" applies only'),
        (CONSTANT, {"table": "elsewhere.csv"}, "no such file"),
        (CONSTANT, {"min_gain": 0.1}, "min_gain"),
    ],
)
def test_what_cannot_be_asked_is_refused(tmp_path, table, entry, cause):
    with pytest.raises(ExgenError, match=rf"exam\.yaml:\d+: .*{cause}"):
        question_on(tmp_path, table, "gini", **entry)
    assert not (tmp_path / "out").exists()


def test_columns_can_be_declared_nominal_ignored_or_made_the_class(tmp_path):
    table = "Id,Class,Floor\n1,Yes,1\n2,No,2\n3,No,3\n"
    question = question_on(tmp_path, table, "gini", ignore="Id", nominal="Floor", target="Class")
    assert question["table"]["columns"] == ["Class", "Floor"]
    assert boxes(question, "gini")[0]["fraction"] == "4/9"


def test_a_least_gain_stops_the_tree():
    [question] = variants({"use": "id3-tree", "table": str(PLAY_TENNIS), "min_gain": 0.25}, 1)
    assert oracle.nested(boxes(question, "tree")[0]["answer"]) == "Yes"
    assert "0.25" in str(question["parts"][-1]["text"])


ROW = st.tuples(*map(st.sampled_from, ("ab", "cde", "fg", ("Low", "Mid", "Top"))))


@settings(max_examples=30)
@given(st.lists(ROW, max_size=10), st.sampled_from(KINDS))
@pytest.mark.slow
def test_any_table_gets_right_answers(tmp_path_factory, rows, kind):
    lines = ["P,Q,R,Class", "a,c,f,Low", "a,c,f,Top", *map(",".join, rows)]
    with warnings.catch_warnings(action="ignore", category=ExgenWarning):
        question = question_on(tmp_path_factory.mktemp("own"), "\n".join(lines), kind, steps="full")
    check_answers(question)


def test_a_column_that_names_the_rows_is_warned_of(tmp_path):
    table = "Student,B,Class\nAl,p,Yes\nBo,p,No\nCy,q,No\nDi,q,No\nEd,p,Yes\n"
    with pytest.warns(ExgenWarning, match='"Student" differs in every row.*ignore'):
        question_on(tmp_path, table, "gini")
    with pytest.warns(ExgenWarning, match='"Student" differs in every row.*--ignore'):
        exgen.solve(tmp_path / "data" / "own.csv")


def trips(label="{}", order=(1, 2, 3, 4, 5, 6), sky=True):
    rest = zip("pppqqp", ("Yes", "Yes", "Yes", "No", "No", "No"), strict=True)
    rows = [(label.format(n), *cells) for n, cells in zip(order, rest, strict=True)]
    return "\n".join(",".join(row if sky else row[::2]) for row in [("Trip", "Sky", "Go"), *rows])


NUMBERING = '"Trip" seems only to number the rows.*--ignore "Trip", or ignore: "Trip"'


def test_the_refusal_of_row_numbers_says_how_to_leave_them_out(tmp_path):
    with pytest.raises(ExgenError, match=NUMBERING):
        question_on(tmp_path, trips(), "id3-tree")
    with pytest.raises(ExgenError, match=NUMBERING):
        exgen.solve(tmp_path / "data" / "own.csv")


@pytest.mark.parametrize("label", ["{}", "{}.0", "D{}", "T-{:02}", "第{}次"])
@pytest.mark.sweep
def test_row_numbers_are_kept_with_a_warning(tmp_path, label):
    with pytest.warns(ExgenWarning, match=NUMBERING):
        question_on(tmp_path, trips(label), "c45-tree", steps="answer")
    with pytest.warns(ExgenWarning, match=NUMBERING):
        tree = exgen.solve(tmp_path / "data" / "own.csv", algorithm="c45").tree
    assert tree["attribute"] == "Trip"


@pytest.mark.parametrize(
    ("table", "kind", "keys"),
    [
        (trips(order=(2, 1, 3, 4, 5, 6)), "threshold", {}),
        (trips(sky=False), "threshold", {}),
        (trips("D{}", sky=False), "gini", {}),
        (trips(), "threshold", {"attribute": "trip"}),
        (trips("D{}"), "id-trap", {}),
    ],
)
def test_no_warning_where_the_numbers_are_meant(tmp_path, table, kind, keys):
    with warnings.catch_warnings(record=True, action="always") as heard:
        question_on(tmp_path, table, kind, **keys)
    assert [w.message for w in heard if "leave it out" in str(w.message)] == []
