"""Homework through a link. Keys are read from exam.json, as a plain JSON parser does."""

import re
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import exgen
from exgen.services.glance import Glance
from exgen.services.store.folder import restore
from tests.exams import record, run, write
from tests.web.handin.served import build_exam, serving

pytestmark = pytest.mark.filterwarnings("ignore::exgen.core.errors.ExgenWarning")

TABLES = {"D": {"rows": "10..14", "columns": {"A": ["T", "F"], "Class": ["+", "-"]}}}
ASKED = {"text": "Find them.", "points": 4, "ask": ["entropy(D)", "gain(D, 'A')"]}
MODEL = "Purity is what the model answer speaks of."
WRITTEN = {"text": "Why?", "answer": MODEL, "rubric": [{"text": "Says so.", "points": 1}]}
DRAWN, FIXED, CONCEPT, ESSAY = 1, 2, 3, 4
QUESTIONS = (
    {"title": "Drawn", "tables": TABLES, "text": "<<D>>", "parts": [ASKED]},
    {"title": "Fixed", "tables": {"D": {"file": "own.csv"}}, "text": "<<D>>", "parts": [ASKED]},
    {"pick": 1, "type": "true-false"},
    {"title": "Written", "tables": TABLES, "text": "<<D>>", "parts": [ASKED, WRITTEN]},
)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    home = tmp_path_factory.mktemp("homework")
    write(home / "own.csv", "A,Class\n" + "T,+\n" * 6 + "T,-\n" * 2 + "F,+\n" * 3 + "F,-\n" * 3)
    return build_exam(home, 2, QUESTIONS, seed="83920174650192837465")


class Pupil:
    def __init__(self, served, student=0):
        self.served, self.student, self.stamp = served, student, 0

    def paper(self, tried):
        row = self.served.rows[self.student]
        further = {"who": row["student"] or row["paper"], "number": tried}
        papers = record(self.served.folder)["papers"]
        return next(
            p
            for p in papers
            if (p.get("further_try") == further if tried > 1 else p["id"] == row["paper"])
        )

    def key(self, tried=1, number=DRAWN):
        boxes = self.paper(tried)["questions"][number - 1]["boxes"]
        return {box["id"]: f"{box['answer']:.3f}" for box in boxes if box["type"] == "number"}

    def write(self, answers, tried=1, **more):
        self.stamp += 1
        slots = {box + f"@{tried}" * (tried > 1): text for box, text in answers.items()}
        return self.served.save(self.student, slots, self.stamp, **more)

    def hand_in(self, answers, tried=1, number=DRAWN, **more):
        return self.write(answers, tried, hand_in=True, question=[number, tried], **more)

    def again(self, tried, number=DRAWN):
        link = self.served.links[self.student]
        return self.served.app.test_client().post(f"{link}/question/{number}/{tried}").location

    def sees(self, number=DRAWN):
        page = self.served.page(self.student).text
        return re.search(rf'<section id="q{number}".*?</section>', page, re.S)[0]

    def result(self, **options):
        return exgen.grade(self.served.folder, **options).students[self.student]


@pytest.fixture
def pupil(served):
    set_rule(served)
    return Pupil(served)


def set_rule(served, tries=3, counts="best", mode="homework"):
    return served.tell("homework", mode=mode, tries=tries, counts=counts)


@pytest.mark.slow
def test_a_question_is_marked_with_its_slip_and_tried_again_on_a_fresh_table(pupil):
    first = pupil.key()
    assert first["1b"] not in pupil.sees()
    pupil.hand_in({"1a": f"{float(first['1a']) * 0.6931:.3f}"})
    seen = pupil.sees()
    assert "natural log" in seen and first["1b"] in seen and "Worked solution" in seen
    assert "?" not in pupil.again(2)
    second = pupil.key(2)
    tables = [pupil.paper(tried)["questions"][0]["table"]["rows"] for tried in (1, 2)]
    assert second != first and sorted(tables[0]) != sorted(tables[1])
    assert not [text for text in (*second.values(), "Worked solution") if text in pupil.sees()]
    assert first["1b"] in pupil.served.page(0, "/question/1/1").text
    assert pupil.served.page(0, "/question/1/2").status_code == 404
    assert pupil.served.page(1, "/question/1/1").status_code == 404


