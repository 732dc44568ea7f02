"""A paper belongs to a student, not to a row, and is issued once."""

import json
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest

import exgen
from exgen import ExgenError, ExgenWarning
from exgen.core.text.catalogue import messages
from tests.banks import concept, write_bank
from tests.exams import PLAY_TENNIS, SMALL, contents, pdf_pages, record, run, write, write_exam
from tests.questions.generate import figures

TINY = {"use": "information-gain", "rows": 5, "attributes": 2, "scenario": "loans"}
PICK = {"pick": 2, "topic": "own"}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def build(tmp_path):
    write_exam(tmp_path, SMALL)

    def build(ids, into="out", **options):
        roster = write_class(tmp_path, ids) if ids else None
        options = {"format": "none"} | options
        return exgen.build(tmp_path / "exam.yaml", tmp_path / into, roster=roster, **options)

    return build


def write_class(folder, ids):
    return write(folder / "roster.csv", "id,name\n" + "".join(f"{i},Name{i}\n" for i in ids))


def by_student(exam):
    return {paper.student.id: paper for paper in exam.papers}


def tables(folder):
    return [figures.content(paper["questions"][0]) for paper in record(folder)["papers"]]


def shape(paper):
    return [(q.difficulty, q.points, [(b.id, b.points) for b in q.boxes]) for q in paper.questions]


def test_the_roster_s_order_changes_no_paper_even_where_tables_are_drawn_again(build, tmp_path):
    write_exam(tmp_path, TINY, {"pick": 1})
    ids = [f"s{n}" for n in range(30)]
    assert by_student(build(ids, "a")) == by_student(build(ids[::-1], "b"))
    assert len(set(tables(tmp_path / "a"))) == 30


def test_masters_do_not_depend_on_the_roster_s_order(build):
    assert build("abc", "a", variants=2).papers == build("cab", "b", variants=2).papers


@pytest.mark.parametrize("variants", [None, 2])
def test_a_second_section_gets_other_papers(build, tmp_path, variants):
    build("ab", "first", variants=variants)
    build("cd", "second", variants=variants)
    assert set(tables(tmp_path / "first")).isdisjoint(tables(tmp_path / "second"))


@pytest.mark.parametrize("force", [False, True])
@pytest.mark.parametrize("variants", [None, 2])
def test_one_joins_and_one_leaves_and_every_issued_paper_stays(build, out, variants, force):
    before = build("abc", variants=variants)
    after = build("dca", variants=variants, force=force)
    assert after.papers[: len(before.papers)] == before.papers
    assert len(after.papers) == (variants or 4)
    assert [student.id for student in after.enrolled] == list("dca")
    assert exgen.load(out) == after


def test_a_late_student_gets_the_paper_that_they_would_have_had(build, tmp_path):
    write_exam(tmp_path, {"pick": 3}, SMALL)
    build("ab")
    assert by_student(build("cab")) == by_student(build("abc", "whole"))


def test_late_students_get_no_table_that_was_issued(build, out, tmp_path):
    write_exam(tmp_path, TINY)
    ids = [f"s{n}" for n in range(30)]
    build(ids[:15])
    build(ids)
    assert len(set(tables(out))) == 30


def test_one_who_comes_back_has_their_old_paper(build):
    before = build("abc")
    build("ab")
    assert build("abc") == before


@pytest.mark.parametrize("variants", [None, 1])
def test_those_who_left_are_marked_but_never_absent(build, out, tmp_path, variants):
    exam = build("abcd", variants=variants)
    build("ab", variants=variants)
    [box, *_] = exam.papers[0 if variants else 2].boxes
    answers = write(tmp_path / "answers.csv", f"student,{box.id}\nc,{box.answer}\nd,\n")
    with pytest.warns(ExgenWarning):
        students = {s.student: s for s in exgen.grade(out, answers).students}
    assert {who: s.absent for who, s in students.items()} == {"a": True, "b": True, "c": False}
    assert students["c"].boxes[0].status == "correct"


