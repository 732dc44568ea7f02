"""学习通's sheet, read back by its header."""

import re
from collections import Counter
from fractions import Fraction
from itertools import pairwise

import openpyxl
import pytest

import exgen
from exgen.exchange.lms.chaoxing import as_choice
from exgen.exchange.lms.parts import Band, Number, Slip
from tests import exams
from tests.exchange.lms import samples
from tests.exchange.lms.samples import AWKWARD, SAMPLES, asked, built, exported


def rows(path, header=0, sheet=0):
    cells = list(openpyxl.load_workbook(path).worksheets[sheet].values)
    return [dict(zip(cells[header], row, strict=True)) for row in cells[header + 1 :]]


def options(row):
    return [row[f"选项{letter}"] for letter in "ABCDEFGH"[: int(row["选项数"])]]


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.slow
def test_the_key_is_right_and_no_other_option_is(sample):
    questions, checked = samples.questions(sample), Counter()
    for row in rows(exported(sample, "chaoxing")):
        number, part = map(int, re.search(r"EX-\w+-(\d+)-\w+-P(\d+)", row["大题题干"]).groups())
        question = questions[number - 1]
        assert row["难易度"] in "易中难"
        assert row["目录"].count("/") == 2
        if row["题目类型"] not in ("单选题", "多选题"):
            continue
        shown = options(row)
        keyed = [shown["ABCDEFGH".index(letter)] for letter in row["正确答案"]]
        assert len(set(shown)) == len(shown) > len(keyed) >= 1
        assert row["题目类型"] == "多选题" or len(keyed) == 1
        if any(box["type"] == "tree" for box in question["boxes"]):
            continue
        box = asked(question, None)[part - 1].box
        if box["type"] == "number":
            right = [text for text in shown if accepts(box, float(text.replace("−", "-")))]
            assert len(shown) == 4
        else:
            key = [box["answer"], *box["tied"]] if box["type"] == "choice" else box["answer"]
            right = [text for text in shown if text in map(str, key)]
        assert keyed == right
        checked[box["type"]] += 1
    assert checked


def accepts(box, value):
    if "between" in box:
        return box["between"][0] <= value < box["between"][1]
    return abs(value - box["answer"]) <= box["tolerance"]


def test_a_tree_is_one_choice_about_a_new_example():
    row = rows(exported("pooled", "chaoxing"))[8]
    [box] = exams.boxes(samples.questions("pooled")[0], "tree")
    name = re.search(r"The last attribute tested for (N\d)$", row["大题题干"])[1]
    values = re.search(rf"^{name} \| (.*)", row["大题题干"], re.M)[1].split(" | ")
    last, _ = samples.follow(
        box["answer"], dict(zip(box["table"]["columns"], values, strict=False))
    )
    assert row[f"选项{row['正确答案']}"] == last != box["answer"]["attribute"]


def test_awkward_text_words_and_essays():
    sheet = rows(exported("awkward", "chaoxing"))
    assert all(text in sheet[0]["大题题干"] for text in AWKWARD)
    words, essay, ticks = sheet[-3:]
    assert (words["题目类型"], words["正确答案"], words["选项数"]) == ("填空题", None, "1")
    assert words["选项A"].startswith("a}b#c")
    assert (essay["题目类型"], essay["正确答案"][:9]) == ("简答题", "As a < b.")
    assert "=1; so" in options(ticks)
    page = openpyxl.load_workbook(exported("awkward", "chaoxing")).active
    assert "f" not in {cell.data_type for row in page for cell in row}


@pytest.mark.parametrize("key", ["0", "1", "0.940", "0.012", "3/7", "-2.5", "14", "812.25"])
def test_options_are_far_apart_and_the_key_has_no_fixed_place(key):
    margin, key = Fraction(5, 1000), Fraction(key)
    slips = tuple(Slip(Band(key * Fraction(n), margin), "why") for n in ("0.693", "0.694", "-1"))
    part = Number(number=1, box="1a", label=(), points=1, right=(Band(key, margin),), slips=slips)
    places = set()
    for salt in map(str, range(30)):
        choice = as_choice(part, salt).options
        values = [Fraction(option.text[0].replace("−", "-")) for option in choice]
        assert all(b - a > 2 * margin for a, b in pairwise(values))
        assert [abs(value - key) <= margin for value in values] == [o.right for o in choice]
        assert (len(values), sum(option.right for option in choice)) == (4, 1)
        assert key < 0 or min(values) >= 0
        assert abs(key) < 0.1 or any(option.feedback for option in choice)
        places.add([option.right for option in choice].index(True))
    assert len(places) > 1 or 0 <= key < 0.02 or key == 1


def test_a_template_is_filled_by_header_name(tmp_path):
    header = [
        "选项D",
        "选项C",
        "选项B",
        "选项A",
        "自定义题型",
        "*正确答案",
        "题干（必填）",
        "题目类型",
    ]
    template = exams.write_workbook(tmp_path / "t.xlsx", [["填写说明"], [], header, ["样例"] * 8])
    exgen.export(built("pooled"), tmp_path / "q.xlsx", to="chaoxing", template=template)
    assert openpyxl.load_workbook(tmp_path / "q.xlsx").active["A1"].value == "填写说明"
    filled, usual = rows(tmp_path / "q.xlsx", header=2), rows(exported("pooled", "chaoxing"))
    assert [row["题干（必填）"] for row in filled] == [row["大题题干"] for row in usual]
    assert all(row[f"选项{letter}"] for row in filled for letter in row["*正确答案"] or "")
    assert filled[0]["选项C"] == usual[0]["选项C"]
    assert {row["自定义题型"] for row in filled} == {None}


def test_another_sheet_is_refused_by_what_it_lacks(tmp_path):
    template = exams.write(tmp_path / "t.csv", "题目类型,大题题干,选项A,选项B,选项C,选项D\n")
    with pytest.raises(exgen.ExgenError, match=r"t\.csv: no header row has the column 正确答案;"):
        exgen.export(built("pooled"), tmp_path / "q.xlsx", to="chaoxing", template=template)
    assert [path.name for path in tmp_path.iterdir()] == ["t.csv"]


def test_one_choice_about_a_tree_is_worth_no_more_than_the_others(tmp_path):
    told = exgen.export(built("pooled"), tmp_path / "q.xlsx", to="chaoxing")
    assert re.findall(r"([\d.]+)  01 An ID3", told) == ["6.67", "6.66", "6.67"]


def test_three_quarters_does_not_stand_out_among_its_options():
    right = Band(Fraction(3, 4), Fraction(5, 1000))
    part = Number(number=1, box="1a", label=(), points=1, right=(right,), slips=())
    for salt in map(str, range(10)):
        eighths = [8 * Fraction(option.text[0]) for option in as_choice(part, salt).options]
        assert [share.denominator for share in eighths] == [1] * 4


def test_a_choice_whose_options_all_tie_gets_no_single_key(tmp_path):
    exams.write(tmp_path / "t.csv", "A,B,C\nx,p,yes\nx,p,yes\ny,q,no\ny,q,no\ny,q,yes\n")
    folder = samples.build(tmp_path, {"use": "information-gain", "table": "t.csv"})
    with pytest.raises(exgen.ExgenError, match=r"options of box 1\w tie"):
        exgen.export(folder, tmp_path / "q.xlsx", to="chaoxing")
