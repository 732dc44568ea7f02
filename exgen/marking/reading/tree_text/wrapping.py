"""Taking off what is wrapped around a tree: markup, a language's syntax, and captions."""

import html
import re
from collections.abc import Sequence

from exgen.marking.reading.characters import plain
from exgen.marking.reading.outcome import check_length
from exgen.marking.reading.tree_text.vocabulary import Vocabulary

_LONGEST_NORMALISED = 40_000

_ESCAPES = re.compile(r"\\u(?![dD][89a-fA-F])([0-9a-fA-F]{4})")
_ENTITY = re.compile(r"&(?:[lg][te]|amp|quot|nbsp|rarr|#\d\d?\d?);")
_STRING = r"""(?:'[^'\n]{0,80}'|"[^"\n]{0,80}")"""
_LITERAL = rf"(?:{_STRING}|[-+\w.]{{1,40}})"

_Rewrites = Sequence[tuple[re.Pattern[str], str]]


def _rewrites(*pairs: tuple[str, str]) -> _Rewrites:
    return [(re.compile(pattern, re.I | re.M), replacement) for pattern, replacement in pairs]


_MARKDOWN = _rewrites(
    (r"^ *```\w*$", ""),
    (r"`([^`\n]{1,200})`(?!-)", r"\1"),
    (r"\*\*([^*\n]{1,200})\*\*", r"\1"),
    (r"(?<![\w*])\*([\w<>][^*\n]{0,200})(?<! )\*", r"\1"),
)
_LATEX = _rewrites(
    (r"\\(?:text(?:bf|it|rm)?|math(?:bf|rm)|hat|bar) ?\{([^{}]{0,200})\}", r"\1"),
    (r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"\1/\2"),
    (
        r"\\(?:begin|end)\{(?:d?cases|array|aligned|forest)\}(?:\{[lcr]+\})?|\\left\\\{|\\right\.",
        "",
    ),
    (r"\\le(?:q|qslant)?(?![a-z])", "<="),
    (r"\\ge(?:q|qslant)?(?![a-z])", ">="),
    (r"\\lt\b", "<"),
    (r"\\gt\b", ">"),
    (r"\\neq?\b", "!="),
    (r"\\(?:wedge|land)\b", "∧"),
    (r"\\(?:to|rightarrow|implies)\b", "→"),
    (r"\\(?:q?quad\b|[\[\],;])|\\Tree\b", " "),
)
_PROGRAMS = _rewrites(
    # Values, as Python prints them
    (rf"\b(?:(?:np|numpy)\.\w+|(?<![\w.])leaf(?=\(['\"]))\(({_LITERAL})\)", r"\1"),
    (r"\b(?:np|numpy)\.(true|false)_", r"\1"),
    (rf"\b[ub]({_STRING})(?=[:,}}])", r"\1"),
    (r"\b(?:defaultdict\(<[^<>\n]{1,80}(?:<lambda>[^<>\n]{1,40})?>, |ordereddict\()", "("),
    (rf"(?:\b(?:tree|decision)?node)?([(\[]{_STRING}), ?(?=\{{[^{{}}]{{1,80}}:)", r"\1: "),
    (r"^(?:out ?\[\d+\]:|(?:public )?class \w+(?= ?\{))", ""),
    # The heads of functions
    (r"^ *(?:(?:public|private|static|function|func|const|string|char|int|bool|boolean|double|void)"
     r"\*? +){1,4}\*?\w+ ?\([^()\n]*\)(?:[ :]+\w+)? *(?=\{|$)", ""),
    (r"^\w+ ?(?:<-|=) ?function ?\([^()\n]*\)|^ *def \w+\([^()\n]*\)(?: ?-> ?\w+)?:$", ""),
    # Tests
    (r"\bstrcmp\(([\w.]{1,80}), ?(\"[^\"\n]*\")\) ?([=!])= ?0", r"\1 \3= \2"),
    (rf"\b[a-z_]\w{{0,20}}\.get\(({_STRING})\)", r"\1"),
    (r"\b[a-z_]\w{0,20}\.get(\w{1,40})\(\)", r"\1"),
    (r"([=!])==(?= ?['\"\w])(?<!====)(?<!^===)", r"\1="),
    (r" %in% c(?=\()", " in "),
    (r"(?<=\w) <- ", " = "),
    (r"\\n(?=\"\))", ""),
    # Leaves and branches
    (rf"(?<=\) )(\w{{1,40}} = {_STRING};)", r"return \1"),
    (r"(叶子?[结节]点|内部[结节]点|根[结节]点|\bleaf) ?\(([^():,\d\n]{1,40})\)$", r"\1: \2"),
    (r",(?:为|是|得到)?叶子?[结节]点,|,(?=类别?(?:标记)?为)", ": "),
    (r"\b(?:system\.out\.|console\.|fmt\.)?"
     r"(?:print(?:ln|f)?|writeline|puts|disp|(?<=\.)log) ?(?=[(\"'])",
     "return "),
    (rf"\b(?:std::)?cout ?<< ?({_STRING})(?: ?<< ?(?:std::)?endl)?", r"return \1"),
    (rf"\breturn ({_LITERAL}) if ([^\n]{{1,200}}?) else ({_LITERAL})$",
     r"{if \2: \1; else: \3}"),
    (rf"\breturn ([^\n?;]{{1,200}}) \? ({_LITERAL}) : ({_LITERAL});?", r"{if \1: \2; else: \3}"),
    (r"\bswitch ?(?=\()|(?<![^\s])match (?=[^\n:]{1,80}:\n *case )|\bbreak;", ""),
    (r"\bcase _:", "else:"),
    (rf"\bcase ({_LITERAL}):\s{{1,80}}(?=case )", r"\1, "),
    (rf"\bcase (?={_LITERAL} ?(?:[:,|]|->))", ""),
    (r"^( *)else (?=\(feature )", r"\1if "),  # Spark
)  # fmt: skip
_EQUALS = re.compile(
    rf"(?<![\w.])(!?)({_STRING}|[\w.]{{1,80}}?)\.equals(?:ignorecase)?\(({_LITERAL})\)", re.I
)
_OWNER = re.compile(r"\b[a-z_]\w{0,20}[.$](?=\w)", re.I)
"""The `row.` of `row.outlook`, or the `Outlook.` of `Outlook.SUNNY`."""
_SQL_CASE = re.compile(r"\bcase(?=\s+when\b)", re.I)

