"""Whole sittings, typed as a student would. Figures are those of the play-tennis table."""

import json
import re

import pytest
from click.testing import CliRunner

from exgen.cli import practice_sitting
from exgen.cli.app import app
from exgen.tutor.spec import Spec
from exgen.web.app import create_app
from tests.exams import PLAY_TENNIS, squeezed, write, write_workbook

NUMBERS = ["0.940", "0.694", "0.911", "0.788", "0.892", "0.247", "0.029", "0.152", "0.048"]
TREE = """\
Outlook = Overcast: Yes
Outlook = Sunny
    Humidity = High: No
    Humidity = Normal: Yes
Outlook = Rain
    Wind = Weak: Yes
    Wind = Strong: No
"""
LESSON = [*NUMBERS, "outlook", TREE]
MOCK = "mock.easy.default.en.3"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "data" / "progress.json"


@pytest.fixture
def sit(file):
    def sit(*lines, arguments=(), status=0):
        result = CliRunner().invoke(
            app,
            ["practice", *map(str, arguments)],
            "".join(f"{line}\n" for line in lines),
            env={"EXGEN_PROGRESS": str(file), "COLUMNS": "100", "FORCE_COLOR": None},
            catch_exceptions=False,
        )
        assert result.exit_code == status, result.output
        return " ".join(result.output.replace("│", " ").split())

    return sit


def code_in(said):
    return re.findall(r"exgen practice (\S+\.\S+)", said)[-1]


def test_a_newcomer_gets_the_lesson_and_next_time_a_topic(sit, file):
    said = sit("", *LESSON)
    assert said.count("✓ Right") == 11
    assert "how unsure are we" in said
    assert "Every box is right. Your first tries earned 100%" in said
    assert json.loads(file.read_text())["format"] == 1
    assert code_in(sit(arguments=["next"])).startswith("entropy.easy.default.en.")


def test_a_slip_is_named_and_the_box_asked_again_without_its_key(sit):
    said = sit("0,652", "0.9.4", arguments=["lesson"])
    assert "✗ Not right · Natural logarithm · read as 0.652" in said
    assert "Could not be read" in said
    assert (said.count("1a>"), "0.940" in said) == (3, False)


def test_only_first_tries_count_and_recurring_slips_are_listed(sit):
    lines = ["0.652", NUMBERS[0], "0.481", *LESSON[1:], "menu", "6"]
    said = sit(*lines, arguments=["lesson"])
    assert "Every box is right" in said
    assert "earned 100%" not in said
    assert "Slips that recur Natural logarithm 2 times" in said


def test_a_mistake_is_found_and_put_right_and_decides_what_comes_next(sit):
    down, up = ["5", "4", "5", "0.722", "4"], ["3", "0.971", "0.694"]
    said = sit("0.94", "0.605", "？？", *down, *up, *NUMBERS[2:6], "/menu", arguments=["lesson"])
    assert "Type ?? to find your mistake" in said
    assert "went wrong The number of “No” among rows with Outlook = Sunny" in said
    assert "1 Sunny No 2 Sunny No 8 Sunny No" in said
    assert said.count("✓ Right") == 6
    assert "one step went wrong: counting rows" in said


def test_hints_climb_to_the_solution(sit):
    said = sit("?", "？", "/hint", "?", "?", arguments=["lesson"])
    rungs = ["The idea", "All 5 9 14", "5/14 log₂ 5/14", "0.940", "The worked solution ─"]
    places = [said.index(rung) for rung in rungs]
    assert places == sorted(places)
    assert "earned 0%" in said


def test_a_tree_of_several_lines_is_drawn_back_with_its_fault(sit):
    tree = TREE.replace("Strong: No", "Strong: Yes")
    said = sit("/1k", tree, arguments=["lesson"])
    assert "Rain → Wind ├── Weak → Yes └── Strong → Yes ✗ " in said
    assert "Wind = Strong" in said.rpartition("✗")[2]


def test_rows_are_grouped_by_a_column(sit):
    said = sit("/table outl", "/table sky", arguments=["lesson"]).partition("1a>")[2]
    assert re.findall(r"(\d+) Sunny", said) == ["1", "2", "8", "9", "11"]
    assert said.index("11 Sunny") < said.index("3 Overcast")
    assert "The columns are Outlook" in said


def test_a_web_link_gives_the_webs_question(sit):
    code = "information-gain.easy.zhou.zh.4821"
    page = create_app().test_client().get(f"/practice/{code}").text
    cells = re.findall(r"<td[^>]*>([^<]*)</td>", page)
    said = sit(arguments=[f"https://school.example/practice/{code}?lang=zh"])
    assert len(cells) > 30
    assert squeezed("".join(cells)) in squeezed(said)
    assert "Ent(D)" in said


def test_the_menu_sets_topic_level_book_and_language_and_remembers_two(sit):
    said = sit("7", "hard", "8", "3", "9", "2", "99", "１")
    assert code_in(said).startswith("entropy.hard.zhou.zh.")
    assert code_in(sit(arguments=["gini"])).startswith("gini.easy.zhou.zh.")


def test_again_counts_up_and_a_skipped_lesson_is_not_offered_straight_back(sit):
    assert code_in(sit("/again", arguments=["entropy.easy.li.en.5"])) == "entropy.easy.li.en.6"
    assert code_in(sit("/next", arguments=["lesson"])).startswith("entropy.")


