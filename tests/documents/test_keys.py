"""What the teacher marks with."""

import math
import re
import warnings
from dataclasses import replace
from fractions import Fraction

import pytest

import exgen
from exgen.core.text.catalogue import Catalogue
from tests import exams, oracle
from tests.documents import papers
from tests.documents.papers import all_boxes, each_paper, exam_of, numbered_rows, printer_of
from tests.exams import Page, data, nodes, pdf_pages, record, squeezed, text_of
from tests.questions.generate import figures

each_language = pytest.mark.parametrize("language", ["en", "zh"])
each_output = pytest.mark.parametrize("output", ["pdf", "html"])


def decimal(value):
    """Three places, half away from zero, with no minus on a zero."""
    thousandths = math.floor(abs(value) * 1000 + 0.5 + 1e-9)
    return f"{'−' if value < 0 and thousandths else ''}{thousandths / 1000:.3f}"


def guide_rows(paper, text):
    """Each box, with what the guide says from its id up to the next."""
    boxes = all_boxes(paper)
    starts = [re.search(rf"^{box['id']}\b", text, re.MULTILINE).start() for box in boxes]
    return zip(
        boxes, (text[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)), strict=True
    )


@each_language
@pytest.mark.slow
def test_a_key_opens_with_the_whole_marking_guide(printed, language):
    words = Catalogue(language)
    for paper, path in each_paper(printed(language, "pdf"), "keys"):
        rounding = words.plain("key.rounding")[:12]
        guide, _, following = "\n".join(pdf_pages(path, "-raw")).partition(rounding)
        assert numbered_rows(paper["questions"][0]) in squeezed(following)
        for box, row in guide_rows(paper, guide):
            assert f"{box['points']:g}" in row.split()
            if box["type"] == "choice":
                assert squeezed(box["answer"]) in squeezed(row)
            if box["type"] == "number" and box["tolerance"]:
                key, tolerance = (Fraction(str(box[name])) for name in ("answer", "tolerance"))
                low = math.ceil((key - tolerance) * 1000) / 1000
                high = math.floor((key + tolerance) * 1000) / 1000
                shown = re.findall(r"−?\d\.\d{3}", row)
                assert shown[:3] == [decimal(box["answer"]), decimal(low), decimal(high)]
                assert set(shown[3:]) == {decimal(slip["value"]) for slip in box["slips"]}
            for slip in box.get("slips", ()):
                assert squeezed(words.plain(f"cause.{slip['code']}")) in squeezed(row)


@each_output
@each_language
@pytest.mark.sweep
def test_the_solution_works_every_node_of_the_tree(printed, language, output):
    words = Catalogue(language)
    for paper, path in each_paper(printed(language, output), "keys"):
        [question] = (q for q in paper["questions"] if q["use"] == "id3-tree")
        everything, _, target = data(question)
        [tree] = figures.trees(question)
        solution = squeezed(text_of(path)).partition(numbered_rows(question))[2]
        assert "−0.000" not in solution
        for rows, candidates in figures.contests(question, tree):
            assert decimal(oracle.entropy(rows, target)).removesuffix(".000") in solution
            for attribute in candidates:
                assert decimal(oracle.gain(rows, attribute, target)) in solution
        for tests, node in list(nodes(tree))[1:]:
            here = oracle.reaching(everything, tests)
            assert ",".join(str(everything.index(row) + 1) for row in here) in solution
            if not isinstance(node, dict):
                rule = words.plain(
                    "working.rule", path=words.path(tests), target=target, label=node
                )
                assert squeezed(rule) in solution


@each_language
def test_the_tree_is_drawn_in_vectors(printed, language):
    for paper, path in each_paper(printed(language, "html"), "keys"):
        [question] = (q for q in paper["questions"] if q["use"] == "id3-tree")
        tags = [tag for tag, _ in Page(path).elements]
        assert tags.count("rect") == len(list(nodes(figures.trees(question)[0])))
    assert b"/Subtype /Image" not in (printed(language, "pdf") / "keys.pdf").read_bytes()


@each_output
def test_the_fairness_report_gives_the_range_of_splits_work_and_lead(printed, output):
    folder = printed("en", output)
    questions = [paper["questions"][0] for paper in record(folder)["papers"]]
    grown = [(question, figures.trees(question)[0]) for question in questions]
    work = sorted({figures.work(*pair) for pair in grown})
    leads = sorted({decimal(figures.lead(*pair)) for pair in grown})
    row = f"medium 2 14 3 {'–'.join(map(str, work))} {'–'.join(leads)}"
    assert squeezed(row) in squeezed(text_of(folder / f"fairness.{output}"))


@pytest.mark.slow
def test_no_page_of_the_guide_ends_in_a_heading(tmp_path):
    """Each further row of concepts moves the page's end up by one, past a heading."""
    exam = exam_of(
        {"pick": 3, "type": "true-false"}, *[{"use": "entropy", "difficulty": "easy"}] * 12
    )
    [paper] = exam.papers
    concept, _, _, *worked = paper.questions
    for count in range(6):
        longer = replace(paper, questions=(*[concept] * count, *worked))
        (path := tmp_path / "key.pdf").write_bytes(
            printer_of("pdf", exam.front).paper("key", longer)
        )
        first, second, *_ = pdf_pages(path)
        assert "Asks for" in second
        *_, last_row, _footer = filter(str.strip, first.splitlines())
        assert "Question" not in last_row


def test_no_label_of_the_guide_is_printed_over_its_answer(tmp_path):
    names = ["Neighbourhood", "Annual_household_income_before_tax", "Sky", "Play"]
    rows = ["a,b,x,Yes", "a,c,y,No", "b,b,y,No", "b,c,x,Yes", "a,b,y,Yes"]
    exams.write(tmp_path / "t.csv", "\n".join([",".join(names), *rows]))
    exams.write(tmp_path / "e.yaml", "book: mitchell\nquestions: [{use: gain-ratio, table: t.csv}]")
    with warnings.catch_warnings(action="ignore"):
        exgen.build(tmp_path / "e.yaml", tmp_path / "out")
    _, found = next(papers.words(tmp_path / "out" / "keys.pdf"))
    answers = [area for word, area in found if re.fullmatch(r"\d\.\d{3}", word)]
    labels = [area for word, area in found if re.search("Neighbourhood|Annual", word)]
    assert len(labels) >= 6
    middles = (a._replace(top=a.top + 3, bottom=a.bottom - 3) for a in labels)
    assert [label for label in middles if any(map(label.meets, answers))] == []
