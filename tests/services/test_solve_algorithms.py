"""`solve` beyond ID3: C4.5, CART, regression, limits, pruning and prediction."""

import json
import math

import pytest
from sympy import Rational

import exgen
from exgen import ExgenError, ExgenWarning
from exgen.trees.growing import MOST_DEPTH
from tests import oracle
from tests.exams import PLAY_TENNIS, run, text_of, write
from tests.needs import chinese_font, reference

# Hours parts the classes at 2.5. Notes is no help.
STUDY = "Hours,Notes,Pass\n1,paper,No\n2,laptop,No\n3,paper,Yes\n5,laptop,Yes\n"
RENT = "Rooms,Rent\n1,1\n2,2\n3,2\n4,10\n5,11\n"


def book(name):
    return reference(f"tables/{name}.csv")


def printed(*arguments):
    done = run("solve", *arguments)
    assert done.exit_code == 0, done.stderr
    return " ".join(done.stdout.split())


def as_json(*arguments):
    return json.loads(printed(*arguments, "--json"))


@pytest.fixture
def study(tmp_path):
    return write(tmp_path / "study.csv", STUDY)


@pytest.fixture
def rent(tmp_path):
    return write(tmp_path / "rent.csv", RENT)


@pytest.mark.parametrize(
    ("algorithm", "impurity", "hours", "notes"),
    [
        (
            "c45",
            1,
            {"gain": 1, "split_info": 1, "gain_ratio": 1},
            {"gain": 0, "split_info": 1, "gain_ratio": 0},
        ),
        ("cart", 0.5, {"gini_index": 0}, {"gini_index": 0.5}),
    ],
)
def test_the_json_of_a_cut(study, algorithm, impurity, hours, notes):
    assert as_json(study, "--algorithm", algorithm) == {
        "algorithm": algorithm,
        "tree": {
            "attribute": "Hours",
            "threshold": 2.5,
            "impurity": impurity,
            "tied": [],
            "candidates": [
                {"attribute": "Hours", "threshold": 2.5, **hours},
                {"attribute": "Notes", **notes},
            ],
            "branches": [
                {"op": "<=", "node": {"label": "No"}},
                {"op": ">", "node": {"label": "Yes"}},
            ],
        },
    }


def test_regression_is_exact_in_python_and_numbers_in_json(rent):
    root = exgen.solve(rent, regression=True, max_depth=1).tree
    assert root["impurity"] == 230 - Rational(26**2, 5)
    assert root["candidates"] == [
        {
            "attribute": "Rooms",
            "threshold": Rational(7, 2),
            "squared_error": Rational(2, 3) + Rational(1, 2),
        }
    ]
    assert [b["node"]["label"] for b in root["branches"]] == [Rational(5, 3), Rational(21, 2)]
    document = as_json(rent, "--regression", "--max-depth", 1)
    assert document["algorithm"] == "cart"
    assert [b["node"] for b in document["tree"]["branches"]] == [{"label": 5 / 3}, {"label": 10.5}]


def test_tied_names_other_attributes_once(tmp_path):
    table = write(tmp_path / "t.csv", "A,B,Class\n1,1,x\n2,2,y\n3,3,y\n5,5,x\n")
    assert exgen.solve(table, algorithm="cart").tree["tied"] == ["B"]
    preferred = exgen.solve(table, algorithm="cart", prefer="b").tree
    assert (preferred["attribute"], preferred["tied"]) == ("B", ["A"])


def test_the_book_sets_how_cart_branches_and_the_notation():
    def groups(name):
        root = exgen.solve(PLAY_TENNIS, algorithm="cart", book=name).tree
        return [branch["values"] for branch in root["branches"]]

    assert groups("han") == [["Overcast"], ["Sunny", "Rain"]]
    assert groups("zhou") == [["Sunny"], ["Overcast"], ["Rain"]]
    assert "Ent(D)" in printed(PLAY_TENNIS, "--book", "zhou")


def test_the_criterion_and_the_average_gain_filter():
    melons, golf = book("watermelon_3_0"), book("golf_quinlan")
    assert exgen.solve(melons, algorithm="c45", criterion="gain").tree["attribute"] == "纹理"
    assert exgen.solve(melons, algorithm="c45").tree["attribute"] == "含糖率"
    # Temperature has the highest gain ratio, but less than average gain.
    assert exgen.solve(golf, algorithm="c45").tree["attribute"] == "outlook"
    assert exgen.solve(golf, algorithm="c45", book="li").tree["attribute"] == "temperature"


