"""The skills of the course: the steps that take each, and the topic that practises it most."""

from exgen.tutor.step_names import known_as

_SKILLS = {
    "counting": ("entropy", "count class_count errors"),
    "entropy": ("entropy", "entropy self_information"),
    "weighting": ("information-gain", "conditional_entropy"),
    "gain": ("information-gain", "gain"),
    "ratio": ("gain-ratio", "split_info gain_ratio"),
    "gini": ("gini", "gini gini_index gini_gain"),
    "cutting": ("threshold", "threshold candidate_cut"),
    "missing": ("missing-values", "known_share weight branch_weight"),
    "squares": ("regression-tree", "mean average squared_error node_error cut_error"),
    "classifying": ("read-tree", "predicted class hits accuracy"),
    "costs": ("cost-complexity", "risk node_risk subtree_risk link_strength leaves_below"),
    "residuals": ("boosting", "residual prediction loss"),
}

TAUGHT_IN = {skill: topic for skill, (topic, _) in _SKILLS.items()}


def skill_in(step: str | None) -> str | None:
    """`step` is the name of a function, or of its hint."""
    name = known_as(step or "")
    return next((skill for skill, (_, steps) in _SKILLS.items() if name in steps.split()), None)
