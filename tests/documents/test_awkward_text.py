"""Whatever a teacher types stays text: in PDF, in HTML and on the terminal."""

import csv

import pytest

import exgen
from tests.exams import Page, run, squeezed, text_of, write_exam

AWKWARD = {
    "typst": "#panic() *b* _i_",
    "typst-brackets": "]) $x$ @r <l> //c",
    "typst-marks": "= a -- b ~ `c` /*",
    "html": "<script>x</script>",
    "entities": "&amp; </title><b>",
    "jinja": "{{ 7*7 }} {% x %}",
    "format": "{count} {0} %s {#",
    "latex": r"\frac{a}{b} ^_%&",
    "latex-text": r"}\text{ \mid WORDS0",
    "quotes": '"a" \'b\' \\" \\n\\',
    "rich": "[red]x[/] :smile: x",
}
each_text = pytest.mark.parametrize("text", AWKWARD.values(), ids=list(AWKWARD))


def write_csv(path, *rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def own_table(folder, text):
    """A column, a value, the class column and a class, each a letter and the text."""
    header = (f"A{text}", "Other", f"T{text}")
    rows = [(f"V{text}", "p", f"C{text}"), (f"V{text}", "q", f"C{text}"), ("y", "p", "No")]
    return write_csv(folder / "own.csv", header, *rows)


def counts(shown, text, letters):
    return {letter: squeezed(shown).count(squeezed(letter + text)) for letter in letters}


def printed_counts(folder, text, output):
    own_table(folder, text)
    roster = write_csv(folder / "roster.csv", ("id", "name"), ("1", f"N{text}"))
    front = {"title": f"H{text}", "course": f"K{text}", "date": f"D{text}"}
    entry = {"use": "id3-tree", "table": "own.csv", "steps": "full"}
    file = write_exam(folder, entry, instructions=f"I{text}", **front)
    exgen.build(file, folder / "out", roster=roster, format=output)
    sheet, key = (text_of(folder / "out" / f"{side}.{output}") for side in ("sheets", "keys"))
    return counts(sheet, text, "ATVCNHKDI"), counts(key, text, "ATVCN")


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    """Where a harmless word appears, and in which elements."""
    folder = tmp_path_factory.mktemp("plain")
    found = printed_counts(folder, "harmless", "html")
    assert all(all(side.values()) for side in found)
    return found, folder / "out"


@each_text
@pytest.mark.sweep
def test_in_html(tmp_path, plain, text):
    expected, folder = plain
    assert printed_counts(tmp_path, text, "html") == expected
    for name in ("sheets.html", "keys.html"):
        ours, theirs = (Page(out / name).elements for out in (tmp_path / "out", folder))
        # Longer words are arranged otherwise, but bring no element of their own.
        assert {tag for tag, _ in ours} == {tag for tag, _ in theirs}


@each_text
@pytest.mark.sweep
def test_in_pdf(tmp_path, plain, text):
    for found, expected in zip(printed_counts(tmp_path, text, "pdf"), plain[0], strict=True):
        # The title and the name head each page, so they depend on how many there are.
        assert found.pop("H", 1) >= 1
        assert found.pop("N") >= 1
        assert found == {letter: count for letter, count in expected.items() if letter not in "HN"}


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    table = own_table(tmp_path_factory.mktemp("terminal"), "harmless")
    return counts(run("solve", table).stdout, "harmless", "ATVC")


@each_text
def test_on_the_terminal(tmp_path, expected, text):
    assert counts(run("solve", own_table(tmp_path, text)).stdout, text, "ATVC") == expected
    refusal = run("solve", tmp_path / "own.csv", "--target", f"nothing like {text} at all")
    assert text in refusal.stderr