def test_the_working_of_c45_with_cuts_and_a_missing_value():
    text = printed(book("golf_quinlan_missing"), "--algorithm", "c45")
    for expected in (
        "temperature has 11 candidate cuts",
        "ρ = 13/14",
        "≈ 0.199",
        "≈ 1.809",
        "compete on gain ratio: outlook.",
        "5/13 for outlook = sunny, 3/13 for outlook = overcast",
        "12 (0.385)",
        "Less than one whole row is outside the majority (3 Don't Play, 0.385 Play)",
    ):
        assert expected in text


def test_the_working_of_cart_has_every_grouping():
    text = printed(book("allelectronics"), "--algorithm", "cart", "--book", "han")
    assert "high | {medium, low} 2 : 2 0.500 3 : 7 0.420 0.443" in text
    assert "medium | {high, low} 2 : 4 0.444 3 : 5 0.469 0.458" in text
    assert "low | {high, medium} 1 : 3 0.375 4 : 6 0.480 0.450" in text


def test_a_long_table_shows_only_the_best_cuts(tmp_path):
    rows = "".join(f"{n},{'low' if n <= 40 else 'high'}\n" for n in range(1, 101))
    text = printed(write(tmp_path / "t.csv", "Size,Class\n" + rows), "--algorithm", "cart")
    assert "99 candidate cuts" in text
    assert "These are the best 5." in text
    assert [n for n in range(100) if f"≤ {n}.5 " in text] == [38, 39, 40, 41, 42]


def test_only_the_top_of_a_large_tree_is_worked_in_full(tmp_path):
    # Each split halves the rows, so 128 of them take 127, and the top three levels have 7.
    table = write(tmp_path / "t.csv", "Size,Rent\n" + "".join(f"{n},{n}\n" for n in range(128)))
    text = printed(table, "--regression", "--alpha", "0")
    assert "compared at 127 nodes, so only the top 3 levels are worked in full" in text
    assert (text.count("candidate cuts"), text.count("so the split is")) == (7, 127)
    assert text.count("then Rent =") == 128
    assert "The nested subtrees" in text
    assert "The weakest link of" not in text
    tree = as_json(table, "--regression")["tree"]
    while "label" not in (below := tree["branches"][0]["node"]):
        tree = below
    assert tree["candidates"] == [{"attribute": "Size", "threshold": 0.5, "squared_error": 0}]


@pytest.mark.parametrize(
    ("options", "of_classes", "of_numbers"),
    [
        (
            "--max-depth 0",
            "depth limit of 0 is reached, so the majority",
            "the mean makes a leaf: 5.2",
        ),
        (
            "--min-leaf 3",
            "No split gives each branch 3 or more rows",
            "each branch 3 or more rows, so the mean",
        ),
        (
            "--min-gain 99",
            "lowers the Gini value by 0.500, less than 99",
            "lowers the squared error by 93.633",
        ),
    ],
)
def test_a_limit_ends_the_tree_and_says_why(study, rent, options, of_classes, of_numbers):
    for table, flags, why in (
        (study, "--algorithm cart", of_classes),
        (rent, "--regression", of_numbers),
    ):
        arguments = (table, *flags.split(), *options.split())
        assert why in printed(*arguments)
        assert list(as_json(*arguments)["tree"]) == ["label"]
        assert "叶结点" in printed(*arguments, "--language", "zh")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("name", "options", "figure"),
    [
        ("watermelon_2_0_alpha", {"algorithm": "c45", "book": "zhou", "max_depth": 2}, "0.252"),
        ("lihang_loan", {"algorithm": "cart", "book": "li", "alpha": 1}, "0.267"),
        ("hw_lmu_i2ml_regression", {"regression": True}, "5.625"),
    ],
)
@pytest.mark.sweep
def test_solutions_print(tmp_path, name, options, figure, language):
    chinese_font()
    solution = exgen.solve(book(name), **options)
    for file in (tmp_path / "worked.pdf", tmp_path / "worked.html"):
        solution.save(file, language=language)
        assert figure in text_of(file)


