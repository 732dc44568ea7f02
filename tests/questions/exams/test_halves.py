import pytest
from hypothesis import given
from hypothesis import strategies as st

import exgen
from exgen import ExgenError
from exgen.questions.exams import assembly
from exgen.questions.points import share_in_halves
from tests.banks import built, concept, write_bank
from tests.exams import EVERY_KIND, SMALL, drawn, record, squeezed, text_of, write_exam
from tests.test_contract import marked, written

GROUPS = st.lists(st.tuples(st.integers(1, 6), st.integers(1, 20)), min_size=1, max_size=5)


@given(GROUPS, st.integers(0, 60))
def test_shares_are_halves_that_add_up(groups, spare):
    boxes = sum(size for size, _ in groups)
    shares = share_in_halves((boxes + spare) / 2, tuple(groups))
    assert (len(shares), sum(shares)) == (boxes, (boxes + spare) / 2)
    assert all(share >= 0.5 and (share * 2).is_integer() for share in shares)


def test_boxes_that_are_alike_get_equal_points():
    # Each of the four is due 1.25. With 1.5 each, the last would get 0.5 of the 1.5 it is due.
    assert share_in_halves(6.5, ((4, 5), (1, 1.5))) == (1, 1, 1, 1, 2.5)


@pytest.mark.slow
def test_the_grader_gives_every_kind_the_halves_of_its_key(tmp_path):
    entries = ({"use": kind, "difficulty": "easy", "points": 12.5} for kind in EVERY_KIND)
    exgen.build(write_exam(tmp_path, *entries, layout="formal"), tmp_path / "out", format="none")
    questions = record(tmp_path / "out")["papers"][0]["questions"]
    points = {box["id"]: box["points"] for q in questions for box in q["boxes"]}
    assert all(share >= 0.5 and share * 2 % 1 == 0 for share in points.values())
    assert {sum(box["points"] for box in q["boxes"]) for q in questions} == {12.5}
    (student,) = marked(tmp_path / "out", written)
    assert {box.id: box.score for box in student.boxes} == points


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        # The entropy, two boxes for each of four attributes, and the best attribute.
        ({"use": "information-gain", "points": 4.5}, r"has 10 boxes.*give it 5 or more"),
        (SMALL | {"points": 10.25}, r"10\.25 is not a multiple of 0\.5"),
        ({"pick": 1, "points": 0.8}, r"0\.8 is not a multiple of 0\.5"),
    ],
)
def test_points_that_halves_cannot_make_are_refused(tmp_path, entry, message):
    with pytest.raises(ExgenError, match=rf"exam\.yaml:\d+: points: .*{message}"):
        exgen.build(write_exam(tmp_path, entry, layout="formal"), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_rubric_is_marked_in_halves(tmp_path):
    write_bank(tmp_path, concepts=[concept(type="short", answer="So.", rubric=["x", "y", "z"])])
    built(tmp_path, {"use": "mine", "points": 5}, layout="formal", format="html")
    key = squeezed(text_of(tmp_path / "out" / "keys.html"))
    assert "x(2points)y(1.5points)z(1.5points)" in key
    assert "1.67" not in key
    with pytest.raises(ExgenError, match=r"3 items in its rubric.*give it 1\.5 or more"):
        built(tmp_path, {"use": "mine", "points": 1}, layout="formal")


def shares(questions):
    return [box["points"] for question in questions for box in question["boxes"]]


def test_a_plain_paper_has_halves_wherever_there_is_one_for_each_box():
    totals = (5, 5.5, 6.5, 7)
    (paper,) = drawn(*({"use": "information-gain", "points": total} for total in totals))
    assert [sum(shares([question])) for question in paper["questions"]] == list(totals)
    assert all(share >= 0.5 and share * 2 % 1 == 0 for share in shares(paper["questions"]))


@pytest.mark.parametrize("total", [1, 10.25])
def test_a_plain_paper_takes_points_that_halves_cannot_make(total):
    (paper,) = drawn(SMALL | {"points": total})
    assert sum(shares(paper["questions"])) == pytest.approx(total)
    assert min(shares(paper["questions"])) > 0


def test_a_plain_papers_rubric_is_in_halves(tmp_path):
    write_bank(tmp_path, concepts=[concept(type="short", answer="So.", rubric=["x", "y", "z"])])
    built(tmp_path, {"use": "mine", "points": 5}, format="html")
    assert "x(2points)y(1.5points)z(1.5points)" in squeezed(text_of(tmp_path / "out" / "keys.html"))


def test_a_late_paper_has_the_shares_of_those_that_were_issued(tmp_path, monkeypatch):
    file, out = write_exam(tmp_path, {"use": "information-gain", "points": 7.5}), tmp_path / "out"
    with monkeypatch.context() as patch:
        patch.setattr(assembly, "in_halves_if_possible", lambda question, _: question)
        exgen.build(file, out, variants=1, format="none")
    exgen.build(file, out, variants=2, format="none")
    first, late = (shares(paper["questions"]) for paper in record(out)["papers"])
    assert any(share * 2 % 1 for share in first)
    assert late == first
