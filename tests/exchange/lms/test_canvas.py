"""The QTI 1.2 zip, read back and scored by Canvas's rules."""

import re
import warnings
from collections import defaultdict
from decimal import Decimal
from functools import cache
from urllib.parse import unquote

import lxml.html
import pytest
from lxml import etree

import exgen
from tests.exams import write
from tests.exchange.lms import samples
from tests.exchange.lms.samples import AWKWARD, SAMPLES, asked, exported, text, unzipped
from tests.needs import reference

PART = r"EX-\w+-\d+-\w+-P(\d+)"


@cache
def quizzes(sample, whole=False):
    files = unzipped(exported(sample, "canvas", whole))
    manifest = etree.fromstring(files["imsmanifest.xml"])
    listed = manifest.iterfind(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file")
    return [etree.fromstring(files[file.get("href")]) for file in listed]


def setting(item, name):
    pairs = item.iterfind(".//{*}qtimetadatafield")
    return {label.text: entry.text for label, entry in pairs}[name]


def page(element, path="{*}presentation/{*}material/{*}mattext"):
    return lxml.html.fragment_fromstring(element.findtext(path), create_parent="div")


def score(item, field, response):
    kind = setting(item, "question_type")
    conditions = item.findall(".//{*}respcondition")
    if kind == "numerical_question":
        # Every number that is listed is right, whatever score it sets.
        ends = [c.findall(".//{*}vargte") + c.findall(".//{*}varlte") for c in conditions]
        bands = [[Decimal(end.text) for end in pair] for pair in ends if pair]
        return int(any(low <= Decimal(response) <= high for low, high in bands))
    keys = [
        equal.text
        for condition in conditions
        if condition.find("{*}setvar") is not None
        for equal in condition.iterfind(".//{*}varequal")
        if equal.get("respident") == field.get("ident") and "not" not in equal.getparent().tag[-3:]
    ]
    if kind == "short_answer_question":
        return int(response.strip().casefold() in map(str.casefold, keys))
    labels = [label.get("ident") for label in field.iterfind(".//{*}response_label")]
    ticks = sum(1 if labels[place] in keys else -1 for place in response)
    return max(0, ticks / len(keys) if kind == "multiple_answers_question" else ticks)


def by_question(quiz):
    found = defaultdict(list)
    for item in quiz.iterfind(".//{*}item"):
        found[re.search(r"EX-\w+-(\d+)", text(page(item)))[1]].append(item)
    return found.values()


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.slow
def test_whole_papers_ask_every_box_and_score_it(sample):
    [quiz] = quizzes(sample, whole=True)
    for question, items in zip(samples.questions(sample), by_question(quiz), strict=True):
        fields = {}
        for item in items:
            for field in item.find("{*}presentation")[1:]:
                name = re.fullmatch(r"response_part(\d+)", field.get("ident"))
                fields[int((name or re.search(PART, text(page(item))))[1])] = item, field
        with_examples = max(map(page, items), key=lambda p: len(samples.new_examples(p)))
        for wanted, number in zip(asked(question, with_examples), sorted(fields), strict=True):
            assert [score(*fields[number], r) for r in wanted.right] == [1] * len(wanted.right)
            assert not any(score(*fields[number], response) for response in wanted.wrong)
        points = sum(Decimal(setting(item, "points_possible")) for item in items)
        assert points == Decimal(str(question["points"]))


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.sweep
def test_groups_ask_few_things_score_them_and_keep_the_points(sample):
    [quiz] = quizzes(sample)
    for question, items in zip(samples.questions(sample), by_question(quiz), strict=True):
        assert len(items) <= 3
        groups = [item.getparent() for item in items]
        assert [group.findtext(".//{*}selection_number") for group in groups] == ["1"] * len(items)
        points = sum(Decimal(group.findtext(".//{*}points_per_item")) for group in groups)
        assert points == Decimal(str(question["points"]))
        if all(box["type"] != "tree" for box in question["boxes"]):
            for item in items:
                wanted = asked(question, None)[int(re.search(PART, text(page(item)))[1]) - 1]
                field = item.find("{*}presentation")[1]
                assert all(score(item, field, response) == 1 for response in wanted.right)


def test_each_group_has_an_item_of_every_variant_and_each_paper_a_quiz():
    groups = quizzes("pooled")[0].findall(".//{*}section/{*}section")
    assert [len(group.findall("{*}item")) for group in groups[:3]] == [4, 4, 4]
    fixed = quizzes("pooled", whole=True)
    assert len(fixed) == 4
    assert not any(quiz.findall(".//{*}selection") for quiz in fixed)
    idents = [item.get("ident") for quiz in fixed for item in quiz.iterfind(".//{*}item")]
    assert len(set(idents)) == len(idents)


def test_an_item_has_its_table_and_no_number_of_the_solution():
    [quiz] = quizzes("pooled", whole=True)[:1]
    question, items = samples.questions("pooled")[0], next(iter(by_question(quiz)))
    keys = {f"{box['answer']:.3f}" for box in question["boxes"] if box["type"] == "number"}
    for item in items:
        rows = [[text(cell) for cell in row][1:] for row in page(item).find("table/tbody")]
        assert rows == question["table"]["rows"]
        assert not keys & set(re.findall(r"\d\.\d{3}", text(page(item))))


def test_bands_are_symmetric_and_all_of_them_right():
    for condition in quizzes("en", whole=True)[0].iterfind(".//{*}respcondition"):
        if condition.find(".//{*}vargte") is not None:
            key, low, high = (
                Decimal(condition.findtext(f".//{{*}}{name}"))
                for name in ("varequal", "vargte", "varlte")
            )
            assert key - low == high - key
            assert condition.findtext("{*}setvar") == "100"
        assert condition.find(".//{*}vargt") is None


def test_slips_are_told_in_the_general_feedback():
    told = quizzes("pooled")[0].find(".//{*}itemfeedback[@ident='general_fb']")
    assert "natural logarithm" in text(page(told, ".//{*}mattext"))


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.sweep
def test_it_is_valid_and_uses_only_what_canvas_keeps(sample):
    schema = etree.XMLSchema(file=str(reference("schemas/qti12/ims/ims_qtiasiv1p2.xsd")))
    files = unzipped(exported(sample, "canvas"))
    [quiz] = quizzes(sample)
    schema.assertValid(quiz)
    assert b"imsqti_v2" not in files["imsmanifest.xml"]
    manifest = etree.fromstring(files["imsmanifest.xml"])
    assert {f.get("href") for f in manifest.iterfind(".//{*}file")} | {"imsmanifest.xml"} == set(
        files
    )
    shown = "".join(found.text for found in quiz.iterfind(".//{*}mattext"))
    sources = {unquote(source) for source in re.findall(r'<img src="(.*?)"', shown)}
    assert sources == {f"$IMS-CC-FILEBASE$/{name}" for name in files if name.endswith(".png")}
    assert sources or sample == "awkward"
    assert "<svg" not in shown
    for label in quiz.iterfind(".//{*}render_choice/{*}response_label"):
        assert label.get("ident").isdigit()
    meta = etree.fromstring(next(v for name, v in files.items() if name.endswith("_meta.xml")))
    assert meta.get("identifier") == quiz[0].get("ident")


def test_awkward_text_comes_through():
    item = quizzes("awkward")[0].find(".//{*}item")
    assert {text(cell) for cell in page(item).iter("td", "th")} >= set(AWKWARD)


@pytest.mark.parametrize("sample", ["en", "zh"])
def test_texts_and_feedback_are_within_canvas_s_limits(sample):
    [quiz] = quizzes(sample)
    assert max(len(m.text) for m in quiz.iterfind(".//{*}presentation//{*}mattext")) <= 16_384
    assert (
        4_000 < max(len(m.text) for m in quiz.iterfind(".//{*}itemfeedback//{*}mattext")) <= 5_120
    )


@pytest.mark.parametrize("width", [4, 70])
def test_a_long_table_is_kept_or_refused_but_never_lost(tmp_path, width):
    values = ["a" * width, "b" * width]
    rows = [",".join([*(values[n >> k & 1] for k in range(6)), "YN"[n % 3 > 0]]) for n in range(40)]
    table = write(tmp_path / "table.csv", "\n".join(["A,B,C,D,E,F,Class", *rows]))
    with warnings.catch_warnings(action="ignore"):
        built = samples.build(tmp_path, {"use": "entropy", "table": str(table)}, papers=1)
    if width > 4:
        with pytest.raises(exgen.ExgenError, match="characters that Canvas keeps"):
            exgen.export(built, tmp_path / "quiz.zip", to="canvas")
    else:
        assert "Import" in exgen.export(built, tmp_path / "quiz.zip", to="canvas")