def test_zhous_pruning():
    options = {"book": "zhou", "validation": book("watermelon_2_0_valid"), "prefer": ["脐部", "是"]}
    pre, post = (
        exgen.solve(book("watermelon_2_0_train"), prune=p, **options) for p in ("pre", "post")
    )
    assert oracle.nested(pre.tree) == {"脐部": {"凹陷": "是", "稍凹": "是", "平坦": "否"}}
    assert pre.pruning[0] == {
        "path": [],
        "accuracy_before": Rational(3, 7),
        "accuracy_after": Rational(5, 7),
        "pruned": False,
    }
    assert post.pruning[0]["accuracy_before"] == Rational(3, 7)
    assert post.pruning[-1]["accuracy_before"] == Rational(5, 7)
    assert sum(step["pruned"] for step in post.pruning) == 2


@pytest.mark.parametrize("method", ["pre", "post"])
def test_pruning_from_the_command_line(study, tmp_path, method):
    contrary = write(tmp_path / "v.csv", "Hours,Notes,Pass\n1,paper,No\n4,paper,No\n")
    arguments = (study, "--algorithm", "c45", "--prune", method, "--validation", contrary)
    document = as_json(*arguments)
    assert document["tree"] == {"label": "No"}
    assert [step["pruned"] for step in document["pruning"]] == [True]
    assert "50.0%" in printed(*arguments)


def test_alpha_prunes_from_the_weakest_link_on():
    # As a leaf the root errs on 5 of 14 rows; its five leaves err on none: 5/14 over 4 is 0.0893.
    kept, cut = (exgen.solve(PLAY_TENNIS, alpha=alpha) for alpha in (0.089, 0.09))
    assert (kept.tree, cut.tree) == (exgen.solve(PLAY_TENNIS).tree, {"label": "Yes"})
    assert [(s["alpha"], s["leaves"]) for s in cut.pruning] == [(0, 5), (Rational(5, 56), 1)]
    assert cut.predict(DAY) == "Yes"
    assert exgen.solve(PLAY_TENNIS).pruning == []


DAY = {"Outlook": "Sunny", "Temperature": "Hot", "Humidity": "High", "Wind": "Strong"}


def test_predicting_known_missing_and_unseen_values():
    predict = exgen.solve(PLAY_TENNIS).predict
    assert predict({name.lower(): value.upper() for name, value in DAY.items()}) == "No"
    for gap in (None, "", "?", math.nan):
        # Sunny and Rain both say No, and have 10 of the 14 rows; the root's majority is Yes.
        assert predict(DAY | {"Outlook": gap}) == "No"
    with pytest.warns(ExgenWarning, match='"Fog" in "Outlook"'):
        assert predict(DAY | {"Outlook": "Fog"}) == "Yes"
    with pytest.raises(ExgenError, match='"Wind" is not given'):
        predict({name: value for name, value in DAY.items() if name != "Wind"})


def test_predicting_numbers(rent):
    predict = exgen.solve(rent, regression=True, max_depth=1).predict
    rooms = (3.5, "3,6", 100, 1e-7, None)
    assert [predict({"Rooms": n}) for n in rooms] == [5 / 3, 10.5, 10.5, 5 / 3, 26 / 5]
    for wrong in ("many", "1,200", math.inf):
        with pytest.raises(ExgenError, match="not a plain number"):
            predict({"Rooms": wrong})