def test_a_table_of_ones_own_from_any_file_with_a_code_that_holds_it(sit, tmp_path):
    rows = [line.split(",") for line in PLAY_TENNIS.read_text().splitlines()]
    rows[0][0] = "[red]Sky, above"
    book = write_workbook(tmp_path / "my homework.xlsx", rows)
    said = sit("4", "nowhere.csv", "4", f"'{book}'", "threshold", "2", *NUMBERS)
    assert "nowhere.csv: no such file" in said
    assert "No attribute holds numbers" in said
    assert said.count("✓ Right") == 9
    assert "[red]Sky, above" in sit(arguments=[code_in(said)])
    assert sit("0.459", arguments=["gini", "--table", PLAY_TENNIS]).count("✓ Right") == 1


def test_a_mock_exam_keeps_quiet_until_it_is_handed_in(sit, file):
    said = sit("", "77", "?", "/back", "", "/finish", "1", arguments=[MOCK])
    sitting, _, marks = said.partition("✗ Not right")
    assert "Enter keeps what you wrote: 77" in sitting
    assert "The idea" not in sitting
    assert "read as 77" in marks
    assert "Your mark: 0 of" in marks
    assert "has the highest gain" in marks.partition("Your mark")[2]
    assert len(json.loads(file.read_text())["progress"]["topics"]) == 7


def test_a_mock_exam_is_resumed_with_its_answers_and_its_clock(sit, file, monkeypatch):
    # The start, before and after one answer, before /quit, and on leaving.
    monkeypatch.setattr(practice_sitting, "time", iter([0, 0, 60, 60, 600]).__next__)
    first = sit("", "77", "/quit", arguments=[MOCK])
    minutes = int(re.search(r"(\d+) minutes", first)[1])
    monkeypatch.setattr(practice_sitting, "time", lambda: 10**6)
    assert code_in(sit("/again", arguments=["mock"])) == "mock.easy.default.en.4"
    said = sit("", "88", "/finish", arguments=["mock"])
    assert f"[{minutes - 10} min] 1b>" in said
    assert ("read as 77" in said, "read as 88" in said) == (True, True)
    assert "You left this paper" not in sit(arguments=[MOCK])


def test_an_answer_after_the_time_is_up_does_not_count(sit, monkeypatch):
    # The start, then before and after each of two answers.
    monkeypatch.setattr(practice_sitting, "time", iter([0, 0, 60, 60, 10**5]).__next__)
    said = sit("", "77", "88", arguments=[MOCK])
    assert "The time is up" in said
    assert ("read as 77" in said, "read as 88" in said) == (True, False)


@pytest.mark.parametrize("lines", [[], ["2"], ["4"], ["", "0.94"], ["", "/1k", "Outlook = Rain"]])
@pytest.mark.parametrize("stop", [EOFError, KeyboardInterrupt])
def test_leaving_is_clean_anywhere(sit, file, monkeypatch, lines, stop):
    typed = list(lines)

    def typing(_):
        if not typed:
            raise stop
        return typed.pop(0)

    monkeypatch.setattr("builtins.input", typing)
    assert sit().endswith("Goodbye. To carry on: exgen practice next")
    assert file.exists() or "0.94" not in lines


@pytest.mark.parametrize("content", ["{", '{"format": 2, "progress": {}}', '{"name": "thesis"}'])
def test_a_file_that_is_not_progress_is_left_alone(sit, file, content):
    write(file, content)
    assert "--progress" in sit("", "0.94", status=2)
    assert file.read_text() == content


def test_practice_goes_on_where_progress_cannot_be_saved(sit, file):
    write(file.parent, "a file, where the folder should be")
    said = sit("", *LESSON)
    assert said.count("progress cannot be saved") == 1
    assert "earned 100%" in said


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["id3tre"], "Did you mean id3-tree?"),
        (["随机深林"], "Did you mean random-forest?"),
        (["剪枝"], "pre-pruning Pre-pruning post-pruning Post-pruning"),
        (["id3-tree.easy.zhou"], "not the code of a question"),
        (["post-pruning", "--table", PLAY_TENNIS], "choose one of"),
        ([Spec("entropy", table="Sky\x1b[2J,Go\na,y\nb,n\na,n").code], "control characters"),
    ],
)
def test_bad_arguments_are_refused(sit, arguments, cause):
    assert cause in sit(arguments=arguments, status=2)


@pytest.mark.parametrize(
    ("title", "topic"),
    [
        ("信息熵", "entropy"),
        ("基尼", "gini"),
        ("Gini Index", "gini"),
        ("C4.5决策树", "c45-tree"),
        ("概念题：剪枝", "concepts-pruning"),
    ],
)
def test_a_topic_is_found_by_its_title(sit, title, topic):
    assert code_in(sit(arguments=[title])).startswith(f"{topic}.")


def test_a_kind_for_ones_own_table_is_found_by_its_title(sit):
    assert code_in(sit(arguments=["基尼指数", "--table", PLAY_TENNIS])).startswith("gini.")


@pytest.mark.parametrize(("help", "quit"), [("help", "Quit"), ("帮助", "退出")])
@pytest.mark.parametrize("before", [["lesson"], ["lesson", "/1k"], [MOCK, ""], [MOCK]])
def test_help_and_quit_need_no_slash(sit, before, help, quit):
    said = sit(*before, help, quit, "0.940")
    assert said == sit(*before, "/help", "/quit")
    assert said.count("Stop, as Ctrl+C does") == 1 + (MOCK in before)


def test_an_option_called_quit_is_an_answer(sit):
    code = Spec("information-gain", table="Quit,Help,Go\na,p,y\nb,p,n\na,q,y\nb,q,n").code
    said = sit("/1f", "help", "quit", arguments=[code])
    assert said.index("✗") < said.index("✓ Right")
