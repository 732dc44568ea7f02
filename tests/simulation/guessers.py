"""Students who know nothing, but have the keys of other papers. Only the marker is exgen's."""

import random
from collections import Counter
from statistics import fmean

from exgen.core.text.catalogue import Catalogue
from exgen.marking.questions import mark_question
from exgen.marking.verdict import Policy
from tests import oracle
from tests.exams import data, nodes
from tests.questions.kinds.by_pruning import pictured, shown
from tests.questions.kinds.by_splits import Sheet
from tests.simulation.by_hand import COPY, WORK, answers, cut_back, grown, typed

KINDS = (
    "entropy",
    "information-gain",
    "id3-tree",
    "gain-ratio",
    "gini",
    "threshold",
    "missing-values",
    "c45-tree",
    "cart-tree",
    "regression-tree",
    "pre-pruning",
    "post-pruning",
    "cost-complexity",
    "random-forest",
    "boosting",
    "guessing-game",
    "id-trap",
    "read-tree",
    "find-the-error",
)
STRATEGIES = (
    "commonest",
    "by look",
    "constant",
    "first",
    "tree alone",
    "choices and tree",
    "copying",
    "made up",
    "likeliest, followed",
    "neighbour",
)
_ALLOWED = {"post-pruning": 0.25} | dict.fromkeys(
    ("cost-complexity", "pre-pruning", "id-trap", "read-tree", "boosting"), 0.2
)
_PRUNED = ("post-pruning", "cost-complexity")
_POLICY = Policy(Catalogue("en"))


def allowed(kind):
    """How much more than chance knowing nothing may earn."""
    return _ALLOWED.get(kind, 0.15)


def verdicts(question, written):
    texts = {box: typed(answer) for box, answer in written.items()}
    return mark_question(question.boxes, texts, _POLICY, question=question).verdicts


def chance(sheet):
    choices = (box for box in sheet["boxes"] if box["type"] == "choice")
    return sum(box["points"] / len(box["options"]) for box in choices) / sheet["points"]


def earnings(sheets, questions, strategies=STRATEGIES):
    """The mean share of the points, by strategy. Each half of the papers knows the other's keys."""
    half, shares = len(sheets) // 2, {}
    for place, (sheet, question) in enumerate(zip(sheets, questions, strict=True)):
        known = sheets[half:] if place < half else sheets[:half]
        for strategy, written in Guesser(sheet, known, random.Random(place)).scripts(strategies):
            marked = verdicts(question, written)
            points = sum(box.points * marked[box.id].credit for box in question.boxes)
            shares.setdefault(strategy, []).append(points / question.points)
    return {strategy: fmean(earned) for strategy, earned in shares.items()}


def _commonest(things):
    return Counter(things).most_common(1)[0][0]


def _arity(sheet, attribute):
    rows, attributes, _ = data(sheet)
    return len({row[attribute] for row in rows} - {"?"}) if attribute in attributes else None


def _key(box):
    """In a form that means something on another paper."""
    if box["type"] == "choice":
        return box["options"].index(box["answer"])
    return tuple(box["answer"]) if box["type"] == "rows" else round(box["answer"], 3)


def _look(sheet, box):
    """What the sheet shows of a box, besides its place."""
    if sheet["use"] in _PRUNED:
        paths = pictured(sheet)[1]
        return box["id"], tuple(len(paths[name]) for name in sorted(paths))
    arity = _arity(sheet, box.get("attribute"))
    return (box["asks"], arity) if arity and sheet["use"] != "threshold" else box["id"]


def _pruned_names(sheet):
    [tree] = (box["answer"] for box in sheet["boxes"] if box["type"] == "tree")
    inner = {path for path, node in nodes(oracle.nested(tree)) if isinstance(node, dict)}
    return tuple(name for name, path in pictured(sheet)[1].items() if path not in inner)


