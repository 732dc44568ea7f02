"""Reading a tree, in any of the forms that students write."""

import re
from dataclasses import dataclass
from itertools import chain, islice, repeat

from exgen.core.nodes import Branch, Leaf, Node, Split, one_line
from exgen.core.rules import Rules
from exgen.core.table import Table
from exgen.marking.reading.outcome import ReadingError, Respelling, Unreadable, check_length
from exgen.marking.reading.tree_text.assemble import assemble
from exgen.marking.reading.tree_text.forms import Nested, nested
from exgen.marking.reading.tree_text.layout import lay_out, split_lines
from exgen.marking.reading.tree_text.nesting import written_tree
from exgen.marking.reading.tree_text.resolve import resolve
from exgen.marking.reading.tree_text.vocabulary import Vocabulary, vocabulary_of
from exgen.marking.reading.tree_text.wrapping import unwrapped, without_captions

LONGEST = 20_000

_DEEPEST = 20
_BETWEEN_NAMES = re.compile(r"([()]|[:,] )")


@dataclass(frozen=True)
class ReadTree:
    tree: Node
    respellings: tuple[Respelling, ...]
    others: tuple[Node, ...] = ()
    """Less likely trees that fit as well: intervals do not say which cut comes first."""
    is_assumed: bool = False
    """It is the likeliest meaning of the text, but too unsure a one to lose marks by."""


def read_tree(text: str, table: Table, rules: Rules | None = None) -> ReadTree | Unreadable:
    """The tree as written, right or wrong, in the table's own spelling.

    A branch with nothing after it is left out, and an attribute with no branch is a leaf that
    bears its name. The `rules` asked for settle what is open, such as whether a chain of `elif`s
    is one split or several.
    """
    rules = rules or Rules(criterion="squared_error" if table.is_regression else "gain")
    try:
        check_length(text, LONGEST)
        if rules.branching == "multiway" and (tree := _as_a_key_writes_it(text.strip(), table)):
            return ReadTree(tree, ())
        text = unwrapped(text, vocabulary := vocabulary_of(table))
    except ReadingError as error:
        return error.unreadable
    read = _in_any_form(text, vocabulary, rules)
    if isinstance(read, Unreadable):
        bare = without_captions(text, vocabulary)
        if bare.strip() not in ("", text.strip()):
            return _in_any_form(bare, vocabulary, rules)
    return read


def _as_a_key_writes_it(text: str, table: Table) -> Split | None:
    """The splits by value whose `one_line` is this very text.

    It is the form that the manual asks for. The grammar finds the same tree in ten times the time.
    """
    pieces = iter(_BETWEEN_NAMES.split(text))

    def split(attribute: str, above: tuple[str, ...]) -> Split | None:
        is_nominal = attribute in table.attributes and attribute not in table.numeric
        if not is_nominal or attribute in above or len(above) > _DEEPEST:
            return None
        branches: dict[str, Branch] = {}
        for value in pieces:
            _, name, sign = islice(chain(pieces, repeat("")), 3)
            below: Node | None = Leaf(name) if name in table.classes else None
            if sign == "(":
                below = split(name, (*above, attribute))
                _, sign = next(pieces, ""), next(pieces, "")
            if not below or value in branches or value not in table.values(attribute):
                break
            branches[value] = Branch((value,), below)
            if sign == ")":
                return Split(attribute, tuple(branches.values())) if len(branches) > 1 else None
        return None

    root, _ = next(pieces), next(pieces, "")
    tree = split(root, ())
    return tree if tree and one_line(tree) == text else None


def _in_any_form(text: str, vocabulary: Vocabulary, rules: Rules) -> ReadTree | Unreadable:
    errors = []
    try:
        for form in nested(text, vocabulary):
            try:
                return _read(form, vocabulary, rules)
            except ReadingError as error:
                errors.append(error)
    except ReadingError as error:
        errors.append(error)
    return errors[0].unreadable


def _read(form: Nested, vocabulary: Vocabulary, rules: Rules) -> ReadTree:
    table = vocabulary.table
    written = written_tree(lay_out(split_lines(form.text, vocabulary)), vocabulary)
    resolved = resolve(written, vocabulary, two_way=rules.branching != "multiway")
    tree, *others = assemble(resolved.draft, table, rules)
    if isinstance(tree, Leaf) and isinstance(tree.label, str) and tree.label not in table.classes:
        raise ReadingError("reading.tree")
    is_assumed = form.is_assumed or resolved.is_assumed
    return ReadTree(tree, resolved.respellings, tuple(others), is_assumed)