@pytest.mark.parametrize("output", ["pdf", "html"])
@pytest.mark.sweep
def test_only_the_newcomer_is_drawn_and_printed_and_the_pile_is_today_s_class(build, out, output):
    build("abc", format=output)
    told = []
    build("dca", format=output, progress=lambda stage, done, total: told.append((stage, total)))
    assert told == [("stage.drawing", 1), ("stage.printing", 1)]
    pile = out / f"sheets.{output}"
    text = "".join(pdf_pages(pile)) if output == "pdf" else pile.read_text("utf-8")
    assert text.index("Named") < text.index("Namec") < text.index("Namea")
    assert "Nameb" not in text


def test_the_command_names_the_new_sheet_and_who_left(build, out, tmp_path):
    build("abc", format="html")
    options = ("--roster", write_class(tmp_path, "dca"), "--format", "html", "--jobs", 1)
    done = run("build", tmp_path / "exam.yaml", "-o", out, *options)
    assert done.exit_code == 0
    assert f"{by_student(exgen.load(out))['d'].id}.html" in done.stderr
    assert "can still be marked: b Nameb" in done.stderr


def test_other_wording_and_another_bank_change_no_paper_and_no_points(build, tmp_path, monkeypatch):
    preset = {"id": "mine", "kind": "id3-tree", "difficulty": "easy", "points": 7}
    easy = [concept(f"easy-{n}", points=3) for n in range(3)]
    write_bank(tmp_path, concepts=easy, presets=[preset])
    write_exam(tmp_path, PICK, {"use": "mine"}, bank="bank")
    before = build("ab")

    easy = [concept(f"easy-{n}", text="Reworded?") for n in range(1, 4)]
    hard = [concept(f"hard-{n}", difficulty="hard") for n in range(9)]
    preset |= {"difficulty": "medium", "points": 9, "steps": "answer"}
    write_bank(tmp_path, concepts=easy + hard, presets=[preset])
    monkeypatch.setitem(messages(), "label.tree", {"en": "Reworded", "zh": "改写"})
    *issued, late = build("abc").papers
    assert tuple(issued) == before.papers
    assert late.questions[2].boxes[-1].label == ("Reworded",)
    assert shape(late) == shape(issued[0])


@pytest.mark.filterwarnings("ignore:exam.json has been edited")
def test_another_generator_is_held_to_the_class_s_figures(build, out, tmp_path):
    write_exam(tmp_path, {"use": "id3-tree", "difficulty": "easy"})
    first = build("a").papers[0].questions[0]
    stored = record(out)
    for salt in "1234":
        # Today's generator then makes other choices within the level, of 8 to 10 rows.
        stored["terms"]["salt"] = salt
        write(out / "exam.json", json.dumps(stored))
        late = build("ab").papers[1].questions[0]
        assert len(late.table.rows) == len(first.table.rows)
        assert abs(late.figures.work - first.figures.work) <= 2


@pytest.mark.parametrize(
    ("entries", "settings", "cause"),
    [
        ([SMALL | {"points": 3}, PICK], {}, '"points" .* question 1'),
        ([SMALL, PICK | {"points": 5}], {}, '"points" .* question 2'),
        ([SMALL | {"use": "gini"}, PICK], {}, '"use"'),
        ([SMALL | {"steps": "full"}, PICK], {}, '"steps"'),
        ([SMALL | {"tolerance": 0.01}, PICK], {}, '"tolerance"'),
        ([{"use": "information-gain"}, PICK], {}, '"difficulty"'),
        ([SMALL | {"table": str(PLAY_TENNIS)}, PICK], {}, '"table"'),
        ([SMALL, PICK | {"topic": "gain"}], {}, '"topic"'),
        ([SMALL, PICK, SMALL], {}, "3 questions, and the exam file has 4"),
        ([SMALL, PICK], {"language": "zh"}, '"language"'),
        ([SMALL, PICK], {"book": "li"}, '"book"'),
        ([SMALL, PICK], {"layout": "formal"}, '"layout"'),
    ],
)
@pytest.mark.sweep
def test_a_changed_exam_file_is_refused(build, out, tmp_path, entries, settings, cause):
    write_bank(tmp_path, concepts=[concept("one"), concept("two")])
    write_exam(tmp_path, SMALL, PICK, bank="bank")
    build("ab")
    before = contents(out)
    write_exam(tmp_path, *entries, bank="bank", **settings)
    with pytest.raises(ExgenError, match=f"{cause}.*undo that change.*--force"):
        build("abc")
    assert contents(out) == before


