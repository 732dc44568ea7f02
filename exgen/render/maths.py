"""LaTeX, the one source of mathematics, as Typst, MathML and plain text.

Users' words are lifted out before a converter sees them and put back as literals afterwards.
"""

import html
import re
from collections.abc import Callable
from functools import lru_cache
from xml.etree import ElementTree

from exgen.text.spans import replace_latex_text

_STAND_IN = "WORDS"
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_ACCENTS = {"^": "\u0302", "~": "\u0303", "¯": "\u0304", "―": "\u0304", "→": "\u20d7"}


def typst_string(words: str) -> str:
    escaped = re.sub(r'[\\"\x00-\x1f]', lambda found: f"\\u{{{ord(found[0]):x}}}", words)
    return f'"{escaped}"'


def to_typst(latex: str) -> str:
    return _converted(
        latex, _typst, rf"#text\[{_STAND_IN}(\d+)X\]", lambda w: f"#words({typst_string(w)});"
    )


def to_mathml(latex: str, *, display: bool = False) -> str:
    markup = _converted(latex, _mathml, rf"{_STAND_IN}(\d+)X", html.escape)
    return markup.replace("<math ", '<math displaystyle="true" ', 1) if display else markup


def to_plain(latex: str) -> str:
    def linear(source: str) -> str:
        return " ".join(_linear(ElementTree.fromstring(_mathml(source))).split())

    return _converted(latex, linear, rf"{_STAND_IN}(\d+)X", str)


def _converted(
    latex: str, convert: Callable[[str], str], stand_in: str, literal: Callable[[str], str]
) -> str:
    lifted: list[str] = []

    def lift(words: str) -> str:
        lifted.append(words)
        return rf"\text{{{_STAND_IN}{len(lifted) - 1}X}}"

    converted = convert(replace_latex_text(latex, lift))
    return re.sub(stand_in, lambda found: literal(lifted[int(found[1])]), converted)


@lru_cache(maxsize=1 << 13)
def _typst(latex: str) -> str:
    import tylax

    # tylax reads \mid as "divides", and spells the letters of \mathrm out one by one.
    latex = latex.replace(r"\mid", r"\,|\,").replace(r"\mathrm{", r"\operatorname{")
    return tylax.latex_to_typst(latex, options=tylax.L2TOptions(frac_to_slash=False))


@lru_cache(maxsize=1 << 13)
def _mathml(latex: str) -> str:
    from latex2mathml.converter import convert

    latex = re.sub(r"\\arg\b", r"\\operatorname{arg}", latex)
    return convert(latex.replace(r"\mathrm{", r"\operatorname{"))


def _grouped(part: str) -> str:
    return f"({part.strip()})" if re.search("[ /]", part.strip()) else part.strip()


def _linear(element: ElementTree.Element) -> str:
    parts = [_linear(child) for child in element]
    text = element.text or ""
    match element.tag.rpartition("}")[2]:
        case "mfrac" if element.get("linethickness") == "0":
            return f"{parts[0]} choose {parts[1]}"
        case "mfrac":
            return "/".join(f"({p.strip()})" if " " in p.strip() else p for p in parts) + " "
        case "msub":
            low = (
                parts[1].translate(_SUBSCRIPTS) if parts[1].isdigit() else f"_{_grouped(parts[1])}"
            )
            return parts[0] + low + (" " if parts[0] == "log" else "")
        case "msup":
            return parts[0] + {"2": "²", "′": "′"}.get(parts[1], f"^{_grouped(parts[1])}")
        case "msubsup" | "munderover":
            return f"{parts[0]}_{_grouped(parts[1])}^{_grouped(parts[2])} "
        case "munder":
            return f"{parts[0]}_{_grouped(parts[1])} "
        case "mover":
            return parts[0] + _ACCENTS.get(parts[1], parts[1])
        case "msqrt":
            return f"√{_grouped(''.join(parts))}"
        case "mo" if text in "=≈+−×|":
            return f" {text} "
        case "mo" if text == ",":
            return ", "
        case _:
            return re.sub(r" +([),])", r"\1", text + "".join(parts))
