"""Every tree, printed in every form, reads back as itself."""

import random

import pytest

from exgen.core.nodes import Branch, Leaf, Split, arms, one_line, title
from exgen.marking.reading import trees
from exgen.marking.reading.outcome import Unreadable
from exgen.marking.reading.trees import ReadTree, read_tree
from tests.marking.reading.tables import VOCABULARIES, shape
from tests.tree_forms import FORMS

TREES = 25


def random_tree(rng, table, depth=0):
    """Often wrong: attributes come again, branches are missing or shared, leaves are no class."""
    if rng.random() < (0.04, 0.4, 0.6, 1)[depth]:
        if depth and rng.random() < 0.1:
            attribute = rng.choice(table.attributes)
            return Leaf(rng.choice([attribute, *(no_classes(table.values(attribute)))]))
        return Leaf(rng.choice(table.classes))
    attribute = rng.choice(table.attributes)
    values = list(table.values(attribute))
    groups = [(value,) for value in rng.sample(values, len(values))]
    if rng.random() < 0.15:
        groups.pop()
    if len(groups) > 2 and rng.random() < 0.25:
        groups[:2] = [groups[0] + groups[1]]
        rng.shuffle(groups)
    branches = (Branch(group, random_tree(rng, table, depth + 1)) for group in groups)
    return Split(attribute, tuple(branches))


def no_classes(values):
    """As a leaf, and where they are no class, these mean an empty branch, or a class."""
    meaningful = [
        "none",
        "-",
        "?",
        "yes",
        "no",
        "true",
        "false",
        "t",
        "f",
        "+",
        "0",
        "1",
        "-1",
        "是",
        "否",
    ]
    return [value for value in values if value.lower() not in meaningful]


@pytest.mark.parametrize("vocabulary", VOCABULARIES)
@pytest.mark.parametrize("form", FORMS)
@pytest.mark.sweep
def test_a_printed_tree_reads_back_as_itself(form, vocabulary):
    rng = random.Random(f"{form} {vocabulary}")
    table = VOCABULARIES[vocabulary]
    for _ in range(TREES):
        tree = random_tree(rng, table)
        text = FORMS[form](tree, table)
        read = read_tree(text, table)
        assert isinstance(read, ReadTree), f"{read}\n{text}"
        assert (shape(read.tree), read.respellings) == (shape(tree), ()), text


@pytest.mark.parametrize("vocabulary", VOCABULARIES)
def test_the_keys_own_form_is_read_as_the_grammar_reads_it(vocabulary, monkeypatch):
    rng, table = random.Random(vocabulary), VOCABULARIES[vocabulary]
    texts = [one_line(random_tree(rng, table)) for _ in range(60)]
    quickly = [read_tree(text, table) for text in texts]
    monkeypatch.setattr(trees, "_as_a_key_writes_it", lambda *_: None)
    for text, read in zip(texts, quickly, strict=True):
        if isinstance(by_grammar := read_tree(text, table), ReadTree):
            assert read == by_grammar, text


def full_width(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text)


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        str.lower,
        full_width,
        lambda text: text.replace(" ", "\u3000"),
        lambda text: text.replace("'", "’").replace('"', "”"),
        lambda text: "\n" + text.replace("\n", " \r\n\r\n") + "\r\n",
    ],
    ids=["upper", "lower", "full-width", "ideographic-spaces", "curly-quotes", "blank-lines"],
)
@pytest.mark.parametrize("form", FORMS)
def test_the_way_it_is_typed_does_not_matter(form, retype):
    rng = random.Random(form)
    for table in (VOCABULARIES["tennis"], VOCABULARIES["textbooks"]) * 3:
        tree = random_tree(rng, table)
        text = retype(FORMS[form](tree, table))
        read = read_tree(text, table)
        assert isinstance(read, ReadTree), f"{read}\n{text}"
        assert shape(read.tree) == shape(tree), text


@pytest.mark.parametrize("form", ["python-dict", "one-line", "rules", "weka", "outline", "if-else"])
@pytest.mark.sweep
def test_a_lost_letter_is_mended_or_refused_but_never_misread(form):
    rng = random.Random(form)
    table = VOCABULARIES["tennis"]
    for _ in range(150):
        tree = random_tree(rng, table)
        text = FORMS[form](tree, table)
        place = rng.choice([place for place, character in enumerate(text) if character.isalpha()])
        typed = text[:place] + text[place + 1 :]
        read = read_tree(typed, table)
        assert isinstance(read, Unreadable) or shape(read.tree) == shape(tree), typed


def edges(node, name="n"):
    for place, (caption, below) in enumerate(arms(node)):
        yield name, title(node), caption, f"{name}_{place}", title(below)
        yield from edges(below, f"{name}_{place}")


def mermaid(tree):
    lines = (f'{a}["{x}"] -->|"{label}"| {b}["{y}"]' for a, x, label, b, y in edges(tree))
    return "\n".join(["graph TD", *lines])


def graphviz(tree):
    line = '{0} [label="{1}"]; {3} [label="{4}"]; {0} -> {3} [label="{2}"];'
    return "\n".join(["digraph {", *(line.format(*edge) for edge in edges(tree)), "}"])


def lisp(tree):
    branches = " ".join(f"({caption} {lisp(below)})" for caption, below in arms(tree))
    return f"({title(tree)} {branches})" if branches else title(tree)


def numbered(tree, number=""):
    return "".join(
        f"{number}{place}. {title(tree)} = {caption}"
        + (f"\n{numbered(below, f'{number}{place}.')}" if arms(below) else f": {title(below)}\n")
        for place, (caption, below) in enumerate(arms(tree), 1)
    )


def sideways(tree):
    def wide(text):
        return len(text.encode("gbk", "replace"))

    rows = []
    for caption, below in arms(tree):
        first, *others = sideways(below).split("\n")
        lead = " " * (wide(title(tree)) + 2)
        rows.append((f"{lead}+" if rows else f"{title(tree)} -+") + f"-- {caption} -- {first}")
        rows += [f"{lead}|" + " " * (wide(caption) + 7) + row for row in others]
    return "\n".join(rows) or title(tree)


@pytest.mark.parametrize("form", [mermaid, graphviz, lisp, numbered, sideways])
@pytest.mark.sweep
def test_diagrams_and_lists_are_read_and_never_misread(form):
    rng = random.Random(form.__name__)
    for name, table in VOCABULARIES.items():
        for tree in filter(arms, (random_tree(rng, table) for _ in range(12))):
            read = read_tree(form(tree), table)
            if isinstance(read, ReadTree):
                assert shape(read.tree) == shape(tree), form(tree)
            else:
                # Awkward names may leave it unclear, and so may a leaf that is no class.
                is_plain = name in ("tennis", "weather-zh") and form is not lisp
                assert not is_plain, f"{read}\n{form(tree)}"
