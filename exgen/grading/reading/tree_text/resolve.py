"""The one place where a written name becomes one of the table's."""

from collections.abc import Sequence

from exgen.grading.reading.names import fold, match_name, same_name
from exgen.grading.reading.outcome import ReadingError, Respelling
from exgen.grading.reading.tree_text.assemble import Rule, assemble
from exgen.grading.reading.tree_text.vocabulary import Vocabulary
from exgen.grading.reading.tree_text.written import Arm, Condition, Fork, Written, WrittenLeaf
from exgen.trees.nodes import Leaf, Node

_DEEPEST = 50

# Each of these words has its meaning only where the table does not use it as a name.
_NOTHING = ("null", "none", "nil", "empty", "?", "~", "-", "∅", "空")
_THE_OTHERS = ("other", "others", "default", "*", "其他", "其它", "其余")
_THE_CLASS = (
    "class", "label", "leaf", "result", "decision", "prediction", "output", "y",
    "类别", "类", "分类", "结果", "标签", "叶", "叶节点", "叶结点",
)  # fmt: skip


def resolve(written: Written | None, vocabulary: Vocabulary) -> tuple[Node, tuple[Respelling, ...]]:
    resolver = _Resolver(vocabulary)
    tree = resolver.node(written, depth=0)
    if tree is None or (isinstance(tree, Leaf) and tree.label not in vocabulary.table.classes):
        raise ReadingError("reading.tree")
    return tree, tuple(dict.fromkeys(resolver.respellings))


class _Resolver:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._table = vocabulary.table
        self._names = vocabulary.names
        self.respellings: list[Respelling] = []

    def node(self, written: Written | None, depth: int) -> Node | None:
        if isinstance(written, Fork):
            return self._fork(written, depth)
        return self._leaf(written, depth) if written else None

    def _fork(self, fork: Fork, depth: int) -> Node:
        if depth + max((len(arm.conditions) for arm in fork.arms), default=0) > _DEEPEST:
            raise ReadingError("reading.too-deep")
        heading = None if fork.attribute is None else self._attribute(fork.attribute)
        rules: list[Rule] = []
        otherwise: list[Node | None] = []
        for place, arm in enumerate(fork.arms):
            if self._takes_the_rest(arm):
                otherwise.append(self.node(arm.node, depth + 1))
                continue
            tests = tuple(map(self._test, arm.conditions))
            if arm.chained and rules and rules[0].attributes[0] not in dict(tests):
                # An `elif` on another attribute starts a subtree under the values left.
                otherwise.append(self._fork(Fork(fork.arms[place:]), depth + 1))
                break
            if heading not in (None, tests[0][0]):
                raise ReadingError("reading.tree.rules")
            rules.append(Rule(tests, self.node(arm.node, depth + len(tests))))
        if not rules or len(otherwise) > 1:
            raise ReadingError("reading.tree.rules")
        return assemble(rules, otherwise[0] if otherwise else None, self._table)

    def _takes_the_rest(self, arm: Arm) -> bool:
        match arm.conditions:
            case (Condition(attribute, (value,), False),) if fold(value) in _THE_OTHERS:
                known = self._table.values(self._attribute(attribute))
                return match_name(value, known) is None
        return not arm.conditions

    def _test(self, condition: Condition) -> tuple[str, tuple[str, ...]]:
        attribute = self._attribute(condition.attribute)
        values = tuple(dict.fromkeys(self._value(attribute, text) for text in condition.values))
        if condition.negated:
            values = tuple(value for value in self._table.values(attribute) if value not in values)
        if not values:
            raise ReadingError("reading.tree.rules")
        return attribute, values

    def _leaf(self, leaf: WrittenLeaf, depth: int) -> Leaf | None:
        if leaf.subject is not None and not self._is_target(leaf.subject, leaf.text):
            attribute = self._attribute(leaf.subject)
            if fold(leaf.text) not in _NOTHING:
                self._value(attribute, leaf.text)
            return Leaf(attribute)
        classes = self._table.classes
        if fold(leaf.text) not in map(fold, classes):
            if fold(leaf.text) in _NOTHING:
                return None
            strays = [name for name in self._names if name != self._table.target]
            if alike := [name for name in strays if fold(name) == fold(leaf.text)]:
                return Leaf(same_name(leaf.text, alike) or alike[0])
        if (label := self._match(leaf.text, classes)) is not None:
            return Leaf(label)
        if depth == 0 and len(leaf.text.split()) > 2:
            raise ReadingError("reading.tree")
        raise ReadingError("reading.tree.class", name=leaf.text, known=_listed(classes))

    def _is_target(self, subject: str, text: str) -> bool:
        if fold(subject) in _THE_CLASS:
            # The table may have an attribute of that name, such as a passenger's class.
            column = same_name(subject, self._table.attributes)
            return column is None or same_name(text, self._table.values(column)) is None
        return self._match(subject, self._table.columns) == self._table.target

    def _attribute(self, text: str) -> str:
        attribute = self._match(text, self._table.columns)
        if attribute is None or attribute == self._table.target:
            known = _listed(self._table.attributes)
            raise ReadingError("reading.tree.attribute", name=text, known=known)
        return attribute

    def _value(self, attribute: str, text: str) -> str:
        values = self._table.values(attribute)
        if (value := self._match(text, values)) is None:
            known = _listed(values)
            raise ReadingError("reading.tree.value", name=text, attribute=attribute, known=known)
        return value

    def _match(self, text: str, known: Sequence[str]) -> str | None:
        match = match_name(text, known, others=self._names)
        if match and match.respelling:
            self.respellings.append(match.respelling)
        return match.name if match else None


def _listed(names: Sequence[str]) -> str:
    return " / ".join(names)
