"""A PDF for each student, the answer sheet for Gradescope, and its scores."""

import json
import shutil
from dataclasses import replace
from zipfile import ZipFile

import pikepdf
import pytest
from PIL import Image

import exgen
from exgen.core.boxes import NumberBox
from exgen.core.errors import ExgenError, ExgenWarning
from exgen.exchange.scans.store import Placement, ScanStore
from exgen.services.decisions import Mark, decide
from exgen.services.scan import open_pile, take_in
from tests.exams import SMALL, build_unmixed, pdf_pages, run, write, write_exam
from tests.needs import chinese_font
from tests.scans import filled_in, printed_in, right_answers, save_pdf

pytestmark = pytest.mark.filterwarnings("ignore::exgen.ExgenWarning")

TREE = {"use": "id3-tree", "difficulty": "easy", "steps": "answer", "points": 6}
GAIN = SMALL | {"points": 10}
ROSTER = "id,name,email\n001,Ann Lee,ann@example.edu\n002,Bo Wu,bo@example.edu\n"
SCORES = "First Name,Last Name,SID,Email,Total Score,Max Points,Status,Submission ID"


def built_in(home, *questions, variants=None, format="pdf", **settings):
    file, roster = write_exam(home, *questions, **settings), write(home / "roster.csv", ROSTER)
    build_unmixed(file, home / "exam", roster=roster, variants=variants, format=format)
    return home / "exam"


def scan_in(folder, *sheets):
    pages = [Image.fromarray(page) for sheet in sheets for page in sheet]
    take_in(folder, exgen.load(folder), [save_pdf(folder.parent / "pile.pdf", pages)])


def in_nats(paper):
    """The right answers, but for an entropy in natural logarithms."""
    first = paper.boxes[0]
    assert isinstance(first, NumberBox)
    return right_answers(paper) | {"1a": f"{first.answer * 0.693147:.3f}"}


def pictures(file):
    with pikepdf.open(file) as pdf:
        found = (x for page in pdf.pages for x in page.Resources.get("/XObject", {}).values())
        return [x.read_raw_bytes() for x in found if x.Subtype == "/Image"]


def text(file):
    return " ".join(" ".join(pdf_pages(file, "-raw")).split())


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = built_in(tmp_path_factory.mktemp("built"), GAIN, TREE)
    ann, bo = exgen.load(folder).papers
    answers = {bo.id: right_answers(bo), ann.id: in_nats(ann)}
    scan_in(folder, *(filled_in(folder, c, a, write=printed_in) for c, a in answers.items()))
    return folder


@pytest.fixture
def scanned(built, tmp_path):
    return shutil.copytree(built, tmp_path / "exam")


@pytest.fixture
def typed(built, tmp_path):
    return shutil.copytree(built, tmp_path / "exam", ignore=shutil.ignore_patterns("scans"))


@pytest.mark.slow
def test_each_file_has_its_students_pages_and_says_when_it_is_not_final(scanned, tmp_path):
    exam, out = exgen.load(scanned), tmp_path / "results"
    ann = open_pile(scanned, exam).papers[0]
    decide(scanned, exam, [ann.reading("1a", in_nats(ann.paper)["1a"]), Mark("001", "2a", 4)])
    with pytest.warns(ExgenWarning, match="PDFs of 002 say that their marks are not final"):
        results = exgen.grade(scanned, out=out)
    store = ScanStore(scanned)
    for paper in exam.papers:
        own = [page for page in store.pages() if page.placement.paper == paper.id]
        file = out / "feedback" / f"{paper.student.id}.pdf"
        assert pictures(file) == [store.picture(page).read_bytes() for page in own] != []
    assert results.students[0].state == "marked"
    first = " ".join(pdf_pages(out / "feedback" / "001.pdf", "-raw")[0].split())
    assert exam.front.words.slip_name("natural-log") in first
    whole = text(out / "feedback" / "001.pdf")
    assert ("Worked solution" in whole, "Not final" in whole, "Bo Wu" in whole) == (1, 0, 0)
    assert all("Not final" in page for page in pdf_pages(out / "feedback" / "002.pdf"))

    exgen.grade(scanned, out=out, feedback="html")
    assert not list(out.rglob("*.pdf"))


