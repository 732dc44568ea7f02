"""One module for each kind of question."""

from exgen.questions.kinds import (
    boosting,
    entropy,
    gain_ratio,
    gini,
    id3_tree,
    information_gain,
    random_forest,
    regression_tree,
)
from exgen.questions.request import Kind

KINDS: dict[str, Kind] = {
    module.KIND.id: module.KIND
    for module in (
        entropy,
        information_gain,
        id3_tree,
        gain_ratio,
        gini,
        regression_tree,
        random_forest,
        boosting,
    )
}
