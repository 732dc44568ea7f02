"""Running text as runs and equations."""

import re
from collections.abc import Iterator

from exgen.core.text.spans import Math, Mono, Span, Strong
from exgen.documents.layout import Line, LineBreak, Styled, signed, unbroken
from exgen.documents.plain import plain_span
from exgen.documents.widths import text_ems
from exgen.documents.word.equations import EM, ems, equation, formula_lines, terms
from exgen.documents.word.markup import Element, line_break, run

_UNBROKEN = 13
"""In ems. A longer formula is set as several equations, between which a line may end."""
_LONGEST_WORD = 12
IN_BOLD, _IN_MONO = 1.06, 1.2
_WORD = re.compile("[\u3000-\u9fff]{1,2}|[^ \u3000-\u9fff]+")


def runs(text: Line, style: str | None = None, *, aside: str = "ExamAside") -> Iterator[Element]:
    """`style` is for the plain words."""
    for span in signed(text):
        match span:
            case str():
                yield run(span, style)
            case Math():
                first, *others = formula_lines([span.math], _UNBROKEN, indent=0)
                yield equation(first)
                for other in others:
                    yield from (run("\u200b"), equation(other))
            case Strong():
                yield run(span.strong, "Strong")
            case Mono():
                yield run(span.mono, "ExamMono")
            case Styled():
                styles = {"faint": "ExamFaint", "aside": aside, "code": "ExamPaperCode"}
                yield from runs(_inside(span), styles.get(span.look, style), aside=aside)
            case LineBreak():
                yield line_break()
    if text and all(isinstance(span, Math) for span in text):
        # An equation that is alone in its paragraph would be displayed, and centred.
        yield run("\u200b")


def full_width(text: Line, em: float) -> float:
    """An estimate, in the units of `em`, which is the size of the type."""
    lines = [0.0]
    for span in text:
        if isinstance(span, LineBreak):
            lines.append(0)
        else:
            lines[-1] += _width(span, em)
    return max(lines)


def least_width(text: Line, em: float) -> float:
    """Of the widest piece that cannot be broken."""
    widths = [0.0]
    for span in text:
        if isinstance(span, Math):
            pieces = formula_lines([span.math], _UNBROKEN, indent=0)
            widths += (max(em, EM) * ems(piece) for piece in pieces)
        elif isinstance(span, Styled):
            widths.append(least_width(_inside(span), _em_of(span, em)))
        elif not isinstance(span, LineBreak):
            words = _WORD.findall(plain_span(span))
            widths += (min(_width(word, em), _LONGEST_WORD * em) for word in words)
    return max(widths)


def _inside(span: Styled) -> Line:
    """Word keeps words together only by spaces that do not break, so it must be sure of room."""
    if span.look != "whole":
        return span.text
    return tuple(
        unbroken(words) if isinstance(words, str) and text_ems(words) <= _LONGEST_WORD else words
        for words in span.text
    )


def _em_of(span: Styled, em: float) -> float:
    return em * _IN_MONO if span.look == "code" else em


def _width(span: Span | Styled, em: float) -> float:
    match span:
        case str():
            return em * text_ems(span)
        case Math():
            return max(em, EM) * ems(terms(span.math))
        case Strong():
            return IN_BOLD * _width(span.strong, em)
        case Mono():
            return _IN_MONO * _width(span.mono, em)
        case Styled():
            return full_width(span.text, _em_of(span, em))
