import pytest
import sympy

import exgen
from exgen import ExgenError
from tests import oracle
from tests.exams import PLAY_TENNIS, text_of, write, write_workbook
from tests.needs import chinese_font

TENNIS_TREE = {
    "Outlook": {
        "Sunny": {"Humidity": {"High": "No", "Normal": "Yes"}},
        "Overcast": "Yes",
        "Rain": {"Wind": {"Weak": "Yes", "Strong": "No"}},
    }
}


def test_the_tree_of_play_tennis():
    assert oracle.nested(exgen.solve(PLAY_TENNIS).tree) == TENNIS_TREE


def test_scores_are_exact_sympy_values():
    def bits(*counts):
        shares = [sympy.Rational(count, sum(counts)) for count in counts]
        return -sum(share * sympy.log(share, 2) for share in shares)

    root = exgen.solve(str(PLAY_TENNIS)).tree
    [gain] = (each["gain"] for each in root["candidates"] if each["attribute"] == "Outlook")
    outlook = bits(9, 5) - sympy.Rational(10, 14) * bits(2, 3)
    for value, expected in ((root["impurity"], bits(9, 5)), (gain, outlook)):
        assert isinstance(value, sympy.Expr)
        assert not value.has(sympy.Float)
        assert abs(value.evalf(60) - expected.evalf(60)) < 1e-55


def test_ties_are_listed(tmp_path):
    xor = write(tmp_path / "xor.csv", "A,B,Class\nx,p,No\nx,q,Yes\ny,p,Yes\ny,q,No\n")
    root = exgen.solve(xor).tree
    assert (root["attribute"], root["tied"], root["impurity"]) == ("A", ["B"], 1)
    assert [candidate["gain"] for candidate in root["candidates"]] == [0, 0]


def test_a_table_of_one_class_is_a_leaf(tmp_path):
    solution = exgen.solve(write(tmp_path / "pure.csv", "A,Class\nx,Yes\ny,Yes\n"))
    assert solution.tree == {"label": "Yes"}
    solution.save(tmp_path / "pure.pdf")
    assert "Yes" in text_of(tmp_path / "pure.pdf")


def test_target_ignore_nominal_and_least_gain(tmp_path):
    table = write(tmp_path / "own.csv", "Id,Class,Floor\n1,Yes,1\n2,No,2\n3,No,3\n")
    options = {"target": "Class", "ignore": "Id", "nominal": ["Floor"]}
    floors = {"Floor": {"1": "Yes", "2": "No", "3": "No"}}
    assert oracle.nested(exgen.solve(table, **options).tree) == floors
    assert exgen.solve(table, **options, min_gain=0.92).tree == {"label": "No"}


def test_a_workbook_gives_the_same_tree(tmp_path):
    rows = [line.split(",") for line in PLAY_TENNIS.read_text().splitlines()]
    write_workbook(tmp_path / "tennis.xlsx", rows)
    assert oracle.nested(exgen.solve(tmp_path / "tennis.xlsx").tree) == TENNIS_TREE


@pytest.mark.parametrize("name", ["worked.pdf", "new/worked.HTML"])
def test_the_saved_solution_has_the_working(tmp_path, name):
    exgen.solve(PLAY_TENNIS).save(tmp_path / name)
    text = text_of(tmp_path / name)
    for expected in ("0.940", "0.247", "0.029", "0.152", "0.048", "0.971", "1, 2, 8, 9, 11"):
        assert expected in text


def test_a_chinese_table_is_explained_in_chinese_unless_told_otherwise(tmp_path):
    chinese_font()
    solution = exgen.solve(write(tmp_path / "own.csv", "天气,打球\n晴,是\n雨,否\n"))
    solution.save(tmp_path / "zh.pdf")
    solution.save(tmp_path / "en.pdf", language="en")
    assert "根结点" in text_of(tmp_path / "zh.pdf")
    assert "根结点" not in text_of(tmp_path / "en.pdf")


@pytest.mark.parametrize(
    "options", [{"algorithm": "chaid"}, {"min_gain": -1}, {"min_gain": float("nan")}]
)
def test_senseless_options_are_refused(options):
    with pytest.raises(ExgenError, match=str(*options.values())):
        exgen.solve(PLAY_TENNIS, **options)


def test_an_unknown_file_type_is_refused(tmp_path):
    with pytest.raises(ExgenError, match=r"\.pdf or \.html"):
        exgen.solve(PLAY_TENNIS).save(tmp_path / "worked.txt")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["worked.pdf", "worked.docx"])
@pytest.mark.sweep
def test_a_working_too_long_for_a_document_is_refused_by_name(tmp_path, name):
    header = ",".join(f"A{n}" for n in range(100))
    rows = [",".join("ab"[row % 2] * 100) for row in range(2001)]
    table = tmp_path / "wide.csv"
    table.write_text("\n".join([header, *rows]))
    with pytest.raises(ExgenError, match=rf"{name}: the working is too long.*write \.html"):
        exgen.solve(table, max_depth=0).save(tmp_path / name)
    assert list(tmp_path.iterdir()) == [table]
