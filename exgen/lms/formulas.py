"""Mathematics for an LMS's pages."""

import re

from lxml import etree

from exgen.lms.packing import Content, Element, tag
from exgen.render.maths import to_mathml
from exgen.text.spans import replace_latex_text

# MathJax runs no command inside \text, so these are set outside it.
_SYMBOLS = {
    "\\": r"\backslash ",
    "{": r"\lbrace ",
    "}": r"\rbrace ",
    "~": r"{\sim}",
    "^": r"{\hat{\ }}",
    **{char: "\\" + char for char in "$&#%_"},
}
_SYMBOL = re.compile(f"([{re.escape(''.join(_SYMBOLS))}])")
_SPACED = frozenset("=≈≤≥<>+×∈∣→")


def for_mathjax(latex: str) -> str:
    r"""With no `\}` or `~` in it, which a Moodle gap would take for its own."""

    def words(text: str) -> str:
        pieces = (_SYMBOLS.get(p, rf"\text{{{p}}}") for p in _SYMBOL.split(text) if p)
        return "{" + "".join(pieces) + "}"

    braces = {r"\{": r"\lbrace ", r"\}": r"\rbrace ", "~": r"\ "}
    literal = replace_latex_text(latex, words)
    return re.sub(r"\\.|~", lambda found: braces.get(found[0], found[0]), literal)


def as_mathml(latex: str) -> Element:
    return etree.fromstring(to_mathml(latex))


def as_html(latex: str) -> list[Content] | None:
    """A formula that needs only subscripts and superscripts. It shows where MathJax, which most
    sites fetch from abroad, does not load."""
    formula = as_mathml(latex)
    simple = {"math", "mrow", "mi", "mn", "mo", "mtext", "msub", "msup"}
    if any(_name(part) not in simple or part.get("mathvariant") for part in formula.iter()):
        return None
    return _flat(formula)


def _flat(element: Element) -> list[Content]:
    parts, text = [_flat(child) for child in element], element.text or ""
    match _name(element):
        case "msub" | "msup" as script:
            named = element[0].text in ("log", "ln")
            return [*parts[0], tag(script.removeprefix("m"), *parts[1]), "\u2009" * named]
        case "mi" if len(text) == 1 and text.isalpha():
            return [tag("var", text)]
        case "mi" | "mo" if text.isalpha() and text.isascii():
            scripted = any(_name(above) == "msub" for above in element.iterancestors())
            after = element.getnext()
            bracket = after is not None and "".join(after.itertext()).startswith("(")
            before = "\u2009" * (element.getprevious() is not None)
            return [before + text + "\u2009" * (not scripted and not bracket)]
        case "mi" | "mo" if text in _SPACED or (text == "−" and _follows_a_term(element)):
            return [f" {text} "]
        case "mo" if text == ",":
            return [", "]
        case _:
            return [text, *(piece for part in parts for piece in part)]


def _follows_a_term(element: Element) -> bool:
    before = element.getprevious()
    return before is not None and (_name(before) != "mo" or before.text == ")")


def _name(element: Element) -> str:
    return etree.QName(element).localname
