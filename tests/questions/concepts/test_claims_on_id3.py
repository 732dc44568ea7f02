"""The keys on ID3, against the oracle. The programs in the questions are run."""

import re

from tests import oracle
from tests.exams import nodes
from tests.questions.concepts.bank_files import CONCEPTS, assert_key, wording
from tests.questions.concepts.tables import (
    MISLEADING,
    TABLES,
    XOR,
    always,
    classes,
    gain,
    parts,
    same,
    split,
)


def grown(rows):
    def grow(path):
        here = oracle.reaching(rows, path)
        left = [a for a in rows[0] if a != "y" and a not in path]
        if len(classes(here)) == 1 or not left:
            return oracle.majorities(here, "y")[0]
        best = oracle.best_attributes(here, left, "y")[0]
        return {best: {p[0][best]: grow(path | {best: p[0][best]}) for p in parts(here, best)}}

    return grow({})


def predicted(tree, row):
    while isinstance(tree, dict):
        [(attribute, branches)] = tree.items()
        tree = branches[row[attribute]]
    return tree


def fits(tree, rows):
    return all(predicted(tree, row) == row["y"] for row in rows)


def splits(tree):
    return [(path, next(iter(node))) for path, node in nodes(tree) if isinstance(node, dict)]


def test_xor():
    gains, is_fitted = {gain(XOR, "a"), gain(XOR, "b")}, fits(grown(XOR), XOR)
    found = {"yet": gains == {0} and is_fitted, "no tree": not is_fitted}
    assert_key("id3-xor", found | {"half a bit": gains == {0.5}, "gains 1 bit": gains == {1}})
    assert_key("id3-other-branch", [a for _, a in splits(grown(XOR))].count("b") < 2)


def test_id3_misses_the_smallest_tree():
    assert fits(grown(XOR), MISLEADING)
    fewest = min(len(splits(tree)) for tree in oracle.id3_trees(MISLEADING, "y"))
    assert_key("id3-smallest", fewest <= len(splits(grown(XOR))))


def test_a_used_attribute_has_nothing_left_to_give():
    gains = [gain(part, a) for rows in TABLES for a in "abc" for part in parts(rows, a)]
    assert_key("id3-depth", all(same(g, 0) for g in gains))


def test_only_contradictions_leave_a_training_error():
    def contradicts(rows):
        return len({tuple(r.values()) for r in rows}) > len(
            {(r["a"], r["b"], r["c"]) for r in rows}
        )

    one_column = split([1], [0, 1], [0, 0, 1])
    found = {
        "alike in everything": always(lambda rows: contradicts(rows) != fits(grown(rows), rows)),
        "straight line": not fits(grown(XOR), XOR),
        "more classes": not fits(grown(one_column), one_column),
        "near the root": not fits(grown(MISLEADING), MISLEADING),
    }
    assert_key("id3-training-error", found)


def program(name, blank=""):
    """The question's own code, which is the same in both languages."""
    [code] = {re.search(r"```python\n(.*)```", t, re.S)[1] for t in CONCEPTS[name]["text"].values()}

    def run(rows, attributes):
        names = {
            "TABLE": rows,
            "ATTRIBUTES": set(rows[0]) - {"y"},
            "is_pure": lambda rows: len(classes(rows)) == 1,
            "majority": lambda rows: oracle.majorities(rows, "y")[0],
            "gain": lambda rows, a: (round(gain(rows, a), 9), -ord(a)),
            "split": lambda rows, a: [(part[0][a], part) for part in parts(rows, a)],
        }
        exec(code.replace("____", blank), names)
        return names["id3"](rows, set(attributes))

    return run


def test_only_the_keyed_condition_completes_the_program():
    def works(condition):
        run = program("id3-code-base-case", condition.strip("`"))
        try:
            return always(lambda rows: run(rows, "abc") == grown(rows))
        except ValueError:
            return False

    options = map(wording, CONCEPTS["id3-code-base-case"]["options"])
    assert_key("id3-code-base-case", {option: works(option) for option in options})


def test_the_shared_set():
    run = program("id3-code-shared-set")
    tests = [test for rows in TABLES for test in splits(run(rows, ""))]
    # The second split is made before any sibling can have used up an attribute.
    seconds = [(splits(run(rows, ""))[1:2], splits(grown(rows))[1:2]) for rows in TABLES]
    found = {
        "barred": not fits(run(XOR, ""), XOR),
        "tested twice": any(a in dict(path) for path, a in tests),
        "whole table": any(made != right for made, right in seconds),
        "never ends": run(split([1, 1]), "") != {"a": {0: 0}},
    }
    assert_key("id3-code-shared-set", found)


def test_the_stale_rows():
    run = program("id3-code-stale-rows")
    trees = [(rows, run(rows, "abc")) for rows in TABLES]
    levels = [{(len(path), a) for path, a in splits(tree)} for _, tree in trees]
    assert any(tree != grown(rows) for rows, tree in trees)
    found = {
        "same order": all(len(dict(tests)) == len(tests) for tests in levels),
        "at the root": any(tree.keys() != grown(rows).keys() for rows, tree in trees),
        "every leaf": len({predicted(run(XOR, "ab"), row) for row in XOR}) == 1,
        "sibling": not fits(run(XOR, "ab"), XOR),
    }
    assert_key("id3-code-stale-rows", found)