@pytest.mark.parametrize(
    ("counts", "rules", "counted", "points"),
    [("best", "", 2, 2), ("last", "", 3, 0), ("best", "void: [1b]", 1, 2)],
)
@pytest.mark.slow
def test_results_and_feedback_count_the_right_try(pupil, tmp_path, counts, rules, counted, points):
    served = pupil.served
    set_rule(served, counts=counts)
    pupil.hand_in({"1a": pupil.key()["1a"]})
    pupil.again(2)
    pupil.hand_in({"1b": pupil.key(2)["1b"]}, 2)
    pupil.again(3)
    pupil.write({"1a": "7"}, 3)
    served.tell("times", close="")
    write(served.folder / "marking.yaml", rules)
    result = pupil.result(out=tmp_path / "results")
    assert (result.questions[0].counted_try, result.final_score) == (counted, points)
    served.tell("release")
    written = (tmp_path / "results" / "feedback" / "00001.html").read_text("utf-8")
    for page in (written, served.page(0, "/feedback").text):
        answers = re.findall(r'class="answer" data-name="[^"]*">([\d.]+)<', page)
        assert answers[:2] == list(pupil.key(counted).values())
    for page in (served.page(0), served.client.get(f"{served.teacher}student/1")):
        assert "Try 2" in page.text


def test_a_try_that_is_left_empty_takes_nothing_away(pupil):
    set_rule(pupil.served, counts="last")
    pupil.hand_in(pupil.key())
    pupil.again(2)
    assert pupil.result().score == 4
    pupil.hand_in({}, 2)
    assert pupil.result().score == 0


def test_a_person_marks_every_try_that_could_be_the_best(pupil):
    served = pupil.served
    pupil.hand_in({"1a": "see my photo"})
    pupil.again(2)
    pupil.hand_in({"1a": "as before"}, 2)
    served.tell("times", close="")
    assert "as before" in served.cards("1a")
    served.mark("1a", {0: "1.5"})
    assert "see my photo" in served.cards("1a")
    served.mark("1a", {0: "1"})
    result = pupil.result()
    assert (result.final_score, result.questions[0].counted_try) == (1.5, 2)


def test_no_key_is_shown_that_anyone_could_still_use(pupil):
    key = pupil.key(number=FIXED)
    pupil.hand_in({"2a": "0.652"}, number=FIXED)
    pupil.hand_in({"3a": "A"}, number=CONCEPT)
    pupil.hand_in({"4c": "Because."}, number=ESSAY)
    assert key == {"2a": "0.940", "2b": "0.048"}
    assert "natural log" in pupil.sees(FIXED).lower() and " / 4" in pupil.sees(FIXED)
    assert not re.search(r'class="(mark|score)', pupil.sees(CONCEPT))
    assert pupil.key(number=ESSAY)["4a"] in pupil.sees(ESSAY)
    for number in (FIXED, CONCEPT, ESSAY):
        assert "not_now" in pupil.again(2, number)
        for page in (pupil.sees(number), pupil.served.page(0, f"/question/{number}/1").text):
            hidden = (MODEL, "Says so", "Worked solution", *key.values())
            assert not [text for text in hidden if text in page]
    pupil.served.tell("times", close="")
    pupil.served.tell("release")
    assert "0.048" in pupil.served.page(0, "/question/2/1").text


def test_a_shared_table_keeps_its_key_until_both_questions_are_in(tmp_path):
    first = {"title": "One", "tables": TABLES, "text": "<<D>>", "parts": [ASKED]}
    second = {"title": "Two", "text": "Again.", "parts": [ASKED | {"ask": ["gini(D)"]}]}
    del first["tables"]
    with serving(build_exam(tmp_path, 2, [first, second], {"tables": TABLES})) as served:
        set_rule(served)
        (pupil := Pupil(served)).hand_in({"1a": "7"})
        assert pupil.key()["1b"] not in pupil.sees()
        pupil.hand_in({}, number=2)
        assert pupil.key()["1b"] in pupil.sees()


def test_a_key_that_most_papers_have_is_kept_back(tmp_path):
    """Whichever row is left out, the classes stand at 3 to 2."""
    write(tmp_path / "own.csv", "A,Class\n" + "".join(f"{a},{c}\n" for a in "xyz" for c in "+-"))
    sample = {"D": {"file": "own.csv", "sample": 5}}
    question = {"tables": sample, "text": "<<D>>", "parts": [ASKED | {"ask": ["entropy(D)"]}]}
    with serving(build_exam(tmp_path, 2, [question], seed="83920174650192837466")) as served:
        first, second = (paper["questions"][0] for paper in record(served.folder)["papers"])
        assert sorted(first["table"]["rows"]) != sorted(second["table"]["rows"])
        set_rule(served)
        (pupil := Pupil(served)).hand_in({"1a": "7"})
        assert pupil.key() == {"1a": "0.971"}
        assert "0.971" not in pupil.sees()


