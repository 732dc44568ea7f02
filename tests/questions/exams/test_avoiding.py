import pytest

import exgen
from exgen import ExgenError
from exgen.services.init import init
from tests.banks import concept, write_bank
from tests.exams import EVERY_KIND, PLAY_TENNIS, SMALL, run, write_exam


def build(file, name, *avoid, variants=2):
    olds = [file.parent / old for old in avoid]
    return exgen.build(file, file.parent / name, variants=variants, avoid=olds, format="none")


def asked(exam):
    questions = [question for paper in exam.papers for question in paper.questions]
    return {
        q.use if q.brief else frozenset(q.table.rows) if q.table else q.prompt for q in questions
    }


def levels(exam):
    return [[(q.title, q.difficulty, q.points) for q in paper.questions] for paper in exam.papers]


@pytest.mark.slow
def test_a_resit_of_the_ready_final_repeats_nothing_and_keeps_its_levels(tmp_path):
    file = init(tmp_path, "zh", "final")
    first, resit = build(file, "first", variants=1), build(file, "resit", "first", variants=1)
    assert (first.front.layout, first.papers[0].id) == ("formal", "A")
    assert asked(first).isdisjoint(asked(resit))
    assert levels(resit) == levels(first)


@pytest.mark.parametrize("seed", range(8))
def test_the_final_s_multiple_choice_lasts_for_two_papers_and_two_resits(tmp_path, seed):
    file = write_exam(
        tmp_path, {"pick": 2, "type": "multiple", "difficulty": ["medium", "hard"]}, seed=seed
    )
    first, resit = build(file, "first", variants=2), build(file, "resit", "first", variants=2)
    assert asked(first).isdisjoint(asked(resit))


@pytest.mark.slow
def test_no_kind_comes_again(tmp_path):
    file = write_exam(tmp_path, *({"use": kind, "difficulty": "easy"} for kind in EVERY_KIND))
    first, resit = build(file, "first", variants=1), build(file, "resit", "first", variants=1)
    assert asked(first).isdisjoint(asked(resit))


def test_a_table_that_is_drawn_again_by_chance_is_replaced(tmp_path, monkeypatch):
    file = write_exam(tmp_path, SMALL)
    first = build(file, "first")
    monkeypatch.setattr("exgen.services.ledger.salt_against", lambda exams: "")
    assert asked(first).isdisjoint(asked(build(file, "resit", "first")))


def test_the_old_letters_do_not_answer_the_resit(tmp_path):
    file = write_exam(tmp_path, {"pick": 10, "type": "single"})
    exams = build(file, "first", variants=1), build(file, "resit", "first", variants=1)
    old, new = ([b.options.index(b.answer) for b in exam.papers[0].boxes] for exam in exams)
    assert old != new


def test_adding_a_paper_or_a_question_changes_nothing_before_it(tmp_path):
    entries = [{"pick": 3, "type": "single"}, SMALL]
    file = write_exam(tmp_path, *entries, layout="formal")
    build(file, "first")
    short = build(file, "short", "first")
    write_exam(tmp_path, *entries, {"pick": 2, "type": "single"}, layout="formal")
    long = build(file, "long", "first", variants=3)
    assert [p.questions[:4] for p in long.papers[:2]] == [p.questions for p in short.papers]


def test_the_bank_runs_out_rather_than_change_the_level(tmp_path):
    easy = [concept(f"easy-{n}") for n in range(5)]
    write_bank(tmp_path, concepts=[*easy, concept("hard", difficulty="hard")])
    file = write_exam(tmp_path, {"pick": 2, "topic": "own"}, bank="bank")
    one, two = build(file, "one", variants=1), build(file, "two", "one", variants=1)
    assert len(asked(one) | asked(two)) == 4
    olds = ("--avoid", tmp_path / "one", "--avoid", tmp_path / "two")
    done = run("build", file, "-o", tmp_path / "three", *olds)
    assert done.exit_code == 2
    said = " ".join(done.stderr.split())
    assert "run out of easy questions" in said
    assert "it needs 2, the exams named with --avoid had 4 of the 5" in said
    assert not (tmp_path / "three").exists()


@pytest.mark.parametrize("entry", [{"use": "mine"}, {"use": "gini", "table": str(PLAY_TENNIS)}])
def test_what_the_file_names_itself_is_refused(tmp_path, entry):
    write_bank(tmp_path, concepts=[concept()])
    file = write_exam(tmp_path, entry, bank="bank")
    build(file, "first")
    with pytest.raises(ExgenError, match="was on an exam named with --avoid"):
        build(file, "resit", "first")


def test_a_folder_without_an_exam_is_refused(tmp_path):
    with pytest.raises(ExgenError, match=r"nowhere: there is no exam\.json"):
        exgen.build(write_exam(tmp_path, SMALL), tmp_path / "out", avoid=tmp_path / "nowhere")


@pytest.mark.parametrize("rival", ["gini", "first"])
def test_a_question_that_is_passed_over_does_not_give_a_and_b_the_same_one(tmp_path, rival):
    """The rival is a kind that the file names, or a concept that an earlier pick deals."""
    free = [concept(f"free-{n}") for n in range(3)]
    first = concept("first", topic="opening")
    write_bank(tmp_path, concepts=[first, concept("barred", not_with=[rival]), *free])
    entries = {"pick": 1, "topic": "opening"}, {"pick": 1, "topic": "own", "not_with": "gini"}
    for seed in range(8):
        file = write_exam(tmp_path, *entries, bank="bank", seed=seed)
        a, b = (paper.questions[1].use for paper in build(file, f"out-{seed}").papers)
        assert a != b
        assert "barred" not in (a, b)
