"""Forms that do not nest as the grammar does, each rewritten as one that does.

They are programs' printouts, lists of edges, drawings, and brackets or cases that leave something
to their order. Each function returns None for a text that is not of its form.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from exgen.marking.reading.arithmetic import GROUPED, NUMBER
from exgen.marking.reading.names import fold, same_name
from exgen.marking.reading.outcome import ReadingError, check_length
from exgen.marking.reading.tree_text.vocabulary import Vocabulary

_DEEPEST = 50
_LONGEST = 40_000
_LONGEST_ROW = 400


@dataclass(frozen=True)
class Nested:
    text: str
    is_assumed: bool = False
    """Which branch is which was taken from their order, and no custom fixes that order."""


def nested(text: str, vocabulary: Vocabulary) -> Iterator[Nested]:
    """The text as the grammar takes it; and then, should that fail, as a drawing."""
    text = _printed_part(text)
    node = _graphviz(text) or _mermaid(text) or _matlab(text)
    node = node or _in_order(text.strip().rstrip(".;。"), vocabulary, 0) or _lists(text, vocabulary)
    if node:
        yield _spelled(node, vocabulary)
        return
    rules = _cases(text, vocabulary) or _table_of_rules(text, vocabulary)
    yield Nested(vocabulary.without_one_hot(rules or text))
    if node := _drawing(text):
        yield _spelled(node, vocabulary)


@dataclass(eq=False)
class _Node:
    text: str
    edges: list[tuple[str, "_Node"]] = field(default_factory=list)
    """Each with its label, which may be empty."""
    is_assumed: bool = False


def _spelled(root: _Node, vocabulary: Vocabulary) -> Nested:
    """On one line. A node that several edges lead to is written out under each."""
    assumed = []

    def spell(node: _Node, depth: int) -> str:
        if depth > 2 * _DEEPEST:
            raise ReadingError("reading.too-deep")
        assumed.append(node.is_assumed)
        branches = ""
        for label, below in node.edges:
            branches += ", " * bool(branches) + f"{label}: " * bool(label) + spell(below, depth + 1)
            check_length(branches, _LONGEST)
        if len(node.edges) == 1 and not node.edges[0][0]:
            return f"{node.text}: {branches}"
        return f"{node.text}({branches})" if branches else node.text

    text = spell(root, 0)
    return Nested(vocabulary.without_one_hot(text), any(assumed))


# Printouts of one branch a line

_TITLE = re.compile(
    r"id3|j48 (?:un)?pruned tree|reptree|randomtree|(?:cart|best-first) decision tree"
    r"|(?:decision ?tree\w+model\b.*nodes.*)",
    re.I,
)
_FOOTER = re.compile(
    r"number of (?:lea(?:ves|f nodes)|inner nodes)|size of the tree|time taken to|=== \w"
    r"|evaluation on training",
    re.I,
)
_SCIKIT_WEIGHTS = re.compile(r"weights: \[[\d., ]+\] (?=class:)")
_RPART_ROOT = re.compile(r"^ *1\) root \d", re.M)
_RPART_SHARES = re.compile(r" ?\([-\d.e ]+\)(?= ?\*?$)")
_RPART_NODE = re.compile(r"(\d{1,15})\) (.+) \d+ [-+\d.e]+ ([^*]+?)( ?\*)?")
_PARTY_NODE = re.compile(r"^((?:\|   )*)\[\d+\] ", re.M)


def _printed_part(text: str) -> str:
    """What Weka, scikit-learn, Spark and R's rpart, tree, partykit and C5.0 say of the tree."""
    rows = _SCIKIT_WEIGHTS.sub("", text).split("\n")
    texts = [" ".join(row.split()) for row in rows]
    if _RPART_ROOT.search(text):
        return "\n".join(_rpart(texts))
    is_c50 = any(row.startswith((":...", "C5.0 [Release")) for row in texts)
    starts = (
        place
        for place, row in enumerate(texts[:-1], start=1)
        if (len(row) < _LONGEST_ROW and _TITLE.fullmatch(row))
        or row == "[1] root"
        or (is_c50 and row.lower() == "decision tree:")
    )
    start = next(starts, 0)
    end = next((n for n in range(start, len(rows)) if _FOOTER.match(texts[n])), len(rows))
    text = "\n".join(row for row in rows[start:end] if not re.fullmatch(" *={3,}", row))
    if is_c50:
        text = re.sub(r"(?m)^[ :]*:(?:\.\.\.)?", lambda lead: " " * len(lead[0]), text)
    return _PARTY_NODE.sub(r"\1", text) if "[1] root" in texts else text


