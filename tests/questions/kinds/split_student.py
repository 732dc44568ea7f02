"""A student who fills in the boxes about the root, each from what they wrote before."""

import re
from fractions import Fraction

from tests.questions.kinds.by_splits import Sheet, size, tops
from tests.questions.kinds.sitting import check_keys, keys, lost, one_line, words

_CHOICES_OF_A_SPLIT = ("best_cut", "best_grouping", "threshold")


class Student:
    def __init__(self, question, places=None, errs_in=None):
        """In the box `errs_in`, they write a wrong number or take the worst split."""
        self.sheet, self.errs_in = Sheet(question, places), errs_in
        self.written, self.taken, self.answers = {}, {}, {}
        for box in question["boxes"]:
            if box["asks"] not in ("tree", "accuracy"):
                self.answers[box["id"]] = self._answer(box)

    def _answer(self, box):
        self.box, self.label = box, words(box["label"])
        self.attribute, self.errs = box.get("attribute"), box["id"] == self.errs_in
        value = getattr(self, f"_{box['asks']}")()
        if box["type"] == "number" and box["asks"] not in _CHOICES_OF_A_SPLIT:
            slip = 1 if box["asks"] == "count" else 0.083
            value = value + slip * self.errs
            value = value if box["asks"] == "candidate_cut" else self.sheet.rounded(value)
        self.written.setdefault((box["asks"], self.attribute), []).append(value)
        return value

    def _earlier(self, asks, attribute=None):
        return self.written.get((asks, attribute), [])

    def _last(self, asks, otherwise=None):
        return (self._earlier(asks, self.attribute) or [otherwise])[-1]

    def _splits(self):
        return self.sheet.splits(self.sheet.rows, self.attribute)

    def _group(self, named):
        values = frozenset(named.strip("{}").split(", "))
        return self.sheet.split(self.sheet.rows, self.attribute, values)

    def _split(self):
        """The one that the box's label names, or else the one that the student has found best."""
        if cut := re.search(r"t_\{(\d+)\}", self.label):
            return self._splits()[int(cut[1]) - 1]
        if self.sheet.in_two and (side := re.search(r"(=|\\in) (.*)", self.label)):
            return self._group(", ".join(re.findall(r"\\text\{(.*?)\}", side[2])))
        best = self.sheet.best_splits(self.sheet.rows, self.attribute)[0]
        return self.taken.get(self.attribute, best)

    def _count(self):
        tally = self.sheet.tally(self.sheet.rows)
        return tally[max((label for label in tally if label in self.label), key=len)]

    def _entropy(self):
        counts = self._earlier("count")
        return self.sheet.impurity_of(counts) if counts else self.sheet.impurity(self.sheet.rows)

    def _subset_entropy(self):
        [(attribute, value)] = self.box["path"].items()
        rows = [row for row in self.sheet.rows if row[attribute] == value]
        self.written.setdefault(("subsets", attribute), []).append(rows)
        return self.sheet.impurity(rows)

    def _conditional_entropy(self):
        own = self._earlier("subset_entropy", self.attribute)
        own = own or self._earlier("subset_gini", self.attribute)
        return self.sheet.weighted(
            self._earlier("subsets", self.attribute) or self._split().parts, own
        )

    _gini, _subset_gini, _gini_index = _entropy, _subset_entropy, _conditional_entropy

    def _known_share(self):
        return self.sheet.share(self._split())

    def _known_entropy(self):
        return self.sheet.impurity(self.sheet.known(self._split()))

    def _known_gain(self):
        entropy = self._last("known_entropy", self._known_entropy())
        return entropy - self.sheet.weighted(self._split().parts)

    def _gain(self):
        if self._last("known_gain") is not None:
            return self._last("known_share") * self._last("known_gain")
        if self._split().unknown:
            return self.sheet.gain(self._split())
        own = self._earlier("conditional_entropy", self.attribute)
        place = len(self._earlier("gain", self.attribute))
        left = own[place] if own else self.sheet.weighted(self._split().parts)
        return self._earlier("entropy")[0] - left

    def _split_info(self):
        return self.sheet.split_info(self._split())

    def _gain_ratio(self):
        return self._last("gain") / self._last("split_info")

    def _each(self, asks, pick=min):
        return {a: pick(own) for a in self.sheet.attributes if (own := self._earlier(asks, a))}

    def _average_gain(self):
        return sum(self._each("gain").values()) / len(self._each("gain"))

    def _best_attribute(self):
        sheet = self.sheet
        if indices := self._each("gini_index"):
            return set(tops(list(indices), lambda attribute: -indices[attribute]))
        if not (gains := self._each("gain")):
            return {split.attribute for split in sheet.winners(sheet.rows)}
        passing = sheet.passing(gains, self._last("average_gain", 0)) or tops(
            list(gains), gains.get
        )
        return set(tops(passing, (self._each("gain_ratio") or gains).get))

    def _candidate_cut(self):
        return self._split().name + 1000 * self.errs

    def _choose(self, splits):
        own = self._earlier("gain", self.attribute)
        own = own or [-index for index in self._earlier("gini_index", self.attribute)]
        scores = own or [self.sheet.gain(split) for split in splits]
        places = tops(range(len(splits)), lambda p: -scores[p] if self.errs else scores[p])
        self.taken[self.attribute] = splits[places[0]]
        return {self.box["options"][place] for place in places}

    def _best_cut(self):
        return self._choose(self._splits())

    def _best_grouping(self):
        named = (option.removesuffix(" against the rest") for option in self.box["options"])
        return self._choose([self._group(group) for group in named])

    def _threshold(self):
        if self.errs:
            self.taken[self.attribute] = min(self._splits(), key=self.sheet.gain)
        elif cuts := self._earlier("candidate_cut", self.attribute):
            return cuts[int(min(self._last("best_cut"))[1:]) - 1]
        return self._split().name

    def _branch(self):
        value = self.label.partition(" branch ")[2]
        return [row for row in self.sheet.rows if row[self.attribute] == value]

    def _weight(self):
        row = self.sheet.rows[int(self.sheet.says(r"does row (\d+) go")[1]) - 1]
        assert row[self.attribute] == "?"
        return Fraction(size(self._branch()), size(self.sheet.known(self._split())))

    def _branch_weight(self):
        place = len(self._earlier("branch_weight", self.attribute))
        weight = self._earlier("weight", self.attribute)[place]
        return size(self._branch()) + weight * size(self._split().unknown)


