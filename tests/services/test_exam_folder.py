"""Loading a built exam, and building again into its folder."""

import json
import re

import openpyxl
import pytest

import exgen
from exgen import ExgenError, ExgenWarning
from tests.exams import (
    KINDS,
    PLAY_TENNIS,
    SMALL,
    contents,
    record,
    run,
    write,
    write_exam,
    write_roster,
)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def build(tmp_path, out):
    def build(students=2, seed=7, **options):
        file, roster = write_exam(tmp_path, SMALL, seed=seed), write_roster(tmp_path, students)
        return exgen.build(file, out, roster=roster, **{"format": "html"} | options)

    return build


def type_into(path, sheet=0, cell="D2", text="0.940"):
    workbook = openpyxl.load_workbook(path)
    workbook.worksheets[sheet][cell] = text
    workbook.save(path)
    return path.read_bytes()


def students_in(path):
    return [row[0] for row in openpyxl.load_workbook(path).worksheets[0].values][1:]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.sweep
def test_the_record_loads_back_equal_and_needs_no_other_file(tmp_path, out, language):
    entries = [{"use": kind, "difficulty": "easy", "steps": "full"} for kind in KINDS]
    own = {"use": "id3-tree", "table": str(PLAY_TENNIS), "min_gain": 0.1}
    file = write_exam(tmp_path, *entries, own, language=language)
    exam = exgen.build(file, out, roster=write_roster(tmp_path, 2), format="none")
    file.unlink()
    assert exgen.load(out) == exam == exgen.load(str(out / "exam.json"))


def test_a_newer_format_is_refused(build, out):
    build(format="none")
    write(out / "exam.json", json.dumps(record(out) | {"format": 3}))
    with pytest.raises(ExgenError, match=r"format 3.*newer"):
        exgen.load(out)


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1, "papers": [', '{"format": 1}'])
def test_a_damaged_record_is_refused(out, text):
    write(out / "exam.json", text)
    with pytest.raises(ExgenError, match=r"exam\.json: .*damaged"):
        exgen.load(out)


def test_a_folder_without_a_record_is_refused(tmp_path):
    with pytest.raises(ExgenError, match=r"no exam\.json"):
        exgen.load(tmp_path)


@pytest.mark.parametrize("seed", [7, None])
def test_a_longer_roster_continues_the_exam(build, out, seed):
    before = build(2, seed)
    after = build(3, seed)
    assert after.papers[:2] == before.papers
    assert len(list((out / "sheets").iterdir())) == 3
    assert students_in(out / "answers.xlsx") == ["00001", "00002", "00003"]


@pytest.mark.parametrize("change", [{"seed": 8}, {"variants": 2}])
def test_a_different_exam_is_refused_and_changes_nothing(build, out, change):
    build()
    before = contents(out)
    with pytest.raises(ExgenError, match=r"different exam.*--force"):
        build(**change)
    assert contents(out) == before


def test_a_corrected_name_continues_the_exam(build, out, tmp_path):
    before = build(3, seed=None)
    file, roster = tmp_path / "exam.yaml", tmp_path / "roster.csv"
    write(roster, "id,name\n00001,Anne\n00002,Student 2\n00003,Student 3\n")
    after = exgen.build(file, out, roster=roster, format="html")
    assert [paper.questions for paper in after.papers] == [p.questions for p in before.papers]
    assert after.papers[0].student.name == "Anne"
    assert "Anne" in (out / "sheets" / f"{after.papers[0].id}.html").read_text("utf-8")


@pytest.mark.parametrize(("layout", "to_print"), [("plain", "34"), ("formal", "234")])
def test_only_sheets_that_look_different_are_to_be_printed(out, tmp_path, layout, to_print):
    file, roster = write_exam(tmp_path, SMALL, layout=layout), write_roster(tmp_path, 3)
    command = ("build", file, "--roster", roster, "-o", out, "--format", "html")
    run(*command)
    rows = ("1,Student 1,a@x.org,", "2,Student 2,b@x.org,B", "3,Studentt 3,,", "4,New,,")
    write(roster, "id,name,email,class\n" + "".join(f"0000{row}\n" for row in rows))
    listed = re.findall(r"sheets/\w+\.html +0000(\d)", run(*command).output)
    assert "".join(sorted(listed)) == to_print


def test_a_shorter_roster_for_masters_keeps_what_was_typed(build, out):
    build(3, variants=2)
    typed = type_into(out / "answers.xlsx", cell="D4")
    build(2, variants=2)
    assert (out / "answers.xlsx").read_bytes() == typed


def test_force_leaves_no_paper_of_the_old_exam_and_every_file_of_the_teacher(build, out):
    old = build()
    write(out / "sheets" / "notes.txt", "mine")
    new = build(seed=8, force=True)
    assert exgen.load(out) == new != old
    assert exgen.load(out / "replaced-1") == old
    names = {path.stem for path in (out / "sheets").iterdir()}
    assert names == {"notes", *(paper.id for paper in new.papers)}


@pytest.mark.parametrize("force", [False, True])
@pytest.mark.parametrize(
    ("sheet", "cell"),
    [(0, "D2"), (1, "D2"), (0, "Z2"), (0, "D9")],
    ids=["answer", "mark", "note", "row"],
)
@pytest.mark.sweep
def test_building_again_keeps_what_was_typed(build, out, sheet, cell, force):
    build()
    typed = type_into(out / "answers.xlsx", sheet, cell)
    build(force=force)
    assert (out / "answers.xlsx").read_bytes() == typed


@pytest.mark.parametrize("variants", [None, 2])
def test_added_students_get_a_table_of_their_own_once_answers_are_typed(build, out, variants):
    build(2, variants=variants)
    typed = type_into(out / "answers.xlsx")
    with pytest.warns(ExgenWarning, match="answers-added-1"):
        build(3, variants=variants)
    assert (out / "answers.xlsx").read_bytes() == typed
    assert students_in(out / "answers-added-1.xlsx") == ["00003"]


def test_force_shelves_typed_answers_with_the_record_that_marks_them(build, out):
    old = build()
    typed = type_into(out / "answers.xlsx")
    write(out / "marking.yaml", "# mine")
    with pytest.warns(ExgenWarning, match="replaced-1"):
        build(seed=8, force=True)
    assert exgen.load(out / "replaced-1") == old
    assert (out / "replaced-1" / "answers.xlsx").read_bytes() == typed
    assert (out / "replaced-1" / "marking.yaml").exists()
    assert not (out / "marking.yaml").exists()


def test_answers_outlive_a_damaged_record(build, out):
    build()
    typed = type_into(out / "answers.xlsx")
    write(out / "exam.json", "{")
    with pytest.raises(ExgenError, match="damaged"):
        build()
    with pytest.warns(ExgenWarning):
        build(force=True)
    assert typed in contents(out).values()


def test_a_forced_build_that_fails_leaves_the_old_exam(build, out, tmp_path):
    build()
    type_into(out / "answers.xlsx")
    before = contents(out)
    write(tmp_path / "mine" / "html" / "key.html.jinja", "{{ nothing }}")
    with pytest.raises(ExgenError):
        exgen.build(write_exam(tmp_path, SMALL, templates="mine"), out, format="html", force=True)
    assert contents(out) == before


def test_a_longer_roster_leaves_no_collection_that_lacks_the_new_papers(build, out):
    build(students=1, format="pdf")
    build(students=2, format="html")
    assert not (out / "sheets.pdf").exists()
    assert len(list(out.glob("sheets/*.pdf"))) == 1
    assert len(list(out.glob("sheets/*.html"))) == 2
