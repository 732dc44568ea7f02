"""Real exercises, set in YAML alone. The figures are those of their sources, recomputed."""

import shutil
import warnings
from pathlib import Path

import pytest
import yaml

from exgen.core.errors import ExgenError, ExgenWarning
from tests.exams import build_unmixed, record, write
from tests.needs import reference
from tests.questions.kinds.sitting import Sitting

COURSE = yaml.load((Path(__file__).parent / "course.yaml").read_bytes(), yaml.BaseLoader)
PROBLEMS = {problem.pop("id"): problem for problem in COURSE["problems"]}
WRITTEN = None

LI_LEFT = "x(<= 3.5: x(<= 1.5: 4.5, > 1.5: 4.83), > 3.5: x(<= 4.5: 5.34, > 4.5: 5.8))"
LI_RIGHT = "x(<= 7.5: x(<= 6.5: 7.05, > 6.5: 7.9), > 7.5: x(<= 8.5: 8.23, > 8.5: 8.85))"
SALARIES = (
    "salary(26K-30K: junior, 31K-35K: junior, 36K-40K: senior, 41K-45K: junior, 66K-70K: senior, "
    "46K-50K: {})"
)
WEATHER = "Outlook(Sunny: {}, Overcast: Yes, Rain: Wind(Weak: Yes, Strong: No))"
BY_HUMIDITY = WEATHER.format("Humidity(High: No, Normal: Yes)")
CORNER = "X1(< 0: 3, >= 0: X2(< 0: 10, >= 0: 0))"

# For each box in turn: its number, or all the answers to try as right.
ANSWERS = {
    "tan-3-2": [0.5, 0, 0.48, 0.1625, 0.4914, ["Car Type"], WRITTEN],
    "tan-3-5": [0.971, 0.2813, 0.2564, ["A"], 0.48, 0.1371, 0.1633, ["B"]],
    "tan-3-7": [
        *(0.5, 0.4, 0.3),
        [
            "Z(0: C2, 1: C1)",
            *(f"Z(0: {a}(0: C2, 1: C2), 1: {b}(0: C1, 1: C1))" for a in "XY" for b in "XY"),
        ],
        0.3,
        ["X(0: Y(0: C2, 1: C1), 1: Y(0: C1, 1: C2))"],
        0.1,
    ],
    "mitchell-3-1": [
        ["A(B(F, T), F)", "B(T: F, F: A(T: T, F: F))"],
        ["A(T, B(C(T, F), F))", "C(T: B(T: T, F: A(T: T, F: F)), F: A(T: T, F: F))"],
        ["A(B(F, T), B(T, F))", "B(A(F, T), A(T, F))"],
        ["A(B(T, C(D(T, F), F)), C(D(T, F), F))"],
    ],
    "mitchell-3-2": [1, 0, 0.0817],
    "li-5-2": [
        *(27.6324, 5.5, 3.3587, 3.5, 0.1912, 7.5, 0.6625),
        [f"x(<= 5.5: {LI_LEFT}, > 5.5: {LI_RIGHT})"],
        0.0578,
        [f"x(<= 5.5: x(<= 3.5: 4.72, > 3.5: 5.57), > 5.5: {LI_RIGHT})"],
    ],
    "han-8-7": [
        *(0.899, 0.0486, 0.4247, 0.5375),
        [
            SALARIES.format("department(sales: senior, systems: junior, marketing: senior)"),
            SALARIES.format("age(21-25: junior, 26-30: junior, 31-35: senior, 36-40: senior)"),
        ],
        *(0.0123, 0, ["junior"]),
    ],
    "zhou-4-9": [0.1289, 0.0947, 0.0775, 0.2443, 0.1535, 0.0039, ["纹理"]],
    "arlington-5": [0.7219, 0.1228, 0, ["F"], ["Leave"], 0, 2],
    "james-8-4": [
        [
            "X1<1(X2<1(X1<0(3, X2<0(10, 0)), 15), 5)",
            f"X2(< 1: X1(< 1: {CORNER}, >= 1: 5), >= 1: X1(< 1: 15, >= 1: 5))",
        ],
        WRITTEN,
    ],
    "cmu-2": [
        *(0.4898, 0.2755, 0.0136, 0.1088, ["A"], ["C"], 3),
        ["A(0: 0, 1: C(0: B(0: 1, 1: 0), 2: 1))"],
        *(0.9852, 0.5216, 0.0202, 0.1981, ["A"], ["Yes"], 0.4286, 0.1429, 0.1429, 0),
    ],
    "nanjing-2-3": [WRITTEN] * 4,
    "swe-485": [0.2467, 0.1518, 0.0481, [BY_HUMIDITY], 6, 3, 2, 3, 0.6429, 0.75, 0.6667],
    "ustc-4": [
        *(0.3219, 0.0955, 0.1245, 0.0913, ["Outlook"]),
        [BY_HUMIDITY, WEATHER.format("Temperature(Hot: No, Mild: No, Cool: Yes)")],
        *(0.0833, 0.0031, ["Yes"], WRITTEN),
    ],
}


