from fractions import Fraction

import pytest

from exgen.core.errors import ExgenError
from tests.exams import LEVELS
from tests.questions.kinds import by_squares as hand
from tests.questions.kinds.by_squares import boxes, lost, marked, on_table

USE = "boosting"
RATES = {"easy": 1, "medium": 1, "hard": Fraction(1, 2), "extreme": Fraction(3, 5)}
SMALL = "x,y 1,2 2,4 3,10 4,24"


def sample(level):
    return hand.questions(USE, difficulty=level, steps="full")


def asked_row(question):
    [box] = boxes(question, "prediction")
    return int(box.label[0].math.removeprefix("F_{2}(x_{").removesuffix("})")) - 1


def worked(
    question, rate, rounded=hand.exactly, start=None, first_cut=None, wrong=None, less=False
):
    """What a student writes in each box of `steps: full`, going on from what they wrote before.

    They may take a wrong start or first cut, or be 3/7 out in the box `wrong`. With `less`, they
    take each stump from their residuals, in place of their predictions from the targets.
    """
    xs, ys = hand.numbers(question)
    written, ids = {}, (box.id for box in question.boxes)

    def write(answer):
        box = next(ids)
        written[box] = answer + Fraction(3, 7) if box == wrong else answer
        return written[box]

    fitted = [write(start or hand.mean(ys, range(len(ys)), rounded))] * len(ys)
    residuals = [write(y - f) for y, f in zip(ys, fitted, strict=True)]
    for last in (False, True):
        if less:
            fitted = [y - r for y, r in zip(ys, residuals, strict=True)]
        errors = [write(hand.error(residuals, sides, rounded)) for _, sides in hand.cuts(xs)]
        taken = errors.index(min(errors)) if last or first_cut is None else first_cut
        write(f"t{taken + 1}")
        for side in hand.cuts(xs)[taken][1]:
            leaf = write(hand.mean(residuals, side, rounded))
            for row in side:
                fitted[row] += rounded(rate * leaf)
        residuals = [y - f for y, f in zip(ys, fitted, strict=True)]
        if last:
            write(fitted[asked_row(question)])
        else:
            residuals = list(map(write, residuals))
        write(sum(rounded(r * r) for r in residuals))
    assert len(written) == len(question.boxes)
    return written


def typed(answers):
    return {box: x if isinstance(x, str) else f"{float(x):.3f}" for box, x in answers.items()}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.sweep
def test_every_box_agrees_with_a_separate_calculation(level):
    for question in sample(level):
        keys = {box.id: box.key if box.type == "number" else box.answer for box in question.boxes}
        assert keys == worked(question, RATES[level])


@pytest.mark.parametrize("level", LEVELS)
def test_it_agrees_with_scikit_learn(level):
    ensemble = pytest.importorskip("sklearn.ensemble")
    for question in sample(level):
        xs, ys = hand.numbers(question)
        theirs = ensemble.GradientBoostingRegressor(
            n_estimators=2, max_depth=1, learning_rate=float(RATES[level])
        ).fit(xs, ys)
        losses = [box.answer for box in boxes(question, "loss")]
        assert losses == pytest.approx(theirs.train_score_ * len(ys))
        [prediction] = boxes(question, "prediction")
        assert prediction.answer == pytest.approx(theirs.predict(xs)[asked_row(question)])


@pytest.mark.parametrize("level", LEVELS)
def test_working_to_three_decimals_is_right(level):
    for question in sample(level):
        verdicts = marked(question, typed(worked(question, RATES[level], hand.three_decimals)))
        assert {verdict.status for verdict in verdicts.values()} == {"correct"}


@pytest.mark.parametrize("level", LEVELS)
def test_each_table_makes_its_point_with_the_same_work(level):
    papers = sample(level)
    assert len({(q.figures.work, *((b.asks, b.points) for b in q.boxes)) for q in papers}) == 1
    assert len({boxes(question, "best_cut")[0].answer for question in papers}) >= 3
    for question in papers:
        first, second = boxes(question, "best_cut")
        assert first.answer != second.answer
        assert not first.tied + second.tied
        target = hand.numbers(question)[1][asked_row(question)]
        assert abs(boxes(question, "prediction")[0].key - target) >= Fraction(1, 10)
        assert 5 <= question.minutes <= 20


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.sweep
def test_a_wrong_first_cut_costs_only_its_own_box(level):
    for question in sample(level):
        choice = boxes(question, "best_cut")[0]
        for other, option in enumerate(choice.options):
            own = typed(worked(question, RATES[level], first_cut=other))
            assert lost(question, own) == ([] if option == choice.answer else [choice.id])


@pytest.mark.parametrize("less", [False, True])
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.sweep
def test_a_slip_of_arithmetic_in_any_box_costs_only_that_box(level, less):
    for question in sample(level)[:2]:
        for box in (box for box in question.boxes if box.type == "number"):
            own = typed(
                worked(question, RATES[level], hand.three_decimals, wrong=box.id, less=less)
            )
            assert lost(question, own) == [box.id]


@pytest.mark.parametrize("filler", ["0", "7"])
def test_one_number_in_every_box_earns_nothing(tmp_path, filler):
    question = on_table(tmp_path, USE, SMALL, rate=0.5, steps="full")
    own = {
        box.id: filler for box in question.boxes if box.type == "number" and box.key != int(filler)
    }
    assert lost(question, own) == list(own)


def test_a_start_from_the_median_costs_only_its_own_box(tmp_path):
    question = on_table(tmp_path, USE, SMALL, rate=0.5, steps="full")
    verdicts = marked(question, typed(worked(question, Fraction(1, 2), start=Fraction(7))))
    assert [(b, v.slip) for b, v in verdicts.items() if v.credit < 1] == [("1a", "middle-for-mean")]


def test_a_residual_that_a_wrong_start_makes_zero_is_carried(tmp_path):
    question = on_table(tmp_path, USE, SMALL, rate=0.5, steps="full")
    own = typed(worked(question, Fraction(1, 2), start=Fraction(4)))
    assert own["1c"] == "0.000"
    assert lost(question, own) == ["1a"]


def test_slips_are_named(tmp_path):
    question = on_table(tmp_path, USE, SMALL, rate=0.5)
    # The mean is 10, and the first stump sets the last row apart, with leaves of −14/3 and 14.
    slips = {
        "1b": ("8", "residual-reversed"),
        "1h": ("24", "targets-fitted"),
        "1i": ("-8 + 14/3", "rate-forgotten"),
    }
    for box, (given, slip) in slips.items():
        assert marked(question, {box: given})[box].slip == slip


def test_the_sheet_states_the_rate():
    [question] = hand.questions(USE, 1, rate=0.1, steps="answer")
    assert r"\\eta = 0.1" in str(question.prompt)
    assert [box.asks for box in question.boxes] == ["prediction", "loss"]


def test_a_tie_is_warned_of_and_settled_on_the_sheet(tmp_path):
    with pytest.warns(match="tie at round 1: t1, t2"):
        question = on_table(tmp_path, USE, "x,y 1,1 2,2 3,3", steps="answer")
    assert "take the first" in str(question.parts)


def test_a_table_that_one_stump_fits_is_refused(tmp_path):
    with pytest.raises(ExgenError, match="fits the table exactly"):
        on_table(tmp_path, USE, "x,y 1,1 2,1 3,5 4,5")