def test_a_changed_table_of_one_s_own_is_refused(build, tmp_path):
    table = write(tmp_path / "own.csv", PLAY_TENNIS.read_text("utf-8"))
    write_exam(tmp_path, {"use": "entropy", "table": table.name})
    build("ab")
    write(table, table.read_text("utf-8").replace("No", "Yes", 1))
    with pytest.raises(ExgenError, match='"table" has been changed'):
        build("abc")


def test_a_new_heading_and_a_default_written_out_keep_the_papers(build, out, tmp_path):
    before = build("ab", format="html")
    write_exam(tmp_path, SMALL | {"steps": "root", "objective": 1}, title="Corrected")
    assert build("abc", format="html").papers[:2] == before.papers
    assert all("Corrected" in path.read_text("utf-8") for path in (out / "sheets").iterdir())


@pytest.mark.parametrize(
    ("first", "again", "cause"),
    [
        (("abc", None), ("xyz", None), "another section"),
        (("abc", None), ("ayz", None), "another section"),
        (("abc", 2), ("xyz", 2), "another section"),
        ((["01", "12", "13"], None), (["1", "12", "13"], None), 'write the id as "01"'),
        (("abc", None), ("", None), "give --roster"),
        (("abc", 2), ("abc", None), "give --variants 2"),
        (("", 2), ("abc", None), "without --roster"),
        (("", 3), ("", 2), "3 papers, not 2"),
    ],
)
def test_another_class_or_sort_of_paper_is_refused(build, out, first, again, cause):
    build(first[0], variants=first[1])
    before = contents(out)
    with pytest.raises(ExgenError, match=cause):
        build(again[0], variants=again[1])
    assert contents(out) == before


@pytest.mark.parametrize("ids", ["", "abc"])
def test_more_variants_are_added_to_those_issued(build, ids):
    before = build(ids, variants=2)
    after = build(ids, variants=3)
    assert after.papers[:2] == before.papers
    assert after == build(ids, "whole", variants=3)


def test_only_force_takes_a_correction_of_the_bank_into_the_papers(build, out, tmp_path):
    write_bank(tmp_path, concepts=[concept(text="With a tpyo?")])
    write_exam(tmp_path, {"use": "mine"}, bank="bank")
    before = build("ab")
    write_bank(tmp_path, concepts=[concept(text="Corrected?")])
    assert build("ab") == before
    assert "Corrected?" in repr(build("ab", force=True).papers[0].questions[0].prompt)
    assert exgen.load(out / "replaced-1") == before


def test_a_resit_remembers_what_it_avoids(build, tmp_path):
    write_bank(tmp_path, concepts=[concept(f"c{n}") for n in range(4)])
    write_exam(tmp_path, PICK, bank="bank")
    first = {question.use for question in build("a", "first").papers[0].questions}
    build("a", avoid=tmp_path / "first")
    assert first.isdisjoint(q.use for paper in build("abcdef").papers for q in paper.questions)


def test_avoiding_what_was_issued_already_is_refused(build, tmp_path):
    build("a", "first")
    build("a")
    with pytest.raises(ExgenError, match="repeats questions"):
        build("a", avoid=tmp_path / "first")


def test_a_second_build_into_the_folder_is_refused_while_the_first_draws(build, out):
    refusals = []

    def meanwhile(stage, done, total):
        with ThreadPoolExecutor(1) as other:
            refusals.append(str(other.submit(build, "z").exception()))

    exam = build("a", progress=meanwhile)
    assert ["another exgen command is writing" in refusal for refusal in refusals] == [True]
    assert exgen.load(out) == exam


def test_answers_that_are_saved_during_a_rebuild_stay_where_they_are_marked(build, out):
    build("ab", format="html")

    def save(stage, done, total):
        workbook = openpyxl.load_workbook(out / "answers.xlsx")
        workbook.worksheets[0]["D2"] = "0.940"
        workbook.save(out / "answers.xlsx")

    with pytest.warns(ExgenWarning, match="answers-added-1"):
        build("abc", format="html", progress=lambda *step: "print" in step[0] and save(*step))
    assert openpyxl.load_workbook(out / "answers.xlsx").worksheets[0]["D2"].value == "0.940"


