import io

from hypothesis import given, settings
from hypothesis import strategies as st
from rich.console import Console
from rich.text import Text

from exgen.render.terminal_table import TerminalTable

CELLS = st.builds(
    lambda words, bold: Text.assemble((words, "bold") if bold else words),
    st.sampled_from(["", "a", "Sunny", "1, 2, 14", "天气", "log₂ 3", "[red]x", "two\nlines"]),
    st.booleans(),
)
TABLES = st.integers(1, 4).flatmap(
    lambda n: st.lists(st.lists(CELLS, min_size=n, max_size=n), min_size=1, max_size=4)
)


def printed(table, width, **options):
    console = Console(file=io.StringIO(), width=width, **options)
    console.print(table)
    return console.file.getvalue()


@settings(max_examples=150, derandomize=True, deadline=None)
@given(TABLES, st.integers(12, 45))
def test_a_table_is_laid_out_as_rich_lays_it_out(rows, width):
    table = TerminalTable(rows[0], rows[1:])
    assert printed(table, width) == printed(table.wrapping(), width)


def test_titles_and_winners_are_bold():
    table = TerminalTable([Text("Attribute")], [[Text("Wind")], [Text.assemble(("Sky", "bold"))]])
    _, title, _, loser, winner, _ = printed(table, 40, force_terminal=True).splitlines()
    assert ["\x1b[1m" in line for line in (title, loser, winner)] == [True, False, True]
