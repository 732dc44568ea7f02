import itertools
import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import exgen
from exgen.core.errors import ExgenError
from exgen.services.store.database import Database, is_in_use
from exgen.services.store.hand_in import HandIn
from exgen.services.store.sittings import Answer
from tests.exams import SMALL, write_exam, write_roster


def exam_in(folder, students=5, seed=7):
    file, roster = write_exam(folder, SMALL, seed=seed), write_roster(folder, students)
    exgen.build(file, folder / "out", roster=roster, variants=2, format="none", force=True)
    return exgen.load(folder / "out")


@pytest.fixture(scope="module")
def exam(tmp_path_factory):
    return exam_in(tmp_path_factory.mktemp("exam"))


@pytest.fixture
def store(exam, tmp_path):
    with closing(HandIn(tmp_path / "db", exam)) as store:
        store.issue_links()
        store.set_times(0, None)
        yield store


def texts(store, number=1):
    return store.look_up(number)[0].written


def test_masters_go_round_and_a_late_student_changes_no_link(store, tmp_path):
    exam_in(tmp_path)
    before = store.sittings()
    assert [sitting.paper for sitting in before] == list("ABABA")
    with closing(HandIn(tmp_path / "db", exam_in(tmp_path, students=6))) as later:
        later.issue_links()
        after = later.sittings()
        assert later.secret == store.secret
    assert after[:5] == before
    assert Counter(sitting.paper for sitting in after) == {"A": 3, "B": 3}
    assert len({store.secret, *(sitting.link for sitting in after)}) == 7


def test_links_do_not_follow_from_the_exam(store, exam, tmp_path):
    with closing(HandIn(tmp_path / "other", exam)) as other:
        other.issue_links()
        assert not {s.link for s in other.sittings()} & {s.link for s in store.sittings()}


def test_the_latest_typing_stands_in_whatever_order_saves_arrive(store):
    saves = [{"1a": Answer("old", 1), "1b": Answer("kept", 1)}, {"1a": Answer("", 2)}]
    saves.append({"1a": Answer("new", 3)})
    for number, order in enumerate(list(itertools.permutations(saves))[1:], 1):
        for answers in (*order, *order):
            store.save(number, answers, now=0)
        assert texts(store, number) == {"1a": "new", "1b": "kept"}


def test_saves_from_many_threads_are_all_kept(store):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: store.save(1, {f"b{n}": Answer(str(n), 1)}, 0), range(40)))
    assert texts(store) == {f"b{n}": str(n) for n in range(40)}


@pytest.mark.parametrize(
    ("now", "extra", "is_kept"),
    [(99.9, 0, False), (100, 0, True), (199.9, 0, True), (200, 0, False), (259, 1, True),
     (260, 1, False)],
)  # fmt: skip
def test_a_save_counts_from_opening_until_just_before_closing(store, now, extra, is_kept):
    store.set_times(100, 200)
    store.extend(1, extra, 0)
    store.save(1, {"1a": Answer("1", 1)}, now)
    assert bool(texts(store)) == is_kept


def test_handing_in_is_final_and_its_receipt_names_the_answers(store):
    first, _ = store.save(1, {"1a": Answer("1", 1)}, 10, hand_in=True)
    assert store.save(1, {"1a": Answer("2", 2)}, 11, hand_in=True)[0] == first
    store.reopen(1, 10)
    second, _ = store.save(1, {"1a": Answer("2", 2)}, 10, hand_in=True)
    assert second.written == {"1a": "2"}
    assert second.receipt != first.receipt


def test_feedback_and_an_open_paper_exclude_each_other(store):
    store.set_times(100, 200)
    store.extend(2, 1, 0)
    for now in (50, 150, 259):
        with pytest.raises(ExgenError):
            store.release(True, now)
    store.release(True, 260)
    changes = (
        lambda: store.extend(1, 9, 260),
        lambda: store.reopen(1, 150),
        lambda: store.set_times(1, 999),
    )
    for change in changes:
        with pytest.raises(ExgenError):
            change()
    # A save that was on its way, or a clock that went back.
    assert store.save(1, {"1a": Answer("1", 1)}, 150)[0].written == {}


def test_restarting_with_the_same_option_keeps_a_later_change(store):
    store.take_options({"closes": ("10:30", 200)})
    store.set_times(None, 300)
    store.take_options({"closes": ("10:30", 86_600)})
    assert store.schedule().closes == 300
    store.take_options({"closes": ("11:00", 400)})
    assert store.schedule().closes == 400


def test_another_exam_is_refused_though_its_papers_have_the_same_codes(store, tmp_path):
    with pytest.raises(ExgenError, match="other papers"):
        HandIn(tmp_path / "db", exam_in(tmp_path, seed=8))


def test_a_newer_format_is_refused_by_name_and_left_alone(tmp_path):
    Database(path := tmp_path / "db").close()
    with closing(sqlite3.connect(path)) as sql:
        assert sql.execute("PRAGMA user_version").fetchone() == (2,)
        sql.execute("PRAGMA user_version = 3")
    before = path.read_bytes()
    with pytest.raises(ExgenError, match="format 3, and this exgen reads up to format 2"):
        Database(path)
    assert path.read_bytes() == before


def test_other_files_are_refused(tmp_path):
    (tmp_path / "text").write_text("no database " * 50)
    with closing(sqlite3.connect(tmp_path / "foreign")) as sql:
        sql.execute("CREATE TABLE other (x)")
    Database(cut := tmp_path / "cut").close()
    cut.write_bytes(cut.read_bytes()[:6000])
    for name in ("text", "foreign", "cut"):
        with pytest.raises(ExgenError, match="not a hand-in database"):
            Database(tmp_path / name)
        assert not is_in_use(tmp_path / name)


def test_a_database_is_in_use_while_it_is_open(store, tmp_path):
    assert is_in_use(tmp_path / "db")
    store.close()
    assert not is_in_use(tmp_path / "db")


def test_a_commit_waits_for_the_disk_itself_on_a_mac_too(tmp_path):
    with closing(Database(tmp_path / "new.sqlite")) as database, database.reading() as sql:
        settings = [
            sql.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")
        ]
    assert settings == [2, 1]