def sitting(name, folder):
    for table in PROBLEMS[name].get("tables", {}).values():
        if table.get("file") == "ten_days.csv":
            lines = reference("tables/play_tennis.csv").read_text().splitlines()
            write(folder / table["file"], "\n".join(lines[:11]))
        elif "file" in table:
            shutil.copy(reference(f"tables/{table['file']}"), folder)
    exam = yaml.safe_dump({"seed": 7, "questions": [PROBLEMS[name]]}, sort_keys=False)
    file = write(folder / "exam.yaml", exam)
    with warnings.catch_warnings(action="ignore", category=ExgenWarning):
        build_unmixed(file, folder / "out", variants=1, format="none")
    (paper,) = record(folder / "out")["papers"]
    return Sitting(folder / "out", paper["id"], paper["questions"][0])


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.sweep
def test_the_key_has_the_sources_figures_and_every_tied_answer_is_right(name, tmp_path):
    sat = sitting(name, tmp_path)
    ways = {}
    for box, right in zip(sat.question["boxes"], ANSWERS[name], strict=True):
        if right is WRITTEN:
            assert box["type"] == "text"
        elif isinstance(right, list):
            ways[box["id"]] = right
        else:
            assert float(box["answer"]) == pytest.approx(right, abs=5.1e-5), box["id"]
            ways[box["id"]] = [str(right)]
    most = max(map(len, ways.values()), default=0)
    students = [{box: each[n % len(each)] for box, each in ways.items()} for n in range(most)]
    for marked in sat.mark(*students) if students else ():
        assert {box: marked[box].status for box in ways} == dict.fromkeys(ways, "correct")


def test_the_teachers_own_slip_is_named(tmp_path):
    (marked,) = sitting("zhou-4-9", tmp_path).mark({"1d": "0.1950"})
    assert (marked["1d"].status, marked["1d"].slip) == ("wrong", "index-scaled")


def test_nought_is_not_near_enough_to_a_small_product(tmp_path):
    (marked,) = sitting("ustc-4", tmp_path).mark({"1g": "1/4", "1h": "0"})
    assert marked["1g"].score == marked["1h"].score == 0


def test_rates_follow_through_from_the_students_own_cells(tmp_path):
    cells = {"1e": "5", "1f": "3", "1g": "2", "1h": "3"}
    (marked,) = sitting("swe-485", tmp_path).mark(cells | {"1i": "8/14", "1j": "5/7", "1k": "5/8"})
    assert marked["1e"].status == "wrong"
    assert [marked[box].status for box in ("1i", "1j", "1k")] == ["follow_through"] * 3


def test_a_drawing_has_blank_axes_and_the_key_has_the_lines(tmp_path):
    question = sitting("james-8-4", tmp_path).question
    assert question["boxes"][1]["axes"].get("tree") is None
    assert any(block["type"] == "plane" and block.get("tree") for block in question["solution"])


def test_counts_by_class_are_printed_side_by_side(tmp_path):
    blocks = sitting("tan-3-7", tmp_path).question["prompt"]
    (table,) = (block["table"] for block in blocks if block["type"] == "data")
    assert (table["columns"], table["rows"][0]) == (
        ["X", "Y", "Z", "C1", "C2"],
        [*"000", "5", "40"],
    )


def test_an_answer_that_goes_by_a_tie_needs_the_students_own_tree(tmp_path, monkeypatch):
    tree, second = "grow(D, gain, depth=2)", "attribute_at(grow(D, gain, depth=2), [Sunny])"
    monkeypatch.setitem(PROBLEMS["ustc-4"], "parts", [{"text": "Which?", "ask": [second, tree]}])
    with pytest.raises(ExgenError, match="depends on how a tie"):
        sitting("ustc-4", tmp_path)
    monkeypatch.setitem(PROBLEMS["ustc-4"], "parts", [{"text": "Which?", "ask": [tree, second]}])
    students = ({"1a": BY_HUMIDITY, "1b": answer} for answer in ("Humidity", "Wind"))
    marked = sitting("ustc-4", tmp_path).mark(*students)
    assert [each["1b"].status for each in marked] == ["correct", "wrong"]


def test_a_branch_that_no_row_takes_does_not_make_another_tree(tmp_path):
    (marked,) = sitting("cmu-2", tmp_path).mark({"1h": ANSWERS["cmu-2"][7][0], "1n": "No"})
    assert (marked["1h"].status, marked["1n"].status) == ("correct", "wrong")
