"""The Gini value of the table, the Gini index of each split, and the best attribute."""

from exgen.generate.rng import Rng
from exgen.questions.form import Form
from exgen.questions.root_boxes import RootBoxes
from exgen.questions.table_kind import Solution, TableKind, root_solution
from exgen.trees.table import Table


def ask(form: Form, table: Table, rng: Rng) -> Solution:
    root = RootBoxes(form, table)
    indices = []
    if form.request.steps != "answer":
        root.impurity("gini")
        indices = root.after_split("gini")
    root.best_attribute("gini_index", indices)
    return root_solution(form, table, "gini_index")


KIND = TableKind("gini", ask, "gini_index")
