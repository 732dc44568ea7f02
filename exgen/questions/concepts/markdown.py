"""A bank's small Markdown, as blocks and spans. Nothing is passed on as markup."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple, cast
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from exgen.core.blocks import Block, Bullets, Code, Formula, Grid, Paragraph, Picture
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import InvalidValueError
from exgen.core.text.spans import Math, Mono, Span, Strong, Text
from exgen.questions.concepts import latex

_MATHS = re.compile(r"(\$\$?)((?:\\.|[^$\\])+)\1|\\\((.+?)\\\)", re.DOTALL)
_DISPLAYED = re.compile(r"\s*\$\$((?:\\.|[^$\\])+)\$\$\s*", re.DOTALL)
_PICTURE = re.compile(r'`[^`]*`|(?<!\\)!\[([^\]]*)\]\(([^"()]+?)(?: +"[^"]*")?\)')
"""Or a piece of code, in which there is none."""
_BOLD = re.compile(r"\*\*(?=\S).*?\S\*\*", re.DOTALL)
_CHINESE = "[\u2e80-\u9fff\uff00-\uffef]"
_BREAK_IN_CHINESE = re.compile(f"(?<={_CHINESE}) *\n *(?={_CHINESE})")


class _Named(NamedTuple):
    """A picture, whose file has yet to be read."""

    alt: str
    name: str


def blocks(source: str, pictures: Mapping[str, Picture] = {}) -> tuple[Block, ...]:
    """`pictures` has each that it names. Raises ValueError for bad mathematics."""
    return tuple(
        replace(pictures[block.name], alt=block.alt) if isinstance(block, _Named) else block
        for block in _parsed(source)
    )


def pictures_in(source: str) -> list[str]:
    found = _parsed(source) if "![" in source else ()
    return [block.name for block in found if isinstance(block, _Named)]


def require_sound(source: str) -> None:
    if re.search(r"[\x00-\x08\x0b-\x1f]|\t(?:ext|imes|heta|frac|au|o\b)|\n(?:eq|otin)\b", source):
        raise InvalidValueError(Diagnostic("concept_file.swallowed_backslash"))
    if "$" in source or "\\(" in source or "![" in source:
        _parsed(source)


def maths_spans(source: str) -> list[tuple[int, int]]:
    return [found.span() for found in _MATHS.finditer(source.replace("\\$", "  "))]


def with_fillings(
    block: Block, mark: re.Pattern[str], fillings: Mapping[str, str | Math | Block]
) -> Block:
    """With what each mark stands for in its place. A mark alone may stand for a whole block."""

    def filled(text: Text) -> Text:
        spans: list[Span] = []
        for span in text:
            if isinstance(span, Math):
                spans.append(span)
                continue
            sort = type(span)
            words = _words_of(span)
            for piece in filter(None, mark.split(words)):
                filling = fillings.get(piece, piece)
                if isinstance(filling, Math):
                    spans.append(filling)
                elif not isinstance(filling, str):
                    raise InvalidValueError(Diagnostic("concept_file.figure_alone"))
                elif spans and sort is str and isinstance(spans[-1], str):
                    spans[-1] += filling
                elif filling:
                    spans.append(sort(filling))
        return tuple(spans)

    match block:
        case Paragraph((str(alone),)) if not isinstance(fillings.get(alone, ""), str | Math):
            return cast(Block, fillings[alone])
        case Paragraph(text):
            return Paragraph(filled(text))
        case Bullets(items):
            return Bullets(tuple(map(filled, items)))
        case Grid(header, rows):
            return Grid(tuple(map(filled, header)), tuple(tuple(map(filled, r)) for r in rows))
        case Code(code):
            return Code("".join(str(getattr(s, "math", s)) for s in filled((code,))))
    return block


def _words_of(span: str | Strong | Mono) -> str:
    if isinstance(span, str):
        return span
    return span.strong if isinstance(span, Strong) else span.mono


@lru_cache(maxsize=1 << 12)
def _parsed(source: str) -> tuple[Block | _Named, ...]:
    return tuple(_blocks(iter(_parser().parse(source))))


@lru_cache(maxsize=1 << 12)
def line(source: str) -> Text:
    """One paragraph. Raises ValueError for bad mathematics."""
    if any(found[2] for found in _PICTURE.finditer(source)):
        raise InvalidValueError(Diagnostic("concept_file.figure_alone"))
    source = _BREAK_IN_CHINESE.sub("", source)
    spans: list[Span] = []
    bold = False
    for token in _parser().parseInline(source)[0].children or ():
        match token.type:
            case "bold":
                bold = not bold
            case "maths":
                spans.append(Math(latex.checked(token.content)))
            case "code_inline":
                spans.append(Mono(token.content))
            case _:
                words = re.sub(r"[ \t\n]+", " ", token.content)
                spans.append(Strong(words) if bold else words)
    return tuple(spans)


def _blocks(tokens: Iterator[Token]) -> Iterator[Block | _Named]:
    items: list[Text] = []
    number, bulleted = "", False
    for token in tokens:
        if items and (token.level == 0 or token.type in ("fence", "formula", "table_open")):
            yield Bullets(tuple(items))
            items = []
        match token.type:
            case "list_item_open":
                number, bulleted = token.info and f"{token.info}. ", bulleted or not token.info
            case "bullet_list_close" | "ordered_list_close" if token.level == 0:
                bulleted = False
            case "inline" if token.level == 1 and "![" in token.content:
                yield from _around_pictures(token.content)
            case "inline":
                text = (*filter(None, [number]), *line(token.content))
                number = ""
                if bulleted:
                    items.append(text)
                else:
                    yield Paragraph(text)
            case "fence":
                yield Code(token.content.rstrip().expandtabs(4))
            case "formula":
                yield Formula(latex.steps(token.content))
            case "table_open":
                yield _grid(list(takewhile(lambda inner: inner.type != "table_close", tokens)))


def _around_pictures(source: str) -> Iterator[Block | _Named]:
    start = 0
    for found in (found for found in _PICTURE.finditer(source) if found[2]):
        if before := source[start : found.start()].strip():
            yield Paragraph(line(before))
        yield _Named(found[1], unquote(found[2].strip("<> ")))
        start = found.end()
    if rest := source[start:].strip():
        yield Paragraph(line(rest))


def _grid(tokens: Sequence[Token]) -> Grid:
    rows: list[tuple[Text, ...]] = []
    for token in tokens:
        if token.type == "tr_open":
            rows.append(())
        elif token.type == "inline":
            rows[-1] += (line(token.content),)
    return Grid(rows[0], tuple(rows[1:]))


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero").enable(["fence", "list", "table", "backticks", "escape"])
    parser.block.ruler.before("table", "formula", _formula, {"alt": ["paragraph"]})
    parser.inline.ruler.before("escape", "maths", _maths)
    # The standard rule would take blanks for emphasis, and miss bold beside Chinese punctuation.
    parser.inline.ruler.before("escape", "bold", _bold)
    return parser


def _formula(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    start = state.bMarks[first] + state.tShift[first]
    if not state.src.startswith("$$", start):
        return False
    closing = state.src.find("$$", start + 2)
    last = first + 1 + state.src.count("\n", start, closing)
    if closing < 0 or last > end:
        return False
    found = _DISPLAYED.fullmatch(state.getLines(first, last, state.blkIndent, False))
    if found and not silent:
        state.push("formula", "", 0).content = found[1]
        state.line = last
    return found is not None


def _maths(state: StateInline, silent: bool) -> bool:
    found = _MATHS.match(state.src, state.pos)
    is_price = found and re.match(r"\s\$\d", state.src[found.end() - 2 :])
    if not found or is_price:
        if state.src[state.pos] == "$":
            raise InvalidValueError(Diagnostic("latex.open_dollar", sign="$"))
        return False
    state.push("maths", "", 0).content = found[2] or found[3]
    state.pos = found.end()
    return True


def _bold(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("**", state.pos):
        return False
    is_open = sum(token.type == "bold" for token in state.tokens) % 2
    if not (is_open or _BOLD.match(state.src, state.pos)):
        return False
    state.push("bold", "", 0)
    state.pos += 2
    return True