def test_pages_follow_the_students_who_swapped_papers(scanned, tmp_path):
    ann, bo = exgen.load(scanned).papers
    write(scanned / "marking.yaml", f'papers: {{"001": {bo.id}, "002": {ann.id}}}')
    exgen.grade(scanned, out=tmp_path / "results")
    store = ScanStore(scanned)
    sat = [store.picture(p).read_bytes() for p in store.pages() if p.placement.paper == bo.id]
    assert pictures(tmp_path / "results" / "feedback" / "001.pdf") == sat


def test_a_page_with_two_different_scans_is_left_out(scanned, tmp_path):
    store, (ann, _) = ScanStore(scanned), exgen.load(scanned).papers
    stray = store.pages()[0]
    store.save(replace(stray, placement=Placement(ann.id, 1), order=99))
    exgen.grade(scanned, out=tmp_path / "results")
    file = tmp_path / "results" / "feedback" / "001.pdf"
    assert store.picture(stray).read_bytes() not in pictures(file)
    assert "Scanned pages that are not in this file: 1." in text(file)


@pytest.mark.slow
def test_a_stray_page_of_a_master_is_left_out_until_a_person_places_it(tmp_path):
    folder = built_in(tmp_path, GAIN, TREE, variants=1, room="ample")
    scan_in(folder, filled_in(folder, "A", {"1a": "0.5"}, student="002", write=printed_in)[:1])
    [page], file = ScanStore(folder).pages(), tmp_path / "results" / "feedback" / "002.pdf"
    exgen.grade(folder, out=tmp_path / "results")
    assert pictures(file) == []
    run("scan", folder, "--place", f"{page.id}=A:1:002")
    exgen.grade(folder, out=tmp_path / "results")
    assert len(pictures(file)) == 1


def test_without_scans_pdfs_are_asked_for_and_keep_text_as_text(typed, tmp_path):
    answers = write(tmp_path / "a.csv", 'student,1a,1b\n001,"#read(""x"") $\U0001fae0",0.1\n')
    exgen.grade(typed, answers, out=(out := tmp_path / "results"))
    assert not list(out.rglob("*.pdf"))
    run("grade", typed, "-o", out, "--feedback", "pdf")
    [file] = out.rglob("*.pdf")
    assert (file.name, pictures(file)) == ("001.pdf", [])
    assert '#read("x")' in text(file)
    assert "U+1FAE0" in text(file)


def test_the_zip_for_moodle_has_final_marks_under_participants_numbers(typed, tmp_path):
    marks = write(tmp_path / "marks.csv", "student,Q1 total,Q2 total\n001,7,6\n002,5,\n")
    worksheet = write(
        tmp_path / "worksheet.csv",
        "\ufeffIdentifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed\n"
        "Participant 730,Bo Wu,bo@example.edu,No submission,,16.00,Yes\n"
        "Participant 731,Ann Lee,ann@example.edu,No submission,,16.00,Yes\n",
    )
    exgen.grade(typed, marks, out=(out := tmp_path / "results"), worksheet=worksheet)
    with ZipFile(out / "feedback-moodle.zip") as archive:
        assert archive.namelist() == [name := "001_731_assignsubmission_file_feedback.pdf"]
        assert archive.read(name) == (out / "feedback" / "001.pdf").read_bytes()
    with pytest.raises(ExgenError, match="not the grading worksheet"):
        exgen.grade(typed, out=out, worksheet=write(tmp_path / "roster.csv", ROSTER))
    exgen.grade(typed, out=out)
    assert not (out / "feedback-moodle.zip").exists()


