"""LaTeX, the one source of mathematics, as Typst, MathML and plain text.

Users' words are lifted out before a converter sees them and put back as literals afterwards.
Formulas seldom come twice, but their terms do, so MathML and plain text are made term by term.
"""

import html
import re
from collections.abc import Callable
from functools import lru_cache
from xml.etree import ElementTree

from exgen.core.text.spans import replace_latex_text

_MATHML = "http://www.w3.org/1998/Math/MathML"
_STAND_IN = "WORDS"
_ACCENTS = {"^": "\u0302", "~": "\u0303", "¯": "\u0304", "―": "\u0304", "→": "\u20d7"}
_SPACED = frozenset("=≈≠≤≥<>∈∉⊆→⇒+−±×")
_FUNCTIONS = frozenset(("log", "ln", "lg", "exp", "arg", "max", "min"))
_SMALL = {
    "_": dict(zip("0123456789+−=aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)),
    "^": dict(zip("0123456789+−ijkmntvKMNTV′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁱʲᵏᵐⁿᵗᵛᴷᴹᴺᵀⱽ′", strict=True)),
}
_FRACTION = re.compile(r"\\frac\{([^{}]+)\}\{([^{}]+)\} *")
_INDEXED = re.compile(r"([A-Za-z])_\{([^{}]+)\} *")
_NUMBER = re.compile(r"([0-9]+(?:\.[0-9]+)?) *")
_BETWEEN_TERMS = re.compile(
    r"""(?=[-+=(),\\])
        ( (?<![\\^_]) (?<!\\left) (?<!\\right) [(),] | (?<![^ ]) [=+-](?=\ ) | \\,\|\\,
        | \\(?:times|approx|log_2)(?=\ ) ) (?!\ *[\^_']) \ *""",
    re.VERBOSE,
)
_NESTING = re.compile(r"(\{|\\(?:left|begin)\b)|(\}|\\(?:right|end)\b)|\\.")
_NAME_GAP = "\x1f"
"""Round a function's name: a space, except beside a bracket."""
_NO_GAP = re.compile(rf"{_NAME_GAP}(?:(?<=[(\[{{/].)|(?=\())")
_GIVEN = re.compile(r"(?<=[(\[{])([^|()\[\]{}]+?) ?\| ?(?=[^|()\[\]{}]+[)\]}])")
"""The bar of P(y|x) is alone in its brackets. Those of |T| come in pairs."""
_UPRIGHT_NAME = re.compile(r"\\(?:mathrm|operatorname)\{((?:[A-Za-z0-9.]|\\[_ ])+)\}")
_CONTROL = re.compile(r"[\x00-\x1f]")
_LIFTED = re.compile(rf"{_STAND_IN}(\d+)X")
_LIFTED_IN_TYPST = re.compile(rf"#text\[{_LIFTED.pattern}\]")


def typst_string(words: str) -> str:
    escaped = words.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    escaped = _CONTROL.sub(lambda found: f"\\u{{{ord(found[0]):x}}}", escaped)
    return f'"{escaped}"'


@lru_cache(maxsize=1 << 13)
def to_typst(latex: str) -> str:
    latex = _names_as_words(latex, " ")  # tylax drops a name's spaces.
    return _converted(latex, _typst, _LIFTED_IN_TYPST, _words_in_typst)


def _words_in_typst(words: str) -> str:
    # As words, the bars of |T| would stand apart from it.
    return ' class("normal", bar.v) ' if words == "|" else f"#words({typst_string(words)});"


_SHORT = 90
"""Characters of LaTeX."""
_BRACKET_OR_SIGN = re.compile(
    r"(?P<opens>[{(\[]|\\left\b|\\begin\b)|(?P<closes>[})\]]|\\right\b|\\end\b)|\\."
    r"|(?<=[\d})]) ?(?P<sign>[-+=])"
)


@lru_cache(maxsize=1 << 13)
def to_mathml(latex: str, *, display: bool = False) -> str:
    markup = _converted(_names_as_words(latex), _mathml, _LIFTED, html.escape)
    return markup.replace("<math ", '<math displaystyle="true" ', 1) if display else markup


@lru_cache(maxsize=1 << 13)
def to_plain(latex: str) -> str:
    return _converted(_names_as_words(latex), _plain, _LIFTED, str)


def cut_before_signs(latex: str) -> list[str]:
    """A long formula, in pieces that each but the first begin with a sign outside all brackets."""
    pieces, start, depth = [], 0, 0
    for found in _BRACKET_OR_SIGN.finditer(latex) if len(latex) > _SHORT else ():
        depth += bool(found["opens"]) - bool(found["closes"])
        if found["sign"] and not depth and found.start() - start >= _SHORT / 2:
            pieces.append(latex[start : found.start()])
            start = found.start()
    return [*pieces, latex[start:]]


def _names_as_words(latex: str, having: str = "[^A-Za-z]") -> str:
    """latex2mathml makes a variable of each letter of a name such as Gain_ratio or C4.5."""

    def replace(name: re.Match[str]) -> str:
        words = name[1].replace("\\ ", " ")
        return rf"\text{{{words}}}" if re.search(having, words) else name[0]

    return _UPRIGHT_NAME.sub(replace, latex)


def _converted(
    latex: str,
    convert: Callable[[str], str],
    stand_in: re.Pattern[str],
    literal: Callable[[str], str],
) -> str:
    if r"\text{" not in latex:
        return convert(latex)
    lifted: list[str] = []

    def lift(words: str) -> str:
        lifted.append(words)
        return rf"\text{{{_STAND_IN}{len(lifted) - 1}X}}"

    converted = convert(replace_latex_text(latex, lift))
    return stand_in.sub(lambda found: literal(lifted[int(found[1])]), converted)


@lru_cache(maxsize=1 << 13)
def _typst(latex: str) -> str:
    import tylax

    # tylax reads \mid as "divides", and spells the letters of \mathrm out one by one.
    latex = latex.replace(r"\mid", r"\,|\,").replace(r"\mathrm{", r"\operatorname{")
    return tylax.latex_to_typst(latex, options=tylax.L2TOptions(frac_to_slash=False))


def _terms(latex: str) -> list[str]:
    """Cut at signs, commas and round brackets, where they are within no group."""
    pieces = list(filter(None, _BETWEEN_TERMS.split(latex)))
    if not any(map(_deepening, pieces)):
        return pieces
    terms: list[str] = []
    depth = 0
    for piece in pieces:
        terms.append(f"{terms.pop()} {piece}" if depth else piece)
        depth += _deepening(piece)
    return terms


@lru_cache(maxsize=1 << 14)
def _deepening(piece: str) -> int:
    return sum(bool(opens) - bool(closes) for opens, closes in _NESTING.findall(piece))


@lru_cache(maxsize=1 << 13)
def _mathml(latex: str) -> str:
    return f'<math xmlns="{_MATHML}" display="inline">{_row(latex)}</math>'


def _row(latex: str) -> str:
    return f"<mrow>{''.join(map(_term_as_mathml, _terms(latex)))}</mrow>"


@lru_cache(maxsize=1 << 14)
def _term_as_mathml(term: str) -> str:
    """latex2mathml takes a tenth of a millisecond a call, so the commonest terms are made here."""
    if not term.strip():
        return ""
    if parts := _NUMBER.fullmatch(term):
        return f"<mn>{parts[1]}</mn>"
    if parts := _FRACTION.fullmatch(term):
        return f"<mfrac>{_row(parts[1])}{_row(parts[2])}</mfrac>"
    if parts := _INDEXED.fullmatch(term):
        return f"<msub><mi>{parts[1]}</mi>{_row(parts[2])}</msub>"
    from latex2mathml.converter import convert

    term = re.sub(r"\\arg\b", r"\\operatorname{arg}", term)
    markup = convert(term.replace(r"\mathrm{", r"\operatorname{"))
    return markup.partition("<mrow>")[2].rpartition("</mrow>")[0]


@lru_cache(maxsize=1 << 13)
def _plain(latex: str) -> str:
    text = _tidy("".join(map(_term_as_plain, _terms(latex))))
    return _GIVEN.sub(r"\1 | ", text) if "|" in text else text


@lru_cache(maxsize=1 << 14)
def _term_as_plain(term: str) -> str:
    if parts := _NUMBER.fullmatch(term):
        return parts[1]
    if (parts := _FRACTION.fullmatch(term)) and (parts[1] + parts[2]).isdigit():
        return f"{parts[1]}/{parts[2]} "
    markup = _term_as_mathml(term.replace(r"\,|\,", r"\mid "))
    return _linear(ElementTree.fromstring(f"<mrow>{markup}</mrow>"))


def _tidy(text: str) -> str:
    return " ".join(_NO_GAP.sub("", text).split()).replace(" )", ")").replace(" ,", ",")


def _grouped(part: str) -> str:
    part = _tidy(part)
    return f"({part})" if re.search("[ /]", part) else part


def _script(mark: str, script: str) -> str:
    """In small letters, as in pₖ², where Unicode has them all."""
    small, letters = _SMALL[mark], "".join(script.split())
    if set(letters) <= small.keys():
        return "".join(small[letter] for letter in letters)
    return mark + _grouped(script)


def _linear(element: ElementTree.Element) -> str:
    parts, text = [_linear(child) for child in element], element.text or ""
    match element.tag:
        case "mfrac" if element.get("linethickness") == "0":
            return f"{parts[0]} choose {parts[1]}"
        case "mfrac":
            return "/".join(f"({p})" if " " in p else p for p in map(_tidy, parts)) + " "
        case "msub" | "munder":
            return _scripted(parts[0], _script("_", parts[1]))
        case "msup":
            return _scripted(parts[0], _script("^", parts[1]))
        case "msubsup" | "munderover":
            return _scripted(parts[0], _script("_", parts[1]) + _script("^", parts[2]))
        case "mover":
            return parts[0] + _ACCENTS.get(parts[1], parts[1])
        case "msqrt":
            return f"√{_grouped(''.join(parts))}"
        case "mo" | "mi" if text in _FUNCTIONS:
            return _NAME_GAP + text + _NAME_GAP
        case "mo" | "mi" if text in _SPACED:
            return f" {text} "
        case "mo" if text == "∣":
            return " | "
        case "mo" if text == ",":
            return ", "
        case _:
            return text + "".join(parts)


def _scripted(base: str, scripts: str) -> str:
    """What follows a function's name or a sum stands apart from its limits."""
    is_open = base.endswith(_NAME_GAP) or base in ("∑", "∏", "∫")
    return base.removesuffix(_NAME_GAP) + scripts + " " * is_open
