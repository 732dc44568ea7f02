import random

import pytest

from exgen.core.errors import ExgenError
from exgen.core.files.yaml_edits import with_items, with_value
from exgen.core.files.yaml_file import YamlFile

HEAD = """\
# Midterm
title:   'Trees'
duration: 60        # minutes
instructions: |  # on page 1
  # No phones.

  Show your work.
# book: li
questions:
"""
FIRST = "  # A warm-up\n  - use: entropy  # short\n    points: 8\n    # rows: 9\n"
SECOND = "  - {use: gini, points: 5}\n"
THIRD = "  # From last year\n  - pick: 2\n    topic:\n      - gain\n"
TAIL = "# The end\nseed: 007\n"
TEXT = f"{HEAD}{FIRST}\n{SECOND}\n{THIRD}{TAIL}"


def with_item_added(text, key, item):
    return with_items(text, key, lambda items: items.append(item))


def with_item_moved(text, key, index, to):
    return with_items(text, key, lambda items: items.insert(to, items.pop(index)))


def without_item(text, key, index):
    return with_items(text, key, lambda items: items.pop(index))


@pytest.mark.parametrize(
    ("keys", "value", "old", "new"),
    [
        (["duration"], "120", "60        #", "120       #"),
        (["duration"], "", "60        #", "          #"),
        (["title"], "Quiz #1: 树", "title:   'Trees'", "title: 'Quiz #1: 树'"),
        (["title"], "null", "title:   'Trees'", "title: 'null'"),
        (["title"], "", "title:   'Trees'\n", ""),
        (["course"], "", "", ""),
        (["course"], "ML", "work.\n", "work.\ncourse: ML\n"),
        (["word", "template"], "a.docx", "work.\n", "work.\nword:\n  template: a.docx\n"),
        (
            ["instructions"],
            "One\nTwo",
            "|  # on page 1\n  # No phones.\n\n  Show your work.",
            "|- # on page 1\n  One\n  Two",
        ),
        (["questions", 0, "steps"], "full", "points: 8\n", "points: 8\n    steps: full\n"),
        (["questions", 0, "points"], "", "    points: 8\n", ""),
        (["questions", 0, "use"], "gini", "entropy  #", "gini     #"),
        (["questions", 1, "points"], "", ", points: 5}", "}"),
        (["questions", 2, "topic"], ["gain", "id3"], "- gain\n", "- gain\n      - id3\n"),
    ],
)
def test_a_value_changes_its_own_lines_and_no_other(keys, value, old, new):
    assert with_value(TEXT, tuple(keys), value) == TEXT.replace(old, new)


def test_comments_go_with_their_item():
    assert with_item_moved(TEXT, "questions", 2, 0) == f"{HEAD}{THIRD}\n{FIRST}\n{SECOND}{TAIL}"
    assert without_item(TEXT, "questions", 0) == f"{HEAD}{SECOND}\n{THIRD}{TAIL}"
    assert without_item(TEXT, "questions", 2) == f"{HEAD}{FIRST}\n{SECOND}{TAIL}"
    added = with_item_added(TEXT, "questions", {"use": "gini"})
    assert added == TEXT.replace(TAIL, f"\n  - use: gini\n{TAIL}")


def test_a_comment_that_stands_apart_is_no_items():
    apart = "\n  # - use: boosting\n\n"
    text = f"{HEAD}{FIRST}{apart}{SECOND}"
    assert without_item(text, "questions", 1) == f"{HEAD}{FIRST}{apart}"


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.replace("\n", "\r\n"),
        "",
        "# Only this",
        "questions:",
        "questions: ~  # none\ntitle: x",
        "questions:\n- use: a\n-\n  use: b\n  text: >\n    Folded\n\ntitle: x",
        "---\n  questions: [{use: a},\n    {use: b}]\n...\n",
        '{"title": "x", "questions": [{"use": "a"}]}',
    ],
)
@pytest.mark.sweep
def test_any_run_of_changes_gives_what_was_meant(tmp_path, text):
    def read():
        data = YamlFile(tmp_path / "exam.yaml", text=text or "\n").data
        return {"questions": []} | data

    rng, meant = random.Random(1), read()
    values = ["", "7", "a: b", "- x", "#", "两行\n 第二行", "'", "a, b]", "~", ["a", "b, c"]]
    for _ in range(25):
        entries, step = meant["questions"], rng.random()
        index = rng.randrange(len(entries)) if entries else None
        if index is None or step < 0.15:
            entries.append({"use": str(step)})
            text = with_item_added(text, "questions", entries[-1])
        elif step < 0.3:
            del entries[index]
            text = without_item(text, "questions", index)
        elif step < 0.5:
            entries.insert(0, entries.pop(index))
            text = with_item_moved(text, "questions", index, 0)
        else:
            at, mapping = rng.choice([((), meant), (("questions", index), entries[index])])
            key, value = rng.choice(["title", "points"]), rng.choice(values)
            mapping[key] = value
            if not value:
                del mapping[key]
            text = with_value(text, (*at, key), value)
        assert read() == meant


def test_what_would_harm_the_rest_is_refused():
    with pytest.raises(ExgenError, match="as text"):
        with_value("questions:\n- &a {use: gini}\n- *a\n", ("questions", 0, "points"), "3")


def test_a_list_in_brackets_is_written_afresh_with_its_comments():
    text = with_value("questions: [\n  {use: gini},  # mine\n]\n", ("questions", 0, "points"), "3")
    assert text == "# mine\nquestions:\n  - use: gini\n    points: 3\n"
