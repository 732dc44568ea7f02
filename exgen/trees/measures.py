"""Impurity and split scores, as exact functions of class counts."""

from fractions import Fraction
from functools import lru_cache

from exgen.trees.exact import ZERO, Exact

Counts = tuple[int, ...]
"""How many rows each class has."""

Parts = tuple[Counts, ...]
"""The class counts of each subset of a split."""

_remembered = lru_cache(maxsize=1 << 15)


def pooled(parts: Parts) -> Counts:
    return tuple(map(sum, zip(*parts, strict=True)))


def sizes(parts: Parts) -> Counts:
    return tuple(map(sum, parts))


def is_mixed(counts: Counts) -> bool:
    return len(counts) - counts.count(0) > 1


def self_information(count: int, total: int) -> Exact:
    return Exact.logs([(1, total), (-1, count)])


def entropy(counts: Counts) -> Exact:
    return conditional_entropy((counts,))


@_remembered
def conditional_entropy(parts: Parts) -> Exact:
    # n·H(counts) = n·log n − Σ c·log c, which keeps every coefficient whole.
    terms = [(size, size) for size in sizes(parts)]
    terms += [(-count, count) for counts in parts for count in counts]
    return Exact.logs(terms, sum(sizes(parts)))


@_remembered
def gain(parts: Parts) -> Exact:
    return entropy(pooled(parts)) - conditional_entropy(parts)


def split_info(parts: Parts) -> Exact:
    return entropy(sizes(parts))


@_remembered
def gain_ratio(parts: Parts) -> Exact:
    """Zero for a split that leaves all rows together, where the quotient would be 0/0."""
    divisor = split_info(parts)
    return gain(parts) / divisor if divisor else ZERO


def gini(counts: Counts) -> Exact:
    return gini_index((counts,))


@_remembered
def gini_index(parts: Parts) -> Exact:
    total = sum(sizes(parts))
    purity = sum(
        Fraction(sum(count * count for count in counts), sum(counts) * total)
        for counts in parts
        if any(counts)
    )
    return Exact.of(1 - purity) if total else ZERO
