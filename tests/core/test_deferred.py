import random
from fractions import Fraction
from operator import add, mul, sub, truediv

import pytest

from exgen.core.deferred import product
from exgen.core.errors import ExgenError
from exgen.core.text.numbers import fixed


def test_deferred_arithmetic_agrees_with_fractions():
    rng = random.Random(0)
    for _ in range(40):
        plain = [Fraction(rng.randint(1, 4), rng.randint(1, 4)) for _ in range(3)]
        pairs = [(n, n) for n in plain] + [(product(n, 1), n) for n in plain]
        for _ in range(8):
            (a, x), (b, y) = rng.choice(pairs), rng.choice(pairs)
            operation = rng.choice([add, sub, mul, truediv] if y else [add, sub, mul])
            pairs.append((operation(a, b), operation(x, y)))
        for a, x in pairs:
            assert (float(a), fixed(a, 1)) == (pytest.approx(float(x), rel=1e-15), fixed(x, 1))
            assert [(a < b, a == b) for b, _ in pairs] == [(x < y, x == y) for _, y in pairs]
            assert a.as_integer_ratio() == x.as_integer_ratio()


def test_a_difference_finer_than_the_bounds_is_seen():
    third = product(Fraction(1, 3), 1)
    assert third < product(Fraction(1, 3) + Fraction(1, 10**200), 1)


def test_a_number_too_long_to_write_is_still_compared_and_rounded():
    # x → (x² + 1) / 3 doubles the digits, and tends to (3 − √5) / 2.
    x = product(Fraction(1, 2), 1)
    for _ in range(60):
        x = (x * x + 1) / 3
    assert fixed(x, 6) == "0.381966"
    assert x + 2 + x == x + x + 2 > 2
    with pytest.raises(ExgenError, match="--max-depth 10"):
        x.as_integer_ratio()