class Guesser:
    def __init__(self, sheet, known, rng):
        self.sheet, self.known, self.rng = sheet, known, rng
        self.boxes = sheet["boxes"]
        self.keyed = [(other, box) for other in known for box in other["boxes"]]

    def scripts(self, strategies):
        neighbour = self.rng.choice(self.known)
        numbers = [_key(box) for _, box in self.keyed if box["type"] == "number"]

        def filled(guess, *types):
            return {b["id"]: guess(b) for b in self.boxes if not types or b["type"] in types}

        def followed(guess):
            return answers(self.sheet, lambda b, own, effort: guess(b) if effort == WORK else own)

        def copied(box, own, effort):
            return own if effort == COPY else self.by_look(box)

        first = filled(self.first, "choice", "tree")
        scripts = {
            "commonest": lambda: filled(self.commonest),
            "by look": lambda: filled(self.by_look),
            "constant": lambda: first | filled(lambda box: _commonest(numbers), "number"),
            "first": lambda: first,
            "tree alone": lambda: filled(self.by_look, "tree"),
            "choices and tree": lambda: filled(self.by_look, "choice", "tree"),
            "copying": lambda: answers(self.sheet, copied) | self._true_classes(),
            "made up": lambda: followed(
                lambda box: self.commonest(box, [self.rng.choice(self.known)])
            ),
            "likeliest, followed": lambda: followed(self.by_look),
            "neighbour": lambda: filled(lambda box: self.commonest(box, [neighbour])),
        }
        return ((name, scripts[name]()) for name in strategies)

    def first(self, box):
        if box["type"] == "choice":
            return box["options"][0]
        is_given = self.sheet["use"] in _PRUNED
        return cut_back(self.sheet, ()) if is_given else self._in_order(data(self.sheet)[1])

    def commonest(self, box, among=None):
        among = among or self.known
        if box["type"] == "tree":
            if self.sheet["use"] in _PRUNED:
                return cut_back(self.sheet, _commonest(map(_pruned_names, among)))
            return self._shaped(among, lambda sheet, a: data(sheet)[1].index(a))
        keys = [_key(b) for other in among for b in other["boxes"] if b["id"] == box["id"]]
        return self._as_answer(box, _commonest(keys))

    def by_look(self, box):
        sheet, look = self.sheet, _look(self.sheet, box)
        alike = [(s, b) for s, b in self.keyed if b["asks"] == box["asks"] and _look(s, b) == look]
        if not alike:
            return self.commonest(box)
        if box["type"] == "tree":
            if sheet["use"] in _PRUNED:
                return self.commonest(box, [other for other, _ in alike])
            return self._shaped(self.known, _arity)
        if box.get("options") == data(sheet)[1]:
            wins = Counter(_arity(other, b["answer"]) for other, b in alike)
            arities = [_arity(sheet, option) for option in box["options"]]
            best = max(arities, key=lambda arity: wins[arity] / arities.count(arity))
            return box["options"][arities.index(best)]
        return self._as_answer(box, _commonest(_key(b) for _, b in alike))

    def _as_answer(self, box, key):
        if box["type"] == "choice":
            return box["options"][key % len(box["options"])]
        return list(key) if box["type"] == "rows" else key

    def _shaped(self, among, trait):
        """At each depth, the attribute with the trait that is commonest there."""
        found, depths = Counter(), []
        for other in among:
            [tree] = (box["answer"] for box in other["boxes"] if box["type"] == "tree")
            tested = list(_tested(tree))
            found.update((depth, trait(other, attribute)) for depth, attribute in tested)
            depths.append(max(tested)[0] + 1)
        left, order = list(data(self.sheet)[1]), []
        while left:
            order.append(max(left, key=lambda a: found[len(order), trait(self.sheet, a)]))
            left.remove(order[-1])
        return self._in_order(order, _commonest(depths) if "pruning" in self.sheet["use"] else None)

    def _in_order(self, attributes, depth=None):
        sheet = Sheet(self.sheet)

        def choose(rows, used):
            unused_first = sorted(attributes, key=used.__contains__)
            splits = (s for a in unused_first for s in sheet.splits(rows, a) if len(s.parts) > 1)
            return None if len(used) == depth else next(splits, None)

        return grown(sheet, choose)

    def _true_classes(self):
        boxes = [box["id"] for box in self.boxes if box["asks"] == "class"]
        rows = shown(self.sheet, "data")[-1]["table"]["rows"] if boxes else []
        return {box: row[-1] for box, row in zip(boxes, rows, strict=True)}


def _tested(node, depth=0):
    if "attribute" in node:
        yield depth, node["attribute"]
        for arm in node["branches"]:
            yield from _tested(arm["node"], depth + 1)
