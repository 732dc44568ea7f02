"""The root's numbers, and the whole ID3 tree."""

from exgen.generate.rng import Rng
from exgen.model.boxes import NamedSplit, TreeBox
from exgen.questions.branch_boxes import ask_branch
from exgen.questions.form import Form
from exgen.questions.root_boxes import RootBoxes
from exgen.questions.table_kind import Solution, TableKind
from exgen.questions.tree_working import explain_tree
from exgen.questions.working import Working
from exgen.text.numbers import trimmed
from exgen.trees.id3 import grow
from exgen.trees.table import Table

_TREE_WEIGHT = 12


def ask(form: Form, table: Table, rng: Rng) -> Solution:
    words, rules, steps = form.words, form.request.rules, form.request.steps
    tree = grow(table, rules)
    named = []
    if steps != "answer":
        root_box = RootBoxes(form, table).up_to_best_gain()
        named.append(NamedSplit(root_box))
        if steps == "full" and (branch := ask_branch(form, table, tree, root_box, rng)):
            named.append(branch)

    # Every convention is stated on every paper: naming only those that apply would be a hint.
    least_gain = words.text("ask.tree.min_gain", least=trimmed(rules.min_gain, 6))
    text = words.text("ask.tree", least_gain=least_gain if rules.min_gain else ())
    form.part(text, room=18 if steps == "answer" else 7)
    form.add(
        TreeBox,
        _TREE_WEIGHT,
        asks="tree",
        label=words.text("label.tree"),
        answer=tree.tree(),
        table=table,
        rules=rules,
        named_splits=tuple(named),
    )
    return lambda: explain_tree(Working(table, words, form.notation), tree, rules)


KIND = TableKind("id3-tree", ask, whole_tree=True)
