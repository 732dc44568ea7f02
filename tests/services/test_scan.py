"""A small pile, from the scanner to marks."""

import json
import random
import shutil
import socket
from io import BytesIO
from types import SimpleNamespace

import numpy as np
import pillow_heif
import pytest
from PIL import Image

import exgen
from exgen.core.errors import ExgenError, ExgenWarning
from exgen.exchange.scans.store import Placement
from exgen.services import scan
from exgen.services.decisions import Mark, decide
from exgen.services.scan import box_picture, discard_page, open_pile, place_page, take_in
from tests.exams import SMALL, build_unmixed, contents, run, write, write_exam, write_roster
from tests.needs import chinese_font
from tests.scans import (
    PER_MM,
    filled_in,
    places,
    printed_in,
    right_answers,
    save_pdf,
    scanned,
    stroke,
)

TREE = {"use": "id3-tree", "difficulty": "easy", "steps": "full"}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    home = tmp_path_factory.mktemp("built")
    file = write_exam(home, SMALL, TREE)
    build_unmixed(file, home / "exam", roster=write_roster(home, 2))
    return home


@pytest.fixture
def desk(built, tmp_path):
    shutil.copytree(built, tmp_path, dirs_exist_ok=True)
    folder = tmp_path / "exam"
    exam = exgen.load(folder)
    paper = exam.papers[0]
    spots = places(folder, paper.id)

    def take(*pictures, name="pile.pdf"):
        return take_in(folder, exam, [save_pdf(tmp_path / name, pictures)])

    return SimpleNamespace(
        home=tmp_path,
        folder=folder,
        exam=exam,
        paper=paper,
        spots=spots,
        key=right_answers(paper),
        tree=paper.questions[1].boxes[-1],
        pages=lambda answers: filled_in(folder, paper.id, answers, write=printed_in),
        take=take,
        pile=lambda: open_pile(folder, exam),
        marks=lambda: exgen.grade(folder).students[0],
    )


def flat(pages):
    return [Image.fromarray(page) for page in pages]


def statuses(student):
    return {box.id: box.status for box in student.boxes}


def typed_in(desk, first):
    empty = "," * (len(desk.spots) - 1)
    return write(desk.home / "typed.csv", f"student,{','.join(desk.spots)}\n00001,{first}{empty}\n")


def confirm(desk, **texts):
    [paper] = desk.pile().papers
    decide(desk.folder, desk.exam, [paper.reading(box[1:], text) for box, text in texts.items()])