def _rpart(rows: list[str]) -> Iterator[str]:
    """Node n has the nodes 2n and 2n + 1 below it, and a star marks a leaf."""
    numbered = [row for row in rows if re.match(r"\d+\) ", row)]
    for row in numbered:
        node = len(row) < _LONGEST_ROW and _RPART_NODE.fullmatch(_RPART_SHARES.sub("", row))
        if not node:
            raise ReadingError("reading.tree.condition", text=row)
        number, test, label, is_leaf = node.groups()
        if number != "1":
            test = " " * int(number).bit_length() + test.replace(": ", " = ", 1)
            yield f"{test}: {label}" if is_leaf else test
        elif is_leaf:
            yield label


# Lists of edges

_ID = r"""(?:"(?:[^"\\]|\\.)*+"|[\w.]++)"""
_HTML = r"<(?:[<>]=|[^<>]|<[^<>]*+>)*+>"
_DOT_GRAPH = re.compile(rf"\s*(?:strict )?(?:di)?graph(?: {_ID})?\s*\{{(.*)\}}\s*", re.S | re.I)
_DOT_STATEMENT = re.compile(
    rf"//.*|#.*|/\*[^*]*\*/|\{{ ?rank[^{{}}]*\}}|\w+ ?= ?{_ID}|[;\s]+"
    rf"""|(?P<ids>{_ID}(?: *-[->] *{_ID})*)\s*(?P<fields>\[(?:{_ID}|{_HTML}|[^\]"<])*+\])?"""
)
_DOT_LABEL = re.compile(rf"\b(?:head|tail|x)?label ?= ?({_ID}|{_HTML})")
_MERMAID_HEAD = re.compile(r"\s*(?:(?:graph|flowchart)(?: +(?:t[db]|lr|rl|bt))?\b|@startuml)", re.I)
_MERMAID_STYLE = re.compile(r"%%|@enduml|(?:style|classDef|class|linkStyle|direction) ")
_MERMAID_NODE = re.compile(
    r""" *(\w+(?:-\w+)*)"""
    r"""(?: ?[\[({]+(?:"([^"]*)"|((?:[^\[\](){}]|\([^()]*\))*+))[\])}]+)?(?::::\w+)? *"""
)
_MERMAID_EDGE = re.compile(
    r"(?:-{2,}>|-{3,}|={2,}>|-\.+->|->)(?: ?\|([^|]*)\|)?|(?:--|==|-\.)(.+?)(?:-{2,}>|={2,}>|\.->)"
)
_LABELLED_EDGE = re.compile(r" *\w+ ?(?:--[^->][^-]*-->|--> ?\|[^|]+\|) ?\w+")
_FIGURE = re.compile(
    r"(?:gini|entropy|log_loss|samples|(?:friedman_)?mse|(?:squared|absolute)_error|gain) ?= ?\d"
    r"|value = \[|node #?\d|\[?\d[\d., ]*\]$",
    re.I,
)
_MATLAB_NODE = re.compile(
    r" *(\d+) +(?:if (.+?) then node (\d+) elseif (.+?) then node (\d+) else .+"
    r"|(?:class|fit) = (.+))"
)


class _Graph:
    def __init__(self) -> None:
        self._nodes: dict[str, _Node] = {}

    def node(self, name: str, label: str | None = None) -> _Node:
        node = self._nodes.setdefault(name, _Node(name))
        if label is not None:
            if node.text not in (name, label):  # two nodes under one name
                raise ReadingError("reading.tree.loop")
            node.text = label
        return node

    def root(self) -> _Node:
        """The one node from which all are reached, by no loop."""
        ways_in = dict.fromkeys(self._nodes.values(), 0)
        for node in ways_in:
            for _, below in node.edges:
                ways_in[below] += 1
        roots = [node for node, count in ways_in.items() if not count]
        reached = roots[:1]
        for node in reached:
            for _, below in node.edges:
                ways_in[below] -= 1
                reached += [] if ways_in[below] else [below]
        if not roots or len(reached) < len(ways_in):
            raise ReadingError("reading.tree.loop")
        for node in reversed(reached):
            _tidy(node)
        return roots[0]