def check_question(sitting):
    """The key is right, honest working loses nothing, and a slip costs no more than its box."""
    question = sitting.question
    check_keys(question, Student(question).answers)
    trees = {box["id"]: box["answer"] for box in question["boxes"] if box["type"] == "tree"}
    for tree in trees.values():
        sheet = Sheet(question)
        sheet.check_tree(tree, sheet.rows)
    check_marks(sitting, {box: one_line(tree) for box, tree in trees.items()})


def check_marks(sitting, others):
    question = sitting.question
    honest = Student(question, 3).answers
    # The last box of each sort stands for the others.
    slipping = list(
        {box["asks"]: box["id"] for box in question["boxes"] if box["id"] in honest}.values()
    )
    students = [Student(question, 3, box).answers for box in slipping]
    marked, *slipped = (
        sitting.mark(honest | others, *students) if students else sitting.mark(others)
    )
    assert not lost(marked), [marked[box] for box in lost(marked)]
    for box, marks in zip(slipping, slipped, strict=True):
        assert lost(marks) in ([], [box]), (box, lost(marks))


def check_drawn(papers):
    """Whatever holds for the drawn papers of any of these kinds."""
    for sitting in papers:
        check_question(sitting)
        assert 5 <= sitting.question["minutes"] <= 20
        for tree in keys(sitting.question, "tree"):
            sheet = Sheet(sitting.question)
            assert sheet.check_tree(tree, sheet.rows) == 0
    works = [sitting.question["figures"]["work"] for sitting in papers]
    assert max(works) - min(works) <= 2
