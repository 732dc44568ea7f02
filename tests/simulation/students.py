"""Students who work a question from its table and its wording, to three decimals.

They never see a key, a tolerance, a formula or a slip of the record. Each later box is worked out
from what the student wrote in the earlier ones.
"""

import math
from collections import Counter
from functools import cached_property

from tests import oracle
from tests.exams import data
from tests.questions.answers import printed

LOGARITHMS = {"natural-log": math.log, "log10": math.log10}
SCORES = {"gain-ratio": "gain_ratio", "gini": "gini_index"}
_SEEN = ("id", "type", "asks", "attribute", "path", "options", "label")


class Sheet:
    """What a student can see of a question."""

    def __init__(self, question):
        self.rows, self.attributes, self.target = data(question)
        self.boxes = [{key: box[key] for key in _SEEN if key in box} for box in question["boxes"]]
        self.score = SCORES.get(question["use"], "gain")
        self._parts = {"parts": question["parts"]}
        self._reaching = {}

    def reaching(self, path):
        if path not in self._reaching:
            self._reaching[path] = oracle.reaching(self.rows, path)
        return self._reaching[path]

    def counts(self, path, column=None):
        return Counter(row[column or self.target] for row in self.reaching(path))

    def number_above(self, box):
        return int(printed(self._parts, box, r"\d+")[0])

    def class_in(self, box):
        return max((name for name in self.counts(()) if name in str(box["label"])), key=len)

    @cached_property
    def numbers(self):
        return [box for box in self.boxes if box["type"] == "number"]


