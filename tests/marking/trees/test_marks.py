import random
from itertools import islice

import pytest

from exgen.core.boxes import TreeBox
from exgen.core.nodes import Branch, Leaf, Split
from exgen.core.rules import Rules
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue
from exgen.marking.questions import mark_question
from exgen.marking.verdict import Policy
from tests import oracle
from tests.exams import nodes, write
from tests.marking.tennis import TREE, mark
from tests.tree_forms import FORMS

SUNNY = "Humidity(High: No, Normal: Yes)"
BY_TEMPERATURE = TREE.replace(SUNNY, f"Temperature(Hot: No, Mild: {SUNNY}, Cool: Yes)")


def marked(tree, **exam):
    """The tree alone is worth 28: 6 for each of its three splits, and 2 for each of five leaves."""
    return mark({"1a": tree}, steps="answer", **exam)["1a"]


def test_a_wrong_split_has_its_place_and_costs_only_itself():
    box = marked(BY_TEMPERATURE)
    [fault] = box.faults
    assert fault.feedback == "Under Outlook = Sunny, Temperature gains 0.571 but Humidity 0.971."
    assert fault.path == (("Outlook", "Sunny"),)
    assert (box.status, box.score, box.slip) == ("partial", 22, None)
    assert "classifies every row correctly" in box.feedback


def test_the_same_in_chinese():
    box = marked(BY_TEMPERATURE, language="zh")
    assert box.faults[0].feedback == (
        "在 Outlook = Sunny 处，“Temperature”的信息增益为 0.571，而“Humidity”为 0.971。"
    )
    assert "能正确分类全部样本" in box.feedback


@pytest.mark.parametrize(
    "tree",
    [
        "Humidity(High: Outlook(Sunny: No, Overcast: Yes, Rain: Wind(Weak: Yes, Strong: No)), "
        "Normal: Wind(Weak: Yes, Strong: Outlook(Sunny: Yes, Overcast: Yes, Rain: No)))",
        f"Wind(Weak: Outlook(Sunny: {SUNNY}, Overcast: Yes, Rain: Yes), "
        f"Strong: Outlook(Sunny: {SUNNY}, Overcast: Yes, Rain: No))",
    ],
)
def test_a_wrong_root_costs_the_same_however_large_the_tree_below(tree):
    box = marked(tree)
    assert ([fault.path for fault in box.faults], box.score) == ([()], 22)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("right", "wrong", "code", "score"),
    [
        ("Overcast: Yes", "Overcast: Wind(Weak: Yes, Strong: Yes)", "split-pure", 27),
        (SUNNY, "No", "stopped-early", 18),
        ("High: No", "High: High", "leaf-without-class", 26),
        ("High: No", "High: Yes", "minority-leaf", 26),
        ("Overcast: Yes, ", "", "missing-branch", 26),
        (SUNNY, f"Outlook(Sunny: {SUNNY})", "attribute-reused", 22),
    ],
)
def test_each_fault_is_named(right, wrong, code, score, language):
    box = marked(TREE.replace(right, wrong), language=language)
    assert (box.status, box.slip, box.score, len(box.faults)) == ("partial", code, score, 1)


def test_splitting_in_the_order_of_the_roots_gains():
    rain = "Humidity(High: Wind(Weak: Yes, Strong: No), Normal: Wind(Weak: Yes, Strong: No))"
    assert marked(TREE.replace("Wind(Weak: Yes, Strong: No)", rain)).slip == "stale-rows"


def test_a_lone_leaf_earns_nothing():
    box = marked("Yes")
    assert (box.status, box.score) == ("wrong", 0)


def test_where_the_book_stops_at_zero_gain(tmp_path):
    table = write(tmp_path / "xor.csv", "P,Q,Class\nu,u,No\nu,v,Yes\nv,u,Yes\nv,v,No\nu,u,No\n"
                  "u,v,Yes\nv,u,Yes\nv,v,No\n")  # fmt: skip
    grown = "P(u: Q(u: No, v: Yes), v: Q(u: Yes, v: No))"
    with pytest.warns(match="tie"):
        assert marked(grown, table=table).status == "correct"
        box = marked(grown, table=table, book="li")
    assert box.status == "partial"
    assert "gains anything" in box.faults[0].feedback


