"""The part that asks for a whole tree."""

from collections.abc import Sequence

from exgen.model.boxes import NamedSplit, TreeBox
from exgen.questions.form import Form
from exgen.questions.table_kind import Solution
from exgen.questions.working.node import Working
from exgen.questions.working.tree import explain_tree
from exgen.text.spans import Text
from exgen.trees.growing import Decision
from exgen.trees.rules import Rules
from exgen.trees.table import Table

_TREE_WEIGHT = 12


def ask_tree(
    form: Form, text: Text, table: Table, rules: Rules, tree: Decision, named: Sequence[NamedSplit]
) -> Solution:
    form.part(text, room=18 if form.request.steps == "answer" else 7)
    form.add(
        TreeBox,
        _TREE_WEIGHT,
        asks="tree",
        label=form.words.text("label.tree"),
        answer=tree.tree(),
        table=table,
        rules=rules,
        named_splits=tuple(named),
    )
    return lambda: explain_tree(Working(table, form.words, form.notation), tree, rules)