class Student:
    """`slip` is made throughout. `err(box, value)` gives what is written in place of a value."""

    def __init__(self, sheet, slip=None, err=None, miscounts=None):
        self.sheet, self.slip, self.err = sheet, slip, err
        self.miscounts = miscounts
        """The (attribute, value, class) of which one row is overlooked."""
        self.written, self.branch = {}, ()

    def answers(self):
        return {box["id"]: _typed(self._answer(box)) for box in self.sheet.boxes}

    def _answer(self, box):
        asks, attribute = box["asks"], box.get("attribute")
        # The record's path is the key's branch. The student goes down their own.
        path = self.branch if box.get("path") else ()
        match asks:
            case "count" | "self_information":
                key = (asks, (), self.sheet.class_in(box))
            case "max_entropy":
                key = (asks, (), self.sheet.number_above(box))
            case "most_uncertain":
                key = (asks, (), tuple(box["options"]))
            case "rows":
                key = (asks, (), self.sheet.number_above(box))
            case "entropy" | "gini":
                key = ("impurity", path, None)
            case "subset_entropy" | "subset_gini":
                key = ("impurity", tuple(box["path"].items()), None)
            case "conditional_entropy" | "gini_index":
                key = ("weighted", path, attribute)
            case "gain" if path:
                key = (asks, path, self._unused(path)[self._gains_written(path)])
            case _:
                key = (asks, path, attribute)
        value = self.value(*key)
        if self.err and box["type"] == "number":
            value = self.err(box, value)
        self.written[key] = value
        return value

    def value(self, asks, path=(), about=None):
        if (asks, path, about) in self.written:
            return self.written[asks, path, about]
        value = getattr(self, f"_{asks}")(path, about)
        return round(value, 3) if isinstance(value, float) else value

    def _gains_written(self, path):
        return sum(key[:2] == ("gain", path) for key in self.written)

    def _unused(self, path):
        return [a for a in self.sheet.attributes if a not in dict(path)]

    def _information(self, share):
        bits = round(-LOGARITHMS.get(self.slip, math.log2)(share), 3)
        return -bits if self.slip == "sign" else bits

    def _entropy_of(self, counts):
        shares = [count / sum(counts) for count in counts if count > 0]
        return sum((round(round(p, 3) * self._information(p), 3) for p in shares), 0.0)

    def _count(self, path, label):
        return self.sheet.counts(())[label]

    def _self_information(self, path, label):
        return self._information(self.value("count", (), label) / len(self.sheet.rows))

    def _max_entropy(self, path, classes):
        return self._information(1 / classes)

    def _attribute_entropy(self, path, attribute):
        return self._entropy_of(self.sheet.counts(path, attribute).values())

    _split_info = _attribute_entropy

    def _class_counts(self, path):
        if not path:
            return [self.value("count", (), label) for label in self.sheet.counts(())]
        counts = self.sheet.counts(path).items()
        return [n - (len(path) == 1 and (*path[0], label) == self.miscounts) for label, n in counts]

    def _impurity(self, path, _):
        stale = self.slip in ("stale-rows", "stale-rows/entropy") and path == self.branch
        counts = self._class_counts(() if stale else path)
        if self.sheet.score != "gini_index":
            return self._entropy_of(counts)
        if self.slip == "gini-as-error":
            return 1 - max(counts) / sum(counts)
        squares = sum(round((count / sum(counts)) ** 2, 3) for count in counts)
        return squares if self.slip == "gini-complement" else 1 - squares

    def _weighted(self, path, attribute):
        below = [(*path, (attribute, value)) for value in self.sheet.counts(path, attribute)]
        values = [self.value("impurity", subset) for subset in below]
        if self.slip in ("unweighted", "unweighted/sum"):
            return sum(values) / (len(values) if self.slip == "unweighted" else 1)
        shares = [sum(self._class_counts(s)) / len(self.sheet.reaching(path)) for s in below]
        return sum(round(share * value, 3) for share, value in zip(shares, values, strict=True))

    def _gain(self, path, attribute):
        if self.slip == "stale-rows" and path:
            return self.value("gain", (), attribute)
        after = self.value("weighted", path, attribute)
        if self.slip == "conditional-for-gain":
            return after
        gain = self.value("impurity", path) - after
        return -gain if self.slip == "sign/reversed" else gain

    def _gain_ratio(self, path, attribute):
        wrong = self.slip == "wrong-denominator"
        divisor = self.value("impurity") if wrong else self.value("split_info", path, attribute)
        return self.value("gain", path, attribute) / divisor if divisor else 0.0

    def _best_attribute(self, path, _):
        gini = self.sheet.score == "gini_index"
        pick = min if gini != (self.slip == "worst-chosen") else max
        asks = "weighted" if gini else self.sheet.score
        return pick(self._unused(path), key=lambda a: self.value(asks, path, a))

    def _most_uncertain(self, path, options):
        def entropy(option):
            return self._entropy_of([float(share) for share in option.strip("()").split(",")])

        return (min if self.slip == "worst-chosen" else max)(options, key=entropy)

    def _rows(self, path, row):
        root = self.value("best_attribute")
        self.branch = ((root, self.sheet.rows[row - 1][root]),)
        here = self.sheet.reaching(self.branch)
        return [number for number, each in enumerate(self.sheet.rows, 1) if each in here]

    def _tree(self, path, _):
        sheet, slip = self.sheet, self.slip
        counts, unused = sheet.counts(path), self._unused(path)
        if not counts:
            return sheet.counts(path[:-1]).most_common(1)[0][0]
        label = counts.most_common(1)[0][0]
        if len(counts) == 1 or all(len(sheet.counts(path, a)) == 1 for a in unused):
            return self._leaf(path, label)
        if slip == "stopped-early" and path:
            return label
        attribute = self.value("best_attribute", path)
        values = list(sheet.counts((), attribute))
        if slip == "missing-branch":
            values.remove(next(iter(sheet.counts(path, attribute))))
        return {attribute: {v: self._tree((*path, (attribute, v)), None) for v in values}}

    def _leaf(self, path, label):
        unused = self._unused(path)
        match self.slip:
            case "split-pure" if unused:
                return {unused[0]: dict.fromkeys(self.sheet.counts(path, unused[0]), label)}
            case "attribute-reused":
                return {path[0][0]: dict.fromkeys(self.sheet.counts((), path[0][0]), label)}
            case "leaf-without-class":
                return path[-1][1]
            case "minority-leaf":
                return min(self.sheet.counts(()), key=self.sheet.counts(path).__getitem__)
        return label


def _typed(value):
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return f"{value:.3f}" if isinstance(value, float) else str(value)