def _tidy(node: _Node) -> None:
    """Keeps a label's test or class, without its figures, and names a test's two edges."""
    is_scikit = "samples = " in node.text
    parts = [part.strip() for part in re.split(r"\\n|\n|<br ?/?>", node.text)]
    if len(parts) > 1:
        parts = [part for part in parts if part[:1].isdigit() or not _FIGURE.match(part)]
        if is_scikit:
            parts = parts[:1] if node.edges else parts[-1:]
    node.text = " ".join(parts)
    labels = [label for label, _ in node.edges]
    are_values = any(len(below.edges) == 1 for _, below in node.edges)
    if labels == ["", ""] and re.search("[<>=]", node.text) and not are_values:
        node.edges = [("yes", node.edges[0][1]), ("no", node.edges[1][1])]
        node.is_assumed = not is_scikit


def _graphviz(text: str) -> _Node | None:
    if not (whole := _DOT_GRAPH.fullmatch(text)):
        return None
    graph, body, place = _Graph(), whole[1], 0
    while place < len(body):
        if not (statement := _DOT_STATEMENT.match(body, place)):
            raise ReadingError("reading.tree.condition", text=body[place:])
        place = statement.end()
        names = [name.strip('"') for name in re.findall(_ID, statement["ids"] or "")]
        found = _DOT_LABEL.search(statement["fields"] or "")
        label = found and (found[1][1:-1] if found[1][0] in '"<' else found[1])
        if len(names) == 1 and names[0] not in ("graph", "node", "edge"):
            graph.node(names[0], label)
        for above, below in pairwise(names):
            graph.node(above).edges.append(((label or "").strip(), graph.node(below)))
    return graph.root()


def _mermaid(text: str) -> _Node | None:
    """Also PlantUML's `A --> B : label`, and labelled arrows with no heading."""
    head = _MERMAID_HEAD.match(text)
    rows = [row.strip() for row in re.split("[\n;]", text[head.end() if head else 0 :])]
    rows = [row for row in rows if row and not _MERMAID_STYLE.match(row)]
    if not rows or any(len(row) > _LONGEST_ROW for row in rows):
        return None
    if not (head or all(map(_LABELLED_EDGE.fullmatch, rows))):
        return None
    graph = _Graph()
    for row in rows:
        above, label, place = None, "", 0
        while found := _MERMAID_NODE.match(row, place):
            node, place = graph.node(found[1], found[2] or found[3]), found.end()
            if above and not label and row.startswith(":", place):
                label, place = row[place + 1 :], len(row)
            if above:
                above.edges.append((label.strip('" '), node))
            if not (edge := _MERMAID_EDGE.match(row, place)):
                break
            above, label, place = node, edge[1] or edge[2] or "", edge.end()
        if not found or place < len(row):
            raise ReadingError("reading.tree.condition", text=row)
    return graph.root()


def _matlab(text: str) -> _Node | None:
    rows = [row for row in text.split("\n") if row and not row.startswith("Decision tree for ")]
    if " then node " not in text or any(len(row) > _LONGEST_ROW for row in rows):
        return None
    graph = _Graph()
    for row in rows:
        if not (found := _MATLAB_NODE.fullmatch(row)):
            return None
        name, test, first, other_test, second, leaf = found.groups()
        node = graph.node(name, leaf or "")
        if not leaf:
            for label, below in ((test, first), (other_test, second)):
                listed = re.sub(r"\{.*\}", lambda values: values[0].replace(" ", ", "), label)
                node.edges.append((listed, graph.node(below)))
    return graph.root()


# Brackets with no arrows or colons

_CHOOSERS = ("if", "iif", "ifelse", "ifthenelse")
_LINK = re.compile(r"[:→]|[-=]>|\b(?:then|return)\b|那么|(?<![否规原])则", re.I)


def _in_order(text: str, vocabulary: Vocabulary, depth: int) -> _Node | None:
    """`A(B(F, T), F)`, `x < 1(3, 5)` or `IF(x < 1, 3, 5)`: "yes" or the first value comes first."""
    if depth and vocabulary.is_leaf(text):
        return _Node(text)
    if depth > _DEEPEST or not text.endswith((")", "]")):
        return None
    head, parts = _head_and_parts(text)
    if fold(head.lstrip("=")) in _CHOOSERS and len(parts) == 3:
        head, *parts = parts
    table, head = vocabulary.table, head.rstrip("? ")
    labels: Sequence[str] = ("yes", "no")
    is_assumed = False
    if attribute := same_name(head, table.attributes):
        pair = vocabulary.yes_and_no(attribute)
        is_assumed = not pair or pair[0].isdigit()
        labels = pair if pair and not is_assumed else table.values(attribute)
    elif _LINK.search(head) or not re.search("[<>=∈]| in ", head):
        return None
    if len(parts) != len(labels) or len(parts) < 2:
        return None
    edges = []
    for label, part in zip(labels, parts, strict=True):
        if not (below := _in_order(part, vocabulary, depth + 1)):
            return None
        edges.append((label, below))
    return _Node(head if attribute else f"{head}?", edges, is_assumed)