@pytest.mark.parametrize("settings", [{}, {"language": "zh", "layout": "formal"}], ids=["en", "zh"])
@pytest.mark.slow
def test_fixed_boxes_lie_alike_on_every_paper_and_are_scanned(tmp_path, settings):
    if settings:
        chinese_font()
    picked = {"pick": 4, "type": "single"}
    folder = built_in(tmp_path, GAIN, picked, TREE, fixed_boxes=True, **settings)
    one, other = (
        {box: [at[key] for key in ("page", "x", "y", "width", "height")] for box, at in p.items()}
        for p in json.loads((folder / "layout.json").read_bytes())["papers"].values()
    )
    ann = exgen.load(folder).papers[0]
    assert one == other
    assert list(one) == [box.id for box in ann.boxes]
    assert "Ann" not in text(folder / "gradescope.pdf")
    assert all(f"[{box}]" in text(folder / "sheets" / f"{ann.id}.pdf") for box in one)

    scan_in(folder, filled_in(folder, ann.id, key := right_answers(ann), write=printed_in)[:1])
    boxes = exgen.grade(folder, out=tmp_path / "results").students[0].boxes
    assert {box.status for box in boxes if box.id in key} == {"correct"}
    assert len(pictures(tmp_path / "results" / "feedback" / "001.pdf")) == 1


def test_fixed_boxes_are_refused_where_they_cannot_be_kept(tmp_path):
    with pytest.raises(ExgenError, match="needs PDF"):
        built_in(tmp_path, GAIN, fixed_boxes=True, format="docx")
    # On one paper only, the heading pushes the boxes down.
    write(
        tmp_path / "own" / "pdf" / "sheet.typ.jinja",
        '{% extends "pdf/layout.typ.jinja" %}{% block heading %}\n'
        '{% if paper.student and paper.student.id == "002" %}#v(9mm){% endif %}\n{% endblock %}',
    )
    with pytest.raises(ExgenError, match="box 1a has another size or place"):
        built_in(tmp_path, GAIN, fixed_boxes=True, templates="own")
    assert not (tmp_path / "exam").exists()


def scores(folder, columns, *rows):
    file = write(folder.parent / "scores.csv", "\n".join([f"{SCORES},{columns}", *rows]))
    return exgen.grade(folder, file)


def test_gradescopes_scores_are_marks(typed):
    results = scores(
        typed,
        "1.1: Entropy (4.0 pts),1.2: Gains (6.0 pts),2: Tree (6.0 pts)",
        "Ann,Lee,,ann@example.edu,11.5,16.0,Graded,1,4.0,1.5,6.0",
        "Bo,Wu,002,bo@example.edu,4.0,16.0,Ungraded,2,4.0,0.0,0.0",
        "Cy,Ng,003,cy@example.edu,,16.0,Missing,,,,",
    )
    ann, bo = results.students
    assert (ann.final_score, ann.final_questions) == (11.5, {1: 5.5, 2: 6})
    assert (bo.state, results.set_aside) == ("unmarked", ())


def test_a_title_in_gradescope_names_the_box_or_question(typed):
    columns = "1: Name (0.0 pts),2: 2a (6.0 pts),3: Q1 (10.0 pts)"
    results = scores(
        typed,
        columns,
        "Ann,Lee,001,,9.0,16.0,Graded,1,0.0,2.0,7.0",
        "Bo,Wu,002,,8.0,16.0,Graded,2,0.0,2.0,7.0",
        "Cy,Ng,003,,9.0,16.0,Graded,3,0.0,2.0,7.0",
    )
    assert [student.final_questions for student in results.students] == [{1: 7, 2: 2}, {}]
    assert ["add up to 9" in results.set_aside[0], "003" in results.set_aside[1]] == [True, True]


def test_scores_out_of_other_points_are_refused(typed):
    with pytest.raises(ExgenError, match="but 1 is worth 10"):
        scores(typed, "1: Tree (6.0 pts)", "Ann,Lee,001,,6.0,6.0,Graded,1,6.0")