_ABOUT_THE_TREE = re.compile(
    r"tree|\b(?:rules|answer|solution|result|output|model|id3|c4\.5|cart|leaves|nodes|depth|root"
    r"|accuracy|gains?|entropy|gini|pure|training|classifie[sd]|used|needed|question|q\d+"
    r"|(?:best|selected) (?:feature|attribute|split)|process finished|python3?)\b"
    r"|树|规则|答案|^[答解]\b|结果|如下|深度|准确率|精度|增益|熵|基尼|根[结节]点|[结节]点[数个均都]",
    re.I,
)
_DOUBT = re.compile(
    r"\b(?:or|but|unless|except|maybe|perhaps|instead|actually|swap\w*|revers\w*|flip\w*|opposite"
    r"|wrong|incorrect|mistake|ignore|should|else|otherwise|if|then|not(?! used| needed)|before"
    r"|replace\w*|change\w*|remove\w*|prune|other)\b|n't|->|[→?]"
    r"|除非|[但或错反改换若则]|也许|可能|应该|忽略|如果|不[是对]|剪[掉去]",
    re.I,
)
_EXPLAINS = re.compile(
    r"\b(?:has|because|since|so|chosen|used|needed|best|selected)\b"
    r"|因为|所以|因此|作为|最[大小]|:.*\d\.\d.*,",
    re.I,
)
_WORKING = re.compile(
    r"(?:(?:info\w* )?gain\w*|ig|g|h|e|ent(?:ropy)?|gini|(?:信息)?增益)"
    r" ?\([^()]*\) ?[=≈][^:→>]*\d[.;。]?",
    re.I,
)
_LEAD_IN = re.compile(r"([^\n:=({\[]{1,80})(?::| is (?=[{\w]+[('\"])|=)")
_COMMON_WORDS = ("是", "为", "no", "a", "i")