def _head_and_parts(text: str) -> tuple[str, list[str]]:
    """What stands before the last pair of brackets, and what the commas part within it."""
    is_spaced = ", " in text
    depth, end = 0, len(text) - 1
    parts = []
    for place in reversed(range(len(text))):
        character = text[place]
        depth += (character in ")]}") - (character in "([{")
        is_comma = is_spaced and character == ","
        in_number = is_comma and re.fullmatch(r"\d,\d", text[place - 1 : place + 2])
        if depth == 0 or (depth == 1 and character in ",;" and not in_number):
            parts.append(" ".join(text[place + 1 : end].split()))
            end = place
        if depth == 0:
            return " ".join(text[:place].split()), parts[::-1]
    return text, []


def _lists(text: str, vocabulary: Vocabulary) -> _Node | None:
    """`(Wind (Weak Yes) (Strong No))`, as in Lisp, in nested lists or in LaTeX's forest."""
    text = text.strip().lstrip("'")
    if not text.startswith(("(", "[")) or _LINK.search(text):
        return None
    top = _Node("")
    opened = [top]
    for piece in re.split(r"([()\[\]])", text):
        words = " ".join(piece.split()).strip(",. ")
        if piece in ("(", "["):
            opened.append(_Node(""))
        elif piece in (")", "]") and len(opened) > 1:
            node = opened.pop()
            if not node.edges and node.text:
                node = _branch_and_leaf(node.text, vocabulary)
            opened[-1].edges += [("", node)] if node.text else node.edges
        elif words and (opened[-1].text or opened[-1].edges or len(opened) == 1):
            return None
        elif words:
            opened[-1].text = words
    is_one_tree = len(opened) == len(top.edges) == 1 and top.edges[0][1].edges
    return top.edges[0][1] if is_one_tree else None


def _branch_and_leaf(text: str, vocabulary: Vocabulary) -> _Node:
    if len(text) < _LONGEST_ROW and not vocabulary.is_leaf(text):
        for gap in re.finditer(r" \. |, ?| ", text):
            if vocabulary.is_leaf(text[gap.end() :]):
                return _Node(text[: gap.start()], [("", _Node(text[gap.end() :]))])
    return _Node(text)


# One case or rule a line

_FUNCTION = re.compile(r"(?:^|(?<=\s))[^\W\d]{1,20}\u0302?(?: ?\( ?\w{1,40} ?\))? ?= ?(?=[{⎧⎨⎩\n])")
_BETWEEN_CASES = re.compile(
    r"\\\\|[\n;]|, (?=[-\w.]{1,20},? (?:if|for|when|otherwise|else)\b)|(?<=\)), (?=[-\d.]+ ?\()",
    re.I,
)
_CASE = re.compile(
    rf"(?:[^\W\d]{{1,20}}(?: ?\(\w+\))? ?= ?)?"
    rf"(?:(?P<number>-?(?:{GROUPED}(?:\.\d+)?(?=,? )|{NUMBER}(?:/\d+|,\d+(?=,? ))?))"
    r"(?:[ ,&]+|(?=\())"
    r"(?:(?:if|for|when) |当|若|如果)?|(?P<word>.+?)[ ,&]+(?:(?:if|when) |(?=otherwise$)))"
    r"(?P<test>[-(\w].*?)时?",
    re.I,
)
_OTHERWISE = re.compile("otherwise|else(?:where)?|其[他它余](?:情况)?|否则", re.I)


