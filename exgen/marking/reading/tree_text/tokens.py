"""One line of a tree as names, punctuation and keywords."""

import re
from enum import Enum, auto
from typing import NamedTuple

from exgen.marking.reading.outcome import ReadingError
from exgen.marking.reading.tree_text.bounds import (
    BOUND,
    INTERVAL,
    LEADING_BOUND,
    LEAF_NUMBER,
    MIRRORED,
)
from exgen.marking.reading.tree_text.vocabulary import LETTER, Vocabulary

_LONGEST_NAME = 200


class Kind(Enum):
    NAME = auto()
    IS = auto()
    IS_NOT = auto()
    AND = auto()
    OR = auto()
    COMMA = auto()
    STOP = auto()
    LINK = auto()
    THEN = auto()
    RETURN = auto()
    IF = auto()
    ELIF = auto()
    ELSE = auto()
    OPEN = auto()
    CLOSE = auto()


LINKS = (Kind.LINK, Kind.THEN, Kind.RETURN)
"""What follows one of these comes under what precedes it."""


class Token(NamedTuple):
    kind: Kind
    text: str


def _words(*words: str) -> str:
    return rf"(?:{'|'.join(words)})(?!['-]?{LETTER})"


_SYMBOLS = {
    "COMMENT": r"(?<!\S)(?:#|//).*",
    "FILLER": _words("split on", "end ?if") + r"|(?<=\S)\?|= *\?",
    "LEAD": r"(?:the|we|you|it is|it's|check|test|ask|look at|go to|next|always|start (?:with|at)"
    r"|branch(?: \d+:)?"
    r"|split (?:by|using)|root(?: node)? (?:is|=))(?= +[^-:=→ ])|branch ?\d*:(?= ?\w)"
    r"|根[结节]点[是为]|[再先]?(?:判断(?!为)|检查|查看|看|根据|按照?)|分支\d*:(?= ?\w)",
    "MEASURE": r",? ?(?:(?:information )?gain|entropy|gini|(?:信息)?增益) ?[=≈] ?\d*\.?\d+"
    r"|(?:进行|继续)?划分(?![属点])|时(?= ?[,:则])",
    "ELIF": _words("elif", "elsif", "else:? *if") + "|否则[:, ]*(?:如果|若)",
    "ELSE": _words("else", "otherwise") + "|否则",
    "IF": _words("if", "when") + "|如果|若|当(?=.{1,200}时)|假如",
    "THEN": _words("then") + "|那么|则",
    "RETURN": _words("return", "predict", "classif(?:y|ied) as")
    + "|返回|输出|(?:判[定断]?|预测|归)为",
    "LINK": r",(?= ?(?:(?:check|look at|split on) |再?(?:看|判断)))|-{2,}\+(?= \w)"
    r"|[-=─—]+>|(?:-{2,}|[─—]+)[→▶►▸]|[▶►▸⇨➤→⇒⟶⟹➔➜➝➞➡↦:]|-{2,}|[─—]+|(?<= )-(?= )",
    "IS_NOT": _words("is not", "not in") + "|!=|<>|≠|∉|不等于|不属于|不是|不为",
    "COMPARISON": "[<>]=?",
    "IS": _words("is in", "is", "in", "equals") + "|==?|[∈≈]|等于|属于|是|为",
    "AND": _words("and") + r"|&&?|[∧^]|并且|而且|且|和|与",
    "OR": _words("or") + r"|\|\||[∨/]|或者|或",
    "COMMA": "[,|]",
    "STOP": r"[;。]|\.(?= |$)",
    "OPEN": r"[(\[{]",
    "CLOSE": r"[)\]}]",
}
_SYMBOL = re.compile("|".join(f"(?P<{kind}>{form})" for kind, form in _SYMBOLS.items()), re.I)
_WORD = re.compile(rf"{LETTER}+(?:['.-]{LETTER}+)*|\.\.+|.")
_ENDS_HERE = re.compile(r" ?(?:$|[,;。)}\]:→]|->)")
_LOOKUP = re.compile(r"""[a-z_]\w{0,20}\[(['"][^\]]{1,80}['"])\]""", re.I)
_ASIDE = re.compile(r"[(\[{]((?:[^()\[\]{}]|(?<=[a-zA-Z])\([^()]{1,40}\)){1,80})[)\]}]")
_MEASURE = re.compile(
    r"(?:(?:info\w* )?gain(?: ?ratio)?|ig|[ghen]|ent(?:ropy)?|gini|samples|err|mse|sse"
    r"|support|confidence|coverage"
    r"|(?:信息)?增益[率比]?|(?:信息|经验)?熵|基尼(?:指数|值)?|样本数)"
    r"(?:\([^()]*\))? *[=:≈]? *[\d.]+(?:%| bits?)?",
    re.I,
)
_NOTE = re.compile(
    r"\b(?:pure|leaf|root|node|stop|mixed|impure|majority(?: vote| class)?"
    r"|(?:highest|best|largest|max)(?: (?:information )?gain(?: ratio)?)?|lowest gini)\b"
    r"|[叶根]子?[结节]点|纯(?:[结节]点)?|多数(?:表决|类)|(?:信息)?增益[率比]?最大",
    re.I,
)
_TALLY = re.compile(
    r"\bd\d+|[\d.,/+\-; ]+|\b(?:rows?|samples?|examples?|instances?|cases?|days?|all)\b"
    r"|个?(?:样本|[正反负]例)|全部?[是为]|[个行条例]",
    re.I,
)