@pytest.mark.slow
def test_a_sheet_that_was_written_on_is_kept_and_stays_out_of_the_pile(build, out):
    code = build("a", format="pdf").papers[0].id
    sheet, annotated = out / "sheets" / f"{code}.pdf", (out / "keys" / f"{code}.pdf").read_bytes()
    annotated += b"% with a note"
    sheet.write_bytes(annotated)
    build("ab", format="pdf")
    assert sheet.read_bytes() == annotated
    build("ab", "clean", format="pdf")
    assert pdf_pages(out / "sheets.pdf") == pdf_pages(out.with_name("clean") / "sheets.pdf")
    with pytest.warns(ExgenWarning, match="has been edited"):
        build("ab", format="pdf")
    assert annotated in contents(out).values()


NUMBERED = "1,Ann 2,Bob 3,Cy"


@pytest.fixture
def build_listed(tmp_path):
    file = write_exam(tmp_path, SMALL)

    def build_listed(rows, into="out", **options):
        header = "id,name,email" if "@" in rows else "id,name"
        roster = write(tmp_path / "roster.csv", "\n".join([header, *rows.split()]))
        return exgen.build(file, tmp_path / into, roster=roster, format="none", **options)

    return build_listed


@pytest.mark.parametrize(
    ("first", "again", "cause"),
    [
        (NUMBERED, "1,Abe 2,Ann 3,Bob 4,Cy", "Ann was 1 and is 2, Bob was 2 and is 3, Cy was 3"),
        (NUMBERED, "1,Ann 2,Cy", "Cy was 3 and is 2"),
        (NUMBERED, "1,Xia 2,Yan 3,Zed", 'another section.*3 was "Cy" and is "Zed"'),
        ("1,王伟 2,李娜", "1,王芳 2,李强 3,张敏", "another section"),
        (NUMBERED, "1,Ann 20,Bob 3,Cy", "Bob was 2 and is 20"),
        ("001,Ann,a@x.org 002,Bob,b@x.org", "001,Ann,a@x.org 020,Rob,b@x.org", "002 and is 020"),
    ],
)
def test_names_that_move_or_mostly_change_are_refused(build_listed, out, first, again, cause):
    build_listed(first)
    before = contents(out)
    with pytest.raises(ExgenError, match=cause):
        build_listed(again)
    assert contents(out) == before


def test_a_namesake_may_join(build_listed):
    build_listed("1,Ann,a@x.org 2,Bob,b@x.org")
    build_listed("1,Ann,a@x.org 3,Bob,other@x.org 4,Ann,third@x.org")
    assert len(build_listed("1,Ann 3,Bob 4,Ann 5,Ann").papers) == 5


def test_every_rename_is_listed_and_keeps_its_paper(build_listed, out, tmp_path):
    before = build_listed(NUMBERED)
    roster = write(tmp_path / "roster.csv", "id,name\n1,Joanna\n2,Bobb\n3,Cy")
    done = run("build", tmp_path / "exam.yaml", "-o", out, "--roster", roster, "--format", "none")
    assert '1 was "Ann" and is "Joanna", 2 was "Bob" and is "Bobb".' in done.stderr
    after = build_listed("1,Joanna 2,Bobb 3,Cy", force=True)
    assert [p.questions for p in after.papers] == [p.questions for p in before.papers]


@pytest.mark.parametrize("variants", [None, 2])
@pytest.mark.parametrize(
    ("first", "corrected", "other"),
    [
        (NUMBERED, "3,Cy 1,Anne 2,Bob", "1,Xia 2,Yan 3,Zed"),
        ("01,张珊 02,李四", "02,李四 01,张姗", "01,王五 02,赵六"),
    ],
)
def test_sections_that_are_numbered_alike_get_other_papers(
    build_listed, tmp_path, first, corrected, other, variants
):
    def papers(rows, into):
        exam = build_listed(rows, into, variants=variants)
        return {(p.id, p.student and p.student.id): p.questions for p in exam.papers}

    assert papers(first, "a") == papers(corrected, "again")
    papers(other, "b")
    assert set(tables(tmp_path / "a")).isdisjoint(tables(tmp_path / "b"))
