"""The worked solution of a regression tree."""

from collections.abc import Iterator

from exgen.model.blocks import Block, Formula, Heading, Paragraph, TreePicture
from exgen.questions import squared_errors as errors
from exgen.questions.form import Form
from exgen.questions.kinds.regression_tree.boxes import Grown
from exgen.questions.tree_working import explain_tree
from exgen.questions.working import Working
from exgen.text.numbers import trimmed
from exgen.trees.boosting import side_means


def explain(form: Form, grown: Grown) -> Iterator[Block]:
    words, taken = form.words, grown.cuts[grown.best]
    yield Paragraph(words.text("regression.working.cuts"))
    yield from errors.compare_cuts(grown.cuts, words)
    squares = [
        f"+ ({trimmed(target)} - {errors.term(mean)})^2"
        for side, mean in zip(taken.subsets, side_means(taken), strict=True)
        for target in side.targets
    ]
    first, ending = "=" + squares[0][1:], errors.outcome(errors.error_of(taken))
    yield Formula((errors.error_symbol(grown.best), first, *squares[1:], ending))
    if not grown.is_stump:
        yield from explain_tree(Working(grown.table, words, form.notation), grown.tree, grown.rules)
        return
    yield Heading(words.text("working.tree"))
    yield Paragraph(words.text("regression.working.leaves"))
    for name, side in zip(errors.SIDES, taken.subsets, strict=True):
        yield Formula((rf"\bar{{y}}_{name}", *errors.mean_steps(side.targets)))
    yield TreePicture(grown.tree.tree())
