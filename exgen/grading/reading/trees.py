"""Reading a tree, in any of the forms that students write."""

from dataclasses import dataclass

from exgen.grading.reading.outcome import ReadingError, Respelling, Unreadable, check_length
from exgen.grading.reading.tree_text.layout import lay_out
from exgen.grading.reading.tree_text.lines import split_lines
from exgen.grading.reading.tree_text.nesting import written_tree
from exgen.grading.reading.tree_text.resolve import resolve
from exgen.grading.reading.tree_text.vocabulary import vocabulary_of
from exgen.trees.nodes import Node
from exgen.trees.table import Table

LONGEST = 20_000


@dataclass(frozen=True)
class ReadTree:
    tree: Node
    respellings: tuple[Respelling, ...]


def read_tree(text: str, table: Table) -> ReadTree | Unreadable:
    """The tree as written, right or wrong, in the table's own spelling.

    A branch with nothing after it is left out, and an attribute with no branch is a leaf that
    bears its name.
    """
    vocabulary = vocabulary_of(table)
    try:
        check_length(text, LONGEST)
        items = lay_out(split_lines(text, vocabulary))
        return ReadTree(*resolve(written_tree(items, vocabulary), vocabulary))
    except ReadingError as error:
        return error.unreadable
