"""How the textbooks differ, in notation and in conventions."""

from dataclasses import dataclass, field, replace
from typing import Literal

from exgen.core.rules import Branching, GainFilter, Rules
from exgen.questions.notation import Notation

BookName = Literal["default", "mitchell", "zhou", "li", "han", "tan"]
Algorithm = Literal["id3", "c45", "cart", "regression"]


@dataclass(frozen=True)
class Conventions:
    empty_branch: Literal["majority", "left-out"] = "majority"
    zero_gain: Literal["go-on", "stop"] = "go-on"
    gain_filter: GainFilter = "at-least-average"
    unknown_is_branch: bool = True
    gini_split: Branching = "multiway"
    """In a question on the Gini index alone."""
    cart_split: Branching = "any-subset"
    equal_accuracy: Literal["prune", "keep"] = "prune"
    """In post-pruning. In pre-pruning, no book splits unless accuracy rises."""
    cost: Literal["error-rate", "entropy"] = "error-rate"
    """R(T) in cost-complexity pruning: the error rate, or Σ rows·entropy over the leaves."""


@dataclass(frozen=True)
class Book:
    notation: Notation = field(default_factory=Notation)
    conventions: Conventions = field(default_factory=Conventions)

    def rules(self, algorithm: Algorithm, *, by_gain: bool = False) -> Rules:
        """`by_gain` is for C4.5's cuts and missing values with plain gain, as Zhou grows them."""
        said = self.conventions
        rules = Rules(empty_branch=said.empty_branch, zero_gain=said.zero_gain)
        if algorithm == "id3" or (algorithm == "c45" and by_gain):
            return rules
        if algorithm == "c45":
            return replace(
                rules,
                criterion="gain_ratio",
                gain_filter=said.gain_filter,
                unknown_is_branch=said.unknown_is_branch,
                whole_minority=True,
            )
        criterion: Literal["gini_index", "squared_error"]
        criterion = "gini_index" if algorithm == "cart" else "squared_error"
        return replace(rules, criterion=criterion, branching=said.cart_split)


BOOKS: dict[BookName, Book] = {
    "default": Book(),
    "mitchell": Book(
        Notation(
            data="S",
            entropy=r"\mathrm{Entropy}(<D>)",
            conditional_entropy=r"\mathrm{Entropy}(<D>\,|\,<A>)",
            split_info=r"\mathrm{SplitInformation}(<D>, <A>)",
        )
    ),
    "zhou": Book(
        Notation(
            attribute="a",
            entropy=r"\mathrm{Ent}(<D>)",
            conditional_entropy=r"\mathrm{Ent}(<D>\,|\,<A>)",
            split_info=r"\mathrm{IV}([<D>, ]<A>)",
            gain_ratio=r"\mathrm{Gain\_ratio}(<D>, <A>)",
            gini_index=r"\mathrm{Gini\_index}(<D>, <A>)",
        ),
        Conventions(gain_filter="above-average", cart_split="multiway", equal_accuracy="keep"),
    ),
    "li": Book(
        Notation(gain="g(<D>, <A>)", split_info="H_{<A>}(<D>)", gain_ratio="g_R(<D>, <A>)"),
        Conventions(
            empty_branch="left-out",
            zero_gain="stop",
            gain_filter="none",
            gini_split="one-against-rest",
            cart_split="one-against-rest",
            cost="entropy",
        ),
    ),
    "han": Book(
        Notation(
            entropy=r"\mathrm{Info}(<D>)",
            conditional_entropy=r"\mathrm{Info}_{<A>}(<D>)",
            gain=r"\mathrm{Gain}([<D>, ]<A>)",
            split_info=r"\mathrm{SplitInfo}_{<A>}(<D>)",
            gain_ratio=r"\mathrm{GainRatio}([<D>, ]<A>)",
            gini_index=r"\mathrm{Gini}_{<A>}(<D>)",
        ),
        Conventions(gini_split="any-subset"),
    ),
    "tan": Book(
        Notation(
            entropy=r"\mathrm{Entropy}(<D>)",
            conditional_entropy=r"\mathrm{Entropy}_{\mathrm{split}}([<D>, ]<A>)",
            gain=r"\Delta_{\mathrm{info}}([<D>, ]<A>)",
            split_info=r"\mathrm{SplitInfo}([<D>, ]<A>)",
            gain_ratio=r"\mathrm{GainRatio}([<D>, ]<A>)",
            gini_index=r"\mathrm{Gini}_{\mathrm{split}}([<D>, ]<A>)",
            gini_gain=r"\Delta_{\mathrm{Gini}}([<D>, ]<A>)",
            split_error=r"\mathrm{Error}_{\mathrm{split}}([<D>, ]<A>)",
        ),
        Conventions(gain_filter="none"),
    ),
}