@pytest.mark.slow
def test_a_shuffled_pile_in_handwriting_goes_through_to_marks(desk, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", None)
    rng, papers = random.Random(3), desk.exam.papers
    keys = {paper.id: right_answers(paper) for paper in papers}
    pile = [scanned(p, rng) for code in keys for p in filled_in(desk.folder, code, keys[code], rng)]
    rng.shuffle(pile)
    original = (file := save_pdf(desk.home / "pile.pdf", pile)).read_bytes()
    assert run("scan", desk.folder, file, "--jobs", 1).exit_code == 0
    assert file.read_bytes() == original

    students = exgen.grade(desk.folder).students
    read = [box for student in students for box in student.boxes if box.id in desk.key]
    assert {box.status for box in read} <= {"correct", "review"}
    assert sum(box.status == "correct" for box in read) >= 0.7 * len(read)
    assert {student.state for student in students} == {"waiting"}
    for student, paper in zip(students, desk.pile().papers, strict=True):
        waiting = [box.id for box in student.to_review if box.id != desk.tree.id]
        seen = [paper.reading(box, keys[student.paper][box]) for box in waiting]
        decide(desk.folder, desk.exam, [*seen, Mark(paper.who, desk.tree.id, desk.tree.points)])
    assert [s.final_score for s in exgen.grade(desk.folder).students] == [p.points for p in papers]


@pytest.mark.slow
def test_only_a_person_takes_points_away_and_later_boxes_are_judged_again(desk):
    # The gain 1e is the entropy 1a less the conditional entropy 1b.
    follows = f"{1.5 - float(desk.key['1b']):.3f}"
    pages = desk.pages({"1a": "7.777", "1b": desk.key["1b"], "1e": follows})
    desk.take(*flat(pages))
    seen = statuses(desk.marks())
    assert [seen[box] for box in ("1a", "1b", "1c", "1e")] == [
        "review",
        "correct",
        "blank",
        "review",
    ]
    assert seen[desk.tree.id] == "review"
    assert desk.marks().final_score is None

    confirm(desk, q1a="1.5")
    seen = statuses(desk.marks())
    assert (seen["1a"], seen["1e"]) == ("wrong", "follow_through")

    desk.take(scanned(pages[0], random.Random(1), rough=False), name="again.pdf")
    assert statuses(desk.marks())["1a"] == "wrong"
    confirm(desk, q1a=None)
    assert statuses(desk.marks())["1a"] == "review"


def test_what_the_teacher_types_is_a_reading(desk):
    desk.take(*flat(desk.pages({"1a": "7.777", "1b": desk.key["1b"]})))
    typed = typed_in(desk, "7.777")
    seen = statuses(exgen.grade(desk.folder, typed).students[0])
    assert (seen["1a"], seen["1b"]) == ("wrong", "correct")


def test_an_unused_sheet_is_pointed_out_and_does_not_undo_an_absence(desk):
    desk.take(*flat(desk.pages({})))
    typed = typed_in(desk, "absent")
    with pytest.warns(ExgenWarning, match="no answer was read on the scanned papers of 00001"):
        assert exgen.grade(desk.folder, typed).students[0].state == "absent"


@pytest.mark.slow
def test_crossing_out_ink_nearby_and_a_hidden_box_wait(desk):
    pages = desk.pages({"1a": desk.key["1a"]})
    a, b, c = (SimpleNamespace(**desk.spots[box]) for box in ("1a", "1b", "1c"))
    stroke(pages[a.page - 1], [(a.x + 3, a.y + 5), (a.x + 22, a.y + 4.5)])
    stroke(pages[b.page - 1], [(b.x + 3, b.y - 4.5), (b.x + 5, b.y - 0.8), (b.x + 9, b.y - 4.5)])
    left, top = round((c.x - 0.6) * PER_MM), round((c.y - 0.6) * PER_MM)
    pages[c.page - 1][top : top + 10 * PER_MM, left : left + 20 * PER_MM] = 255
    desk.take(*flat(pages))
    [paper] = desk.pile().papers
    doubts = [paper.boxes[box].doubt for box in ("1a", "1b", "1c")]
    assert doubts == ["crossed_out", "ink_nearby", "not_found"]
    assert {statuses(desk.marks())[box] for box in ("1a", "1b", "1c")} == {"review"}
    assert box_picture(desk.folder, paper.boxes["1a"]).startswith(b"\xff\xd8")


def test_an_answer_far_along_the_row_of_an_empty_box_waits_and_is_in_its_picture(desk):
    pages, spot = desk.pages({"1c": desk.key["1c"]}), desk.spots["1a"]
    printed_in(pages[spot["page"] - 1], spot | {"x": spot["x"] - 45}, desk.key["1a"])
    desk.take(*flat(pages))
    assert [statuses(desk.marks())[box] for box in ("1a", "1b")] == ["review", "blank"]
    [paper] = desk.pile().papers
    picture = Image.open(BytesIO(box_picture(desk.folder, paper.boxes["1a"])))
    assert picture.width == pytest.approx(210 * PER_MM, abs=2)


def test_a_missing_page_is_listed_and_its_boxes_are_never_blank(desk):
    last = desk.spots[desk.tree.id]["page"]
    assert last > desk.spots["1a"]["page"]
    file = save_pdf(desk.home / "last.pdf", flat(desk.pages({}))[last - 1 : last])
    done = run("scan", desk.folder, file)
    assert done.exit_code == 1
    assert "Missing: page 1" in done.stderr
    assert "Wholly missing so far (1): 00002" in done.stderr
    assert statuses(desk.marks())["1a"] == "review"


def test_a_page_taken_in_twice_changes_nothing(desk):
    first, second, *_ = flat(desk.pages({"1a": desk.key["1a"]}))
    desk.take(first, second)
    before = contents(desk.folder)
    assert take_in(desk.folder, desk.exam, [desk.home / "pile.pdf"]).known == 2
    assert desk.take(second, name="other.pdf").added == 0
    assert contents(desk.folder) == before


def test_an_interrupted_run_goes_on_where_it_stopped(desk):
    file = save_pdf(desk.home / "pile.pdf", flat(desk.pages({}))[:2])

    def interrupt(_stage, done, _total):
        if done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        take_in(desk.folder, desk.exam, [file], progress=interrupt)
    totals = []
    intake = take_in(desk.folder, desk.exam, [file], progress=lambda *told: totals.append(told[2]))
    assert (intake.added, intake.known, totals) == (1, 1, [1])


def test_two_scans_that_differ_wait_until_one_is_discarded(desk):
    desk.take(*(flat(desk.pages({"1a": text}))[0] for text in ("7.777", desk.key["1a"])))
    assert "Doubled: page 1 of 00001" in run("scan", desk.folder).stderr
    assert statuses(desk.marks())["1a"] == "review"
    discard_page(desk.folder, desk.pile().pages[0].id)
    assert statuses(desk.marks())["1a"] == "correct"


def test_a_page_without_its_code_is_kept_and_placed_by_hand(desk):
    page = desk.pages({"1a": desk.key["1a"]})[0]
    page[-18 * PER_MM :, -30 * PER_MM :] = 255
    desk.take(Image.fromarray(np.rot90(page, 2)), Image.new("L", (1650, 2340), 250))
    torn, back = desk.pile().pages
    assert (torn.state, back.state) == ("unreadable", "blank")
    assert f"Unreadable: {torn.id} (pile.pdf, page 1)" in run("scan", desk.folder).stderr

    run("scan", desk.folder, "--place", f"{torn.id}={desk.paper.id.lower()}:1")
    assert statuses(desk.marks())["1a"] == "correct"
    confirm(desk, q1b="0.5")
    place_page(desk.folder, desk.exam, torn.id, Placement(desk.exam.papers[1].id, None))
    assert "0.5" not in (desk.folder / "marking.yaml").read_text()


def test_a_page_of_another_exam_is_listed(desk):
    other = build_unmixed(write_exam(desk.home, SMALL, seed=8), desk.home / "other", variants=1)
    done = run("scan", desk.folder, desk.home / "other" / "sheets" / f"{other.papers[0].id}.pdf")
    assert (done.exit_code, "From another exam" in done.stderr) == (1, True)
    assert desk.pile().papers == []


@pytest.mark.parametrize("name", ["a.png", "a.tiff", "a.heic", "a.jpg"])
@pytest.mark.sweep
def test_pictures_in_a_folder(desk, name):
    page = Image.fromarray(np.rot90(desk.pages({"1a": desk.key["1a"]})[0]))
    write(desk.home / "photos" / ".DS_Store", "")
    pillow_heif.register_heif_opener()
    quick = {"enc_params": {"preset": "ultrafast"}} if name == "a.heic" else {}
    page.convert("RGB").reduce(1 + bool(quick)).save(desk.home / "photos" / name, **quick)
    assert take_in(desk.folder, desk.exam, [desk.home / "photos"]).refused == ()
    assert statuses(desk.marks())["1a"] == "correct"


@pytest.mark.parametrize("name", ["a.tiff", "a.pdf"])
def test_in_black_and_white_no_box_is_clearly_empty(desk, name):
    page = flat(desk.pages({"1a": desk.key["1a"]}))[0].resize((1240, 1754))
    page.point(lambda grey: 255 * (grey > 170), "1").save(desk.home / name)
    take_in(desk.folder, desk.exam, [desk.home / name])
    seen = statuses(desk.marks())
    assert (seen["1a"], seen["1b"]) == ("correct", "review")


def test_broken_and_huge_files_are_refused_by_name(desk):
    broken, huge = write(desk.home / "cut.pdf", "%PDF-1.7 and no more"), desk.home / "huge.png"
    Image.new("1", (12000, 12000)).save(huge)
    done = run("scan", desk.folder, broken, huge, desk.home / "gone.jpg")
    assert done.exit_code == 2
    assert all(name in done.stderr for name in ("cut.pdf", "huge.png", "gone.jpg"))
    assert not (desk.folder / "scans").exists()
    done = run("scan", desk.folder, broken, desk.folder / "sheets" / f"{desk.paper.id}.pdf")
    assert (done.exit_code, "cut.pdf" in done.stderr) == (1, True)
    assert desk.pile().papers[0].missing == []


def test_without_the_extra_it_says_how_to_get_it(desk, monkeypatch):
    monkeypatch.setattr(scan, "find_spec", lambda name: None)
    with pytest.raises(ExgenError, match=r'pip install "\.\[scan\]"'):
        take_in(desk.folder, desk.exam, [desk.folder / "sheets.pdf"])


def test_a_late_student_is_added_to_the_layout(desk):
    exam = build_unmixed(desk.home / "exam.yaml", desk.folder, roster=write_roster(desk.home, 3))
    papers = json.loads((desk.folder / "layout.json").read_bytes())["papers"]
    assert {code: set(boxes) for code, boxes in papers.items()} == {
        paper.id: {box.id for box in paper.boxes} for paper in exam.papers
    }
    assert papers[desk.paper.id] == desk.spots


@pytest.mark.slow
def test_a_sheet_from_before_the_boxes_moved_is_still_read(desk):
    pages = desk.pages({"1a": desk.key["1a"]})
    file = write_exam(desk.home, SMALL, TREE, instructions="One.\nTwo.\nThree.")
    build_unmixed(file, desk.folder, roster=desk.home / "roster.csv")
    assert places(desk.folder, desk.paper.id)["1a"] != desk.spots["1a"]
    desk.take(*flat(pages))
    seen = statuses(desk.marks())
    assert (seen["1a"], seen["1b"]) == ("correct", "blank")


def test_scans_are_shelved_with_the_exam_that_is_replaced(desk):
    desk.take(flat(desk.pages({}))[0])
    with pytest.warns(ExgenWarning):
        file = write_exam(desk.home, SMALL, seed=9)
        build_unmixed(file, desk.folder, variants=1, format="none", force=True)
    assert len(list(desk.folder.glob("replaced-1/scans/*.jpg"))) == 1
    assert not (desk.folder / "layout.json").exists()


@pytest.fixture(scope="module", params=["plain", "formal"])
def masters(request, tmp_path_factory):
    home = tmp_path_factory.mktemp("masters")
    file = write_exam(home, SMALL, TREE, layout=request.param)
    build_unmixed(file, home / "exam", roster=write_roster(home, 3), variants=2)
    return home / "exam"


@pytest.fixture
def copies(masters, tmp_path):
    """Takes in some pages of a master, with a number on them, and returns the pile."""
    exam = exgen.load(folder := shutil.copytree(masters, tmp_path / "exam"))

    def take(paper, number, pages):
        sheet = filled_in(folder, paper, {"1a": number}, student=number, write=printed_in)
        seen = [scanned(sheet[page - 1], random.Random(page), rough=False) for page in pages]
        take_in(folder, exam, [save_pdf(tmp_path / "pile.pdf", seen)])
        return open_pile(folder, exam)

    return SimpleNamespace(folder=folder, exam=exam, take=take)


@pytest.mark.slow
def test_a_master_goes_by_the_number_on_each_page(copies):
    [paper] = copies.take("B", "00002", [2, 1]).papers
    assert (paper.who, paper.paper.id, list(paper.pages)) == ("00002", "B", [1, 2])
    student = exgen.grade(copies.folder).students[1]
    assert (student.paper, student.state) == ("B", "waiting")


@pytest.mark.sweep
def test_a_number_that_is_unknown_or_disputed_is_left_to_a_person(copies):
    [unknown] = copies.take("A", "00004", [1]).unplaced
    assert (unknown.state, unknown.student_read) == ("no_student", "00004")
    with pytest.raises(ExgenError, match="needs a student's id"):
        place_page(copies.folder, copies.exam, unknown.id, Placement("A", 1))
    place_page(copies.folder, copies.exam, unknown.id, Placement("A", 1, "00001"))

    pile = copies.take("A", "00001", [1])
    [paper], [disputed] = pile.papers, pile.unplaced
    assert [page.id for page in paper.pages[1]] == [unknown.id]
    assert disputed.student_read == "00001"


@pytest.mark.parametrize(
    "settings", [{}, {"language": "zh", "layout": "formal", "answer_sheet": True}], ids=["en", "zh"]
)
@pytest.mark.slow
def test_choices_are_ticked_or_filled_in(tmp_path, settings):
    if settings:
        chinese_font()
    picks = ({"pick": 2, "type": sort} for sort in ("single", "multiple", "true-false"))
    file = write_exam(tmp_path, SMALL, *picks, **settings)
    exam = build_unmixed(file, folder := tmp_path / "exam", roster=write_roster(tmp_path, 1))
    [paper], rng = exam.papers, random.Random(5)
    spots = places(folder, paper.id)
    ticks = {box: text for box, text in right_answers(paper).items() if "options" in spots[box]}
    assert len(ticks) == 7
    del ticks["2a"]
    ticks["3a"] = "AB"
    pages = [scanned(page, rng) for page in filled_in(folder, paper.id, ticks)]
    take_in(folder, exam, [save_pdf(tmp_path / "pile.pdf", pages)])
    seen = statuses(exgen.grade(folder).students[0])
    assert (seen["2a"], seen["3a"]) == ("blank", "review")
    assert {seen[box] for box in ticks.keys() - {"3a"}} == {"correct"}