def test_predicting_a_file(study, tmp_path):
    new = write(tmp_path / "new.csv", "Name;notes;HOURS\nAn;Paper;2,5\nBo;laptop;2,6\nCy;paper;\n")
    arguments = (study, "--algorithm", "cart", "--predict", new)
    assert as_json(*arguments)["predictions"] == ["No", "Yes", "No"]
    assert as_json(*arguments, "--prefer", "Yes")["predictions"] == ["No", "Yes", "Yes"]
    assert "weighted vote is No 0.5, Yes 0.5" in printed(*arguments)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Hours\n1\n", 'new.csv:1: "Notes" is not given'),
        ("Hours,Notes,hours\n1,paper,2\n", "given twice"),
        ("Hours,Notes\n", "no row under the header"),
        ("Hours,Notes\n1,paper\nsome,paper\n", 'new.csv:3: "some" in "Hours"'),
        ("Hours,Notes\n1,paper\n2\n", "new.csv:3: this row is too short"),
    ],
)
def test_a_faulty_file_to_predict_is_refused(study, tmp_path, content, message):
    new = write(tmp_path / "new.csv", content)
    done = run("solve", study, "--algorithm", "cart", "--predict", new)
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        ("", "--algorithm c45"),
        ("--algorithm c45 --regression", "use --algorithm cart"),
        ("--algorithm cart --criterion gain", "use --algorithm c45"),
        ("--criterion gain_ratio", "use --algorithm c45"),
        ("--prune pre", "add --validation"),
        ("--validation v.csv", "add --prune"),
        ("--prune post --validation v.csv --alpha 0", "give one"),
        ("--prune post --validation v.csv --regression", "use --alpha"),
        ("--alpha -1", "0 or more"),
        ("--alpha nan", "0 or more"),
        ("--max-depth -1", "0 or more"),
        ("--algorithm cart --prefer Hour", 'did you mean "Hours"'),
        ("--regression", '"No" in "Pass" is not a number'),
    ],
)
def test_what_cannot_be_done_is_refused_with_a_remedy(study, tmp_path, options, remedy):
    done = run("solve", study, *options.split(), "-o", tmp_path / "worked.html")
    assert done.exit_code == 2
    assert remedy in done.stderr
    assert not (tmp_path / "worked.html").exists()


@pytest.mark.parametrize("algorithm", ["id3", "cart"])
def test_only_c45_takes_missing_values(tmp_path, algorithm):
    table = write(tmp_path / "t.csv", "A,Class\nx,No\n?,Yes\ny,Yes\n")
    with pytest.raises(ExgenError, match=r"t\.csv:3: .*--algorithm c45"):
        exgen.solve(table, algorithm=algorithm)


def test_too_many_values_to_group(tmp_path):
    rows = "".join(f"town{n},{'xy'[n % 2]}\n" for n in [*range(13), 0])
    table = write(tmp_path / "t.csv", "Town,Class\n" + rows)
    with pytest.raises(ExgenError, match=r'"Town" has 13 values.*--book li'):
        exgen.solve(table, algorithm="cart")
    assert exgen.solve(table, algorithm="cart", book="li").predict({"Town": "town1"}) == "y"


def test_decimal_classes_suggest_regression(tmp_path):
    table = write(tmp_path / "t.csv", "Size,Price\n1,1.5\n2,2.5\n3,4\n")
    with pytest.warns(ExgenWarning, match="--regression"):
        exgen.solve(table, algorithm="cart")


@pytest.mark.slow
def test_the_deepest_tree_is_shown_and_a_deeper_one_refused(tmp_path):
    # Alternating classes are peeled off one row at a time.
    rows = "".join(f"{n},{'xy'[n % 2]}\n" for n in range(MOST_DEPTH + 2))
    table = write(tmp_path / "t.csv", "Size,Class\n" + rows)
    with pytest.raises(ExgenError, match="--max-depth"):
        exgen.solve(table, algorithm="cart")
    limited = ("--algorithm", "cart", "--max-depth", MOST_DEPTH, "-o", tmp_path / "deep.html")
    node, depth = as_json(table, *limited)["tree"], 0
    while "branches" in node:
        node, depth = node["branches"][1]["node"], depth + 1
    assert depth == MOST_DEPTH


@pytest.mark.slow
def test_a_tree_too_deep_by_error_rate_is_refused_with_a_remedy_that_works(tmp_path):
    # No cut lowers the error rate, so the lowest is taken, row after row.
    rows = "".join(f"{n},{'xxyxx'[n % 5]}\n" for n in range(400))
    table = write(tmp_path / "t.csv", "Size,Class\n" + rows)
    by_error = {"algorithm": "cart", "criterion": "error_rate"}
    with pytest.raises(ExgenError, match=r"--min-gain 0\.00001"):
        exgen.solve(table, **by_error)
    assert exgen.solve(table, **by_error, min_gain=0.00001).tree == {"label": "x"}


def test_small_targets_keep_their_digits(tmp_path):
    table = write(tmp_path / "t.csv", "X,Y\n1,0.0001\n2,0.0002\n3,0.0008\n4,0.0009\n")
    said = printed(table, "--regression", "--max-depth", 1)
    # Each side is 0.00005 off its mean, twice.
    assert "0.000000005 + 0.000000005 = 0.00000001" in said
    assert "then Y = 0.00015." in said
