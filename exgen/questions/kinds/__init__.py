"""One module for each kind of question."""

from exgen.questions.kinds import (
    boosting,
    c45_tree,
    cart_tree,
    cost_complexity,
    entropy,
    find_the_error,
    gain_ratio,
    gini,
    guessing_game,
    id3_tree,
    id_trap,
    information_gain,
    missing_values,
    post_pruning,
    pre_pruning,
    random_forest,
    read_tree,
    regression_tree,
    threshold,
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
        threshold,
        missing_values,
        c45_tree,
        cart_tree,
        regression_tree,
        pre_pruning,
        post_pruning,
        cost_complexity,
        random_forest,
        boosting,
        find_the_error,
        guessing_game,
        id_trap,
        read_tree,
    )
}