def tokenize(line: str, vocabulary: Vocabulary) -> list[Token]:
    return _Scanner(line, vocabulary).scan()


class _Scanner:
    """Gathers all that stands between two symbols into one name, so `不好` is never `好`."""

    def __init__(self, line: str, vocabulary: Vocabulary) -> None:
        self._line = line
        self._vocabulary = vocabulary
        self._tokens: list[Token] = []
        self._phrase = ""

    def scan(self) -> list[Token]:
        place = 0
        while place < len(self._line):
            place = self._step(place)
            if len(self._phrase) > _LONGEST_NAME:
                raise ReadingError("reading.tree")
        self._end_phrase()
        return self._with_then()

    def _with_then(self) -> list[Token]:
        """In `If Wind is Weak, Yes` the last comma stands for "then"."""
        tokens, vocabulary = self._tokens, self._vocabulary
        comma, in_test = None, False
        for place, token in enumerate([*tokens, Token(Kind.STOP, "")]):
            if token.kind is Kind.STOP and in_test and comma is not None:
                words = [word.text for word in tokens[comma + 1 : place]]
                is_leaf = len(words) == 1 and (
                    vocabulary.is_class(words[0]) or not vocabulary.is_value(words[0])
                )
                if is_leaf or (len(words) == 3 and not vocabulary.is_attribute(words[0])):
                    tokens[comma] = Token(Kind.THEN, ",")
            if token.kind in (Kind.IF, Kind.ELIF, Kind.STOP, *LINKS):
                comma, in_test = None, token.kind in (Kind.IF, Kind.ELIF)
            elif token.kind is Kind.COMMA:
                comma = place
        return tokens

    def _step(self, place: int) -> int:
        line = self._line
        if line[place] == " ":
            self._phrase += " " if self._phrase else ""
            return place + 1
        lookup = _LOOKUP.match(line, place)
        if lookup and self._vocabulary.is_column(lookup[1]):
            self._add_name(lookup[1].strip("'\""))
            return lookup.end()
        name, symbol = self._vocabulary.name_at(line, place), _SYMBOL.match(line, place)
        if symbol and symbol.lastgroup == "LEAD" and self._phrase:
            symbol = None
        if self._vocabulary.table.numeric and (end := self._numbers(place, name)):
            return end
        if name and (not symbol or self._name_wins(name, symbol)):
            self._add_name(name["name"])
            return name.end()
        if (aside := _ASIDE.match(line, place)) and self._is_aside(aside):
            return aside.end()
        if symbol:
            return self._add_symbol(symbol)
        word = _WORD.match(line, place)
        assert word
        self._phrase += word[0].strip("'\"`")
        return word.end()

    def _numbers(self, place: int, name: re.Match[str] | None) -> int | None:
        """Takes a comparison, an interval or a leaf's number, unless a longer name starts here."""
        line, vocabulary = self._line, self._vocabulary
        phrase, last = self._phrase.strip(), self._tokens[-1].kind if self._tokens else None
        if not phrase and (leading := LEADING_BOUND.match(line, place)):
            column = vocabulary.name_at(line, leading.end())
            if column and vocabulary.is_numeric(column["name"]):
                self._phrase = column["name"]
                self._add(Kind.IS, " ")
                self._phrase = f"{MIRRORED[leading[2]]} {leading[1]}"
                return column.end()
        found = BOUND.match(line, place)
        if not found and not phrase and last is not Kind.CLOSE:
            found = INTERVAL.match(line, place)
            if not found and vocabulary.table.is_regression:
                found = LEAF_NUMBER.match(line, place)
        if not found or (name and name.end() >= found.end()):
            return None
        is_listed = name and BOUND.fullmatch(name["name"]) and line[name.end()] == ","
        if is_listed and not vocabulary.is_numeric(phrase):  # `>40,31..40` is two values
            return None
        if phrase and not BOUND.match(phrase):
            self._add(Kind.IS, " ")
        self._phrase += found[0]
        return found.end()

    def _name_wins(self, name: re.Match[str], symbol: re.Match[str]) -> bool:
        if symbol.lastgroup in ("COMMENT", "COMPARISON", "LEAD", "MEASURE"):
            return True
        if name.end() == symbol.end():
            return not self._phrase
        # In `有工作=否则…` the value 否 runs into 则.
        last = self._tokens[-1].kind if self._tokens and not self._phrase else None
        awaits_value = last in (Kind.IS, Kind.IS_NOT, Kind.OR)
        return name.end() > symbol.end() or (awaits_value and symbol[0].startswith("否则"))

    def _is_aside(self, aside: re.Match[str]) -> bool:
        """Such as the counts in `Yes (3.0/1.0)` and `Sunny [2+, 3-]`, or `(gain = 0.247)`."""
        vocabulary, text = self._vocabulary, aside[1]
        last = self._tokens[-1].kind if self._tokens else None
        if not self._phrase and last is not Kind.CLOSE:
            return bool(re.fullmatch(r"\d+ ?\+, ?\d+ ?-", text))
        if vocabulary.is_column(self._phrase) and all(map(vocabulary.is_value, text.split(","))):
            return False
        if vocabulary.is_column(self._phrase) and vocabulary.is_value(re.split("[-:=]", text)[0]):
            return False
        if vocabulary.is_class(self._phrase) and last in LINKS:  # `Yes {No=2, Yes=6}`
            text = re.sub(r"[:=](?= ?\d)", " ", text)
        words = _TALLY.sub(" ", _NOTE.sub(" ", _MEASURE.sub(" ", text))).split()
        if len(words) == 1 or vocabulary.is_class(text):
            # In `Overcast (4 Yes)`, with no leaf before or after, this may be the leaf.
            goes_on = re.match(" ?[-:=→]", self._line[aside.end() : aside.end() + 2])
            if not goes_on and last not in LINKS:
                return False
        is_remark = re.search(r"\d|\ball\b|全", text) or _NOTE.search(text)
        return bool(is_remark) and all(map(vocabulary.is_class, words))

    def _add_name(self, text: str) -> None:
        vocabulary = self._vocabulary
        follows_value = self._phrase.endswith(" ") and self._phrase_is_only_a_value()
        if vocabulary.is_column(self._phrase):  # `age <=30`
            self._add(Kind.IS, " ")
        elif follows_value and vocabulary.is_class(text) and not vocabulary.is_value(text):
            self._add(Kind.LINK, " ")  # `Overcast Yes`
        self._phrase += text

    def _add_symbol(self, symbol: re.Match[str]) -> int:
        kind, text = str(symbol.lastgroup), symbol[0]
        if text.startswith("=") and text[-1] in ">?" and self._name_starts(symbol.end() - 1):
            self._add(Kind.IS, "=")  # `age=>40`
            return symbol.end() - 1
        if kind == "COMPARISON":
            self._add_name(text)
        elif text == "是" and not self._phrase and _ENDS_HERE.match(self._line, symbol.end()):
            self._add_name(text)  # for a class or value such as Yes
        elif text == "=" and self._phrase_is_only_a_value():  # `Weak = Yes`
            self._add(Kind.LINK, text)
        elif kind not in ("COMMENT", "FILLER", "LEAD", "MEASURE"):
            self._add(Kind[kind], text)
        return symbol.end()

    def _name_starts(self, place: int) -> bool:
        return self._vocabulary.name_at(self._line, place) is not None

    def _phrase_is_only_a_value(self) -> bool:
        vocabulary = self._vocabulary
        return vocabulary.is_value(self._phrase) and not vocabulary.is_column(self._phrase)

    def _add(self, kind: Kind, text: str) -> None:
        self._end_phrase()
        follows_comma = self._tokens and self._tokens[-1].kind is Kind.COMMA
        if follows_comma and kind in (Kind.AND, Kind.OR, Kind.THEN):
            self._tokens.pop()
        if kind is Kind.COMMA and self._tokens and self._tokens[-1].kind is Kind.ELSE:
            kind = Kind.LINK  # `Otherwise, No`
        self._tokens.append(Token(kind, text))

    def _end_phrase(self) -> None:
        if self._phrase.strip():
            self._tokens.append(Token(Kind.NAME, self._phrase.strip()))
        self._phrase = ""


def spelled(tokens: list[Token]) -> str:
    """For quoting in a hint."""
    return " ".join(token.text for token in tokens)