@pytest.mark.slow
def test_an_old_tab_and_a_double_click_change_nothing(pupil):
    pupil.hand_in({"1a": "7"})
    with ThreadPoolExecutor() as clicks:
        assert not any("?" in led_to for led_to in clicks.map(pupil.again, (2, 2)))
    before = pupil.served.store.sittings()
    reply = pupil.hand_in(pupil.key())
    pupil.write({"1a": "1"}, 3)
    pupil.served.save(0, hand_in=True)
    assert "not_now" in pupil.again(3)
    assert reply.json["tries"]["1"] == [2, True]
    assert pupil.served.store.sittings() == before
    assert len(record(pupil.served.folder)["papers"]) == 3


def test_a_question_waits_for_all_that_its_browser_has_typed(pupil):
    assert pupil.hand_in({"1a": "7"}, stamps={"1b": 9}).json["tries"]["1"] == [1, True]
    assert pupil.hand_in({"1a": "7"}, stamps={"2b": 9}).json["tries"]["1"] == [1, False]


def test_the_number_of_tries_and_the_clock_hold(pupil, monkeypatch):
    served = pupil.served
    set_rule(served, tries=1)
    pupil.hand_in({"1a": "7"})
    assert "not_now" in pupil.again(2)
    set_rule(served, tries=2)
    served.set_times(closes=5)
    later = time.time() + 600
    monkeypatch.setattr("time.time", lambda: later)
    assert "not_now" in pupil.again(2)
    assert pupil.hand_in({}, number=ESSAY).status_code == 409
    served.tell("student/1", do="extend", minutes="30")
    assert "?" not in pupil.again(2)


def test_a_restore_reopens_no_try_and_the_browser_brings_back_its_answers(folder, tmp_path):
    with serving(folder) as served:
        set_rule(served)
        backup, pupil = served.back_up(tmp_path / "backup"), Pupil(served)
        state = pupil.hand_in({"1a": pupil.key()["1a"]}).json
    shutil.rmtree(folder / "hand-in")
    restore(folder, exgen.load(folder), backup)
    with serving(folder) as served:
        (pupil := Pupil(served)).write(pupil.key())
        assert served.held(0) == {}
        sealed = {"1a": state["answers"]["1a"] | {"seal": state["seals"]["1a"]}}
        served.client.post(f"{served.links[0]}/save", json={"answers": sealed})
        assert pupil.result().score == 2


def test_a_backup_brings_its_tries_to_an_earlier_copy_of_the_folder(pupil, built, tmp_path):
    pupil.hand_in({})
    pupil.again(2)
    pupil.hand_in(pupil.key(2), 2)
    copy = shutil.copytree(built, tmp_path / "copy")
    restore(copy, exgen.load(copy), pupil.served.back_up(tmp_path / "backup"))
    assert exgen.grade(copy).students[0].score == 4


def test_the_kind_of_sitting_cannot_change_under_those_who_have_handed_in(served):
    served.save(1, hand_in=True)
    assert "cannot become homework" in set_rule(served).text
    served.tell("student/2", do="reopen")
    assert "from 1 to 20" in set_rule(served, tries=0).text
    set_rule(served)
    Pupil(served).hand_in({})
    assert "stays homework" in set_rule(served, mode="exam").text


def test_options_that_are_typed_as_before_undo_no_change(served):
    served.room.homework.take_options(2, "last")
    set_rule(served, tries=5)
    served.room.homework.take_options(2, "last")
    assert (served.store.schedule().tries, served.store.schedule().counts) == (5, "best")


@pytest.mark.parametrize("students", [0, 2])
@pytest.mark.sweep
def test_tries_outlast_a_larger_class(tmp_path, students):
    def build(more):
        variants = None if students else 2 + more
        return build_exam(tmp_path, students and students + more, QUESTIONS[:1], variants=variants)

    with serving(build(0)) as served:
        set_rule(served)
        (pupil := Pupil(served)).hand_in({})
        pupil.again(2)
        build(1)
        pupil.hand_in(pupil.key(2), 2)
        assert pupil.result(out=tmp_path / "results").score == 4


def test_marking_that_began_before_a_try_was_drawn_goes_on_without_it(pupil):
    pupil.hand_in(pupil.key())
    glance = Glance(pupil.served.folder, exgen.load(pupil.served.folder))
    pupil.again(2)
    pupil.hand_in({"1a": "7"}, 2)
    assert glance.standing().students[0].score == 4


def test_shared_papers_cannot_be_homework(tmp_path):
    folder = build_exam(tmp_path, 2, QUESTIONS[:1], variants=1)
    result = run("serve", folder, "--port", "0", "--tries", "2")
    assert (result.exit_code, "share these papers" in result.stderr) == (2, True)
    assert not (folder / "hand-in").exists()
