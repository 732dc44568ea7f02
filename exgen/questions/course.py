"""The chapters of the course. The concept bank's topics have the same names."""

COURSE = {
    "entropy": ("entropy",),
    "gain": ("information-gain", "guessing-game", "find-the-error"),
    "id3": ("id3-tree", "read-tree"),
    "c45": ("gain-ratio", "id-trap", "threshold", "missing-values", "c45-tree"),
    "cart": ("gini", "cart-tree", "regression-tree"),
    "pruning": ("pre-pruning", "post-pruning", "cost-complexity"),
    "ensembles": ("random-forest", "boosting"),
}


def chapter_of(kind: str) -> str:
    return next((chapter for chapter, kinds in COURSE.items() if kind in kinds), "others")