def _cases(text: str, vocabulary: Vocabulary) -> str | None:
    """A piecewise function, where each value comes before its test: `4.72, x <= 3.5`."""
    pieces = _BETWEEN_CASES.split(re.sub("[⎧⎨⎩⎪]", " ", _FUNCTION.sub("", text, count=1)))
    attributes = vocabulary.table.attributes
    cases = []
    for piece in filter(None, (" ".join(piece.split()).strip("{},.。 ") for piece in pieces)):
        case = _CASE.fullmatch(piece) if len(piece) < _LONGEST_ROW else None
        if not case or not vocabulary.is_leaf(leaf := case["number"] or case["word"]):
            return None
        test = case["test"]
        if len(attributes) == 1:
            test = re.sub(r"\bx\b", lambda _: attributes[0], test)
        named = {fold(name[0]) for name in vocabulary.names_in(test)}
        named &= set(map(fold, attributes))
        if _LINK.search(test) or not (named or _OTHERWISE.fullmatch(test)):
            return None
        cases.append((test, leaf, named))
    if len(cases) < 2:
        return None
    # On one attribute, a case holds where those before it do not.
    later = "elif" if len(set().union(*(named for _, _, named in cases))) == 1 else "if"
    return "\n".join(
        f"{later if place else 'if'} {test} then {leaf}" if named else f"else {leaf}"
        for place, (test, leaf, named) in enumerate(cases)
    )


def _table_of_rules(text: str, vocabulary: Vocabulary) -> str | None:
    """A Markdown table with a rule in each row, and its class in the last column."""
    rows = [row.strip() for row in text.split("\n") if row.strip(" |:-")]
    cells = [
        [cell.strip() for cell in row.removeprefix("|").removesuffix("|").split("|")]
        for row in rows
    ]
    if len(cells) < 3 or len(cells[0]) < 2 or any(len(row) != len(cells[0]) for row in cells):
        return None
    *columns, target = cells[0]
    if not all(map(vocabulary.is_column, columns)):
        return None
    rules = []
    for *values, leaf in cells[1:]:
        tests = [
            f"{column} {'' if value[0] in '<>' else '= '}{value}"
            for column, value in zip(columns, values, strict=True)
            if vocabulary.is_value(value) or fold(value) not in ("", "-", "—", "*", "any", "任意")
        ]
        rules.append(f"if {' and '.join(tests)} then {target} = {leaf}")
    return "\n".join(rules)


# Drawings that grow from left to right

_JUNCTION = re.compile(r"[┬┼┤├└┌╰╭+|`\\/]")
_LINE = re.compile(r"((?:[-─—]*+[┬┼┤├└┌╰╭][-─—]*|(?:[-─—]*+[+|]|[`\\/])[-─—]+|[-─—]{2,}|─)[>▶►→]?)")
_MOST_ASKEW = 3


@dataclass
class _Fork:
    """Where branches leave a node. Those drawn above the node come before it is known."""

    columns: range
    branches: list[tuple[str, _Node]]
    has_parent: bool

    def distance(self, column: int) -> int:
        return max(self.columns.start - column, column - self.columns[-1], 0)


def _drawing(text: str) -> _Node | None:
    roots: list[_Node] = []
    forks: list[_Fork] = []
    for row in text.split("\n"):
        if len(row) > _LONGEST_ROW:
            return None
        first, *pieces = _LINE.split(row)
        node = _Node(first.strip(" |│")) if first.strip(" |│") else None
        roots += [node] if node else []
        column = _width(first)
        for line, words in zip(pieces[::2], pieces[1::2], strict=True):
            junction = _JUNCTION.search(line)
            start = column + (junction.start() if junction else 0)
            columns = range(start, start + (1 if junction or not node else len(line)))
            opens = bool(junction and junction[0] in "┌╭/")
            if not (fork := _fork_at(forks, columns, node, opens)):
                return None
            node = _Node(words.strip(" |│")) if words.strip(" |│") else None
            fork.branches += [("", node)] if node else []
            column += _width(line + words)
    return roots[0] if len(roots) == 1 and all(fork.has_parent for fork in forks) else None


def _fork_at(forks: list[_Fork], columns: range, parent: _Node | None, opens: bool) -> _Fork | None:
    """The fork that a line belongs to, new or not. None, if it is as near to one as to another."""
    column = columns.start
    near = [
        fork
        for fork in forks
        if fork.distance(column) <= _MOST_ASKEW and not opens and not (parent and fork.has_parent)
    ]
    near.sort(key=lambda fork: fork.distance(column))
    if len(near) > 1 and near[0].distance(column) == near[1].distance(column):
        return None
    fork = near[0] if near else _Fork(columns, [], has_parent=False)
    # A new branch ends all that hung from the one above it.
    forks[:] = [
        f for f in forks if f is not fork and (f.columns.start < column or not f.has_parent)
    ]
    forks.append(fork)
    if parent:
        parent.edges, fork.has_parent = fork.branches, True
    return fork


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(character) == "W") for character in text)