COLUMNS = {
    "Size": ["tiny", "small", "large", "huge"],
    "Colour": ["red", "green", "blue"],
    "Shape": ["round", "flat"],
    "Class": ["Yes", "No", "Maybe"],
}


def tie_rich_table(rng):
    """Few rows, so that attributes and majorities tie and branches are empty."""
    values = [*list(COLUMNS.values())[:-1], COLUMNS["Class"][: rng.choice([2, 2, 3])]]
    rows = [tuple(map(rng.choice, values)) for _ in range(rng.randint(4, 8))]
    rows.append((*rows[0][:-1], rng.choice(values[-1])))
    return Table(tuple(COLUMNS), "Class", tuple(rows))


def as_node(tree, rows, keeps_empty, path=()):
    if not isinstance(tree, dict):
        return Leaf(tree)
    [(attribute, branches)] = tree.items()
    below = {value: (*path, (attribute, value)) for value in branches}
    return Split(
        attribute,
        tuple(
            Branch((value,), as_node(branches[value], rows, keeps_empty, at))
            for value, at in below.items()
            if oracle.reaching(rows, at) or keeps_empty()
        ),
    )


def verdict_on(text, table):
    """By the rules alone: the key is no tree that can be written."""
    box = TreeBox(
        id="1a", asks="tree", points=1, label=(), answer=Leaf(""), table=table, rules=Rules()
    )
    return mark_question([box], {"1a": text}, Policy(Catalogue("en"))).verdicts["1a"]


@pytest.mark.slow
def test_every_tree_that_id3_could_grow_gets_full_marks_in_every_form():
    rng, tied, with_empty = random.Random(1), 0, 0
    for _ in range(40):
        table = tie_rich_table(rng)
        rows = oracle.records(table.columns, table.rows)
        trees = oracle.id3_trees(rows, "Class")
        tied += len(trees) > 1
        for place, tree in enumerate(rng.sample(trees, len(trees))):
            ways = (lambda: True, lambda: False, lambda: rng.random() < 0.5)
            drawings = dict.fromkeys(as_node(tree, rows, keeps) for keeps in ways)
            with_empty += len(drawings) > 1
            for node in drawings:
                for form in FORMS if place == 0 else [rng.choice(list(FORMS))]:
                    text = FORMS[form](node, table)
                    verdict = verdict_on(text, table)
                    assert (verdict.status, verdict.credit) == ("correct", 1), (table, text)
    assert tied > 25
    assert with_empty > 50


def altered(tree, path, subtree):
    if not path:
        return subtree
    (attribute, value), *rest = path
    return {attribute: tree[attribute] | {value: altered(tree[attribute][value], rest, subtree)}}


def random_tree(rng, table, depth):
    if not depth or rng.random() < 0.3:
        return rng.choice(table.classes)
    attribute = rng.choice(table.attributes)
    return {attribute: {v: random_tree(rng, table, depth - 1) for v in table.values(attribute)}}


@pytest.mark.slow
def test_no_other_tree_does():
    rng, others = random.Random(2), 0
    for _ in range(100):
        table = tie_rich_table(rng)
        rows = oracle.records(table.columns, table.rows)
        for right in islice(oracle.id3_trees(rows, "Class"), 2):
            for path, _ in nodes(right):
                tree = altered(right, path, random_tree(rng, table, rng.randint(0, 2)))
                text = FORMS[rng.choice(["json", "one-line", "weka", "outline"])](
                    as_node(tree, rows, lambda: True), table
                )
                verdict, is_right = verdict_on(text, table), oracle.is_id3_tree(tree, rows, "Class")
                assert (verdict.credit == 1) == is_right, (table, text)
                assert bool(verdict.faults) != is_right, (table, text)
                others += not is_right
    assert others > 800


def test_empty_branches_drawn_as_one_still_need_the_majority():
    rows = [
        ("red", "tiny", "Yes"), ("red", "tiny", "Yes"), ("red", "small", "No"),
        *[("blue", size, "No") for size in ("tiny", "tiny", "tiny", "small", "large", "huge")],
    ]  # fmt: skip
    table = Table(("Colour", "Size", "Class"), "Class", tuple(rows))
    tree = "Colour(blue: No, red: Size(tiny: Yes, small: No, large or huge: {}))"
    assert verdict_on(tree.format("Yes"), table).status == "correct"
    assert verdict_on(tree.format("No"), table).status == "partial"