def unwrapped(text: str, vocabulary: Vocabulary) -> str:
    """Plain characters, with Markdown, LaTeX and the syntax of programs in the tree's own words."""
    text = _ESCAPES.sub(lambda escape: chr(int(escape[1], 16)), text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = re.sub("(?m)^([ \u3000]*)([①-⑳])", r"\1(\2)", text)
    text = re.sub("[;；。] ?([①-⑳])", r"\n(\1)", text)
    text = plain(text.replace("\u3000", "  "))
    text = "\n".join(row.expandtabs(4).rstrip() for row in text.splitlines())
    check_length(text, _LONGEST_NORMALISED)
    in_names = set("".join(vocabulary.names))
    for marks, rewrites in (("*`", _MARKDOWN), ("\\", _LATEX)):
        if in_names.isdisjoint(marks) and any(mark in text for mark in marks):
            text = _rewritten(text, rewrites, vocabulary)
    text = _rewritten(text, _PROGRAMS, vocabulary)
    text = _EQUALS.sub(lambda call: _equality(call, vocabulary), text)
    text = _OWNER.sub(lambda owner: "" if _is_owner(owner, vocabulary) else owner[0], text)
    if _SQL_CASE.search(text):
        text = re.sub(r"(?i)\bend\b(?: as \w+)?", "}", _SQL_CASE.sub("{", text))
    return text if "$" in in_names else text.replace("$", "")


def _rewritten(text: str, rewrites: _Rewrites, vocabulary: Vocabulary) -> str:
    for pattern, replacement in rewrites:

        def rewrite(found: re.Match[str], replacement: str = replacement) -> str:
            name = vocabulary.name_at(found.string, found.start())
            is_name = name and len(name[0]) >= len(found[0].strip(" ;"))
            return found[0] if is_name else found.expand(replacement)

        text = pattern.sub(rewrite, text)
    return text


def _equality(call: re.Match[str], vocabulary: Vocabulary) -> str:
    negated, left, right = call.groups()
    if not vocabulary.is_column(left.rpartition(".")[2]):  # `"Sunny".equals(outlook)`
        left, right = right, left
    return f"{left} {'!=' if negated else '=='} {right}"


def _is_owner(owner: re.Match[str], vocabulary: Vocabulary) -> bool:
    own, owned = (vocabulary.name_at(owner.string, place) for place in owner.span())
    if own and owned:
        return vocabulary.is_column(own[0]) and vocabulary.is_value(owned[0])
    return owned is not None and vocabulary.is_column(owned[0])


def without_captions(text: str, vocabulary: Vocabulary) -> str:
    """Without the lines above and below the tree that speak of it and cannot change it."""
    rows = text.split("\n")
    start, end = 0, len(rows)
    while start < end and _is_caption(rows[start], vocabulary, introduces=True):
        start += 1
    while start < end and _is_caption(rows[end - 1], vocabulary, introduces=False):
        end -= 1
    text = "\n".join(rows[start:end])
    lead = _LEAD_IN.match(text)
    if lead and _ABOUT_THE_TREE.search(lead[1]) and _is_caption(lead[1], vocabulary, True):
        return text[lead.end() :].lstrip(" ")
    return text


def _is_caption(row: str, vocabulary: Vocabulary, introduces: bool) -> bool:
    row = row.strip()
    if not row.strip("-=_*#") and not vocabulary.name_at(row, 0):
        return True
    if len(row) > 200 or _DOUBT.search(row):
        return False
    if _WORKING.fullmatch(row.lstrip("-*• ")):
        return True
    if not (_ABOUT_THE_TREE.search(row) or (introduces and row.endswith(":"))):
        return False
    may_name_attributes = bool(_EXPLAINS.search(re.sub(r"\([^()]*\)", "", row)))
    for name in vocabulary.names_in(row):
        rest = row[name.end() :].lstrip()
        if vocabulary.is_target(name[0]) or (vocabulary.is_column(name[0]) and may_name_attributes):
            continue
        is_word = name[0].lower() in _COMMON_WORDS and (rest[:1].isalpha() or rest in ("", ":"))
        is_figure = name[0].isdigit() and re.search("[a-z] ?[:=]? ?$", row[: name.start()])
        if not ((is_word and (rest or introduces)) or is_figure):
            return False
    return True
