"""A QTI 1.2 zip for Canvas: one quiz of question groups, or a fixed quiz for each paper."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from typing import IO, assert_never

from exgen.core.blocks import Block, Code, Heading, Paragraph, TreePicture
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam
from exgen.core.files.undated_zip import zipped
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import as_written
from exgen.documents.plain import plain_text
from exgen.exchange.lms.instalments import Instalment, Writer
from exgen.exchange.lms.items import Group, Item, groups, items, shared_out
from exgen.exchange.lms.markup import IMAGES, Html
from exgen.exchange.lms.packing import Element, decimal, document, tag
from exgen.exchange.lms.pages import lone_item, mistakes, outline, pool_title
from exgen.exchange.lms.parts import Band, Choice, Essay, Number, Option, Part, Words
from exgen.exchange.lms.variants import Pool, Variant, exam_tag

_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_MANIFEST = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
_META = "http://canvas.instructure.com/xsd/cccv1p0"
_META_TYPE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"


@dataclass(frozen=True)
class _Quiz:
    ident: str
    title: str
    content: Iterator[Element]


def canvas_writer(exam: Exam, pools: Sequence[Pool], whole_papers: bool) -> Writer:
    words, title = exam.front.words, exam.front.title
    markup, name = Html("canvas", exam.front), f"exgen_{exam_tag(exam)}"
    # Of whole pools, since responses are read against those.
    grouped = [] if whole_papers else [(pool, groups(pool)) for pool in pools]
    papers = defaultdict(list)
    for variant in (variant for pool in pools for variant in pool):
        for paper in variant.papers:
            papers[paper].append(variant)

    def quizzes(instalment: Instalment) -> Iterator[_Quiz]:
        if not whole_papers:
            content = _groups(grouped, instalment, markup)
            yield _Quiz(name + instalment.suffix, instalment.titled(title, words), content)
        for paper in instalment.papers if whole_papers else ():
            titled = words.plain("lms.paper", title=title, paper=paper)
            yield _Quiz(f"{name}_{paper}", titled, _paper(paper, papers[paper], markup))

    def write(instalment: Instalment, file: IO[bytes]) -> None:
        file.write(_package(name + instalment.suffix, quizzes(instalment), pools, markup))

    return write


def _package(name: str, quizzes: Iterable[_Quiz], pools: Sequence[Pool], markup: Html) -> bytes:
    points = sum((as_written(pool[0].question.points) for pool in pools), Fraction())
    files: dict[str, bytes] = {}
    resources = []
    for quiz in quizzes:
        test, meta = f"{quiz.ident}/{quiz.ident}.xml", f"{quiz.ident}/assessment_meta.xml"
        files |= {test: _assessment(quiz), meta: _meta(quiz, points)}
        needs = tag("dependency", identifierref=f"{quiz.ident}_meta")
        resources += [
            tag("resource", _file(test), needs, identifier=quiz.ident, type="imsqti_xmlv1p2"),
            _resource(f"{quiz.ident}_meta", _META_TYPE, meta),
        ]
    for picture in markup.take_pictures():
        files[IMAGES + picture.name] = picture.content
        ident = picture.name.partition(".")[0]
        resources.append(_resource(ident, "webcontent", IMAGES + picture.name))
    about = tag("metadata", tag("schema", "IMS Content"), tag("schemaversion", "1.1.3"))
    listed = tag("organizations"), tag("resources", *resources)
    manifest = tag("manifest", about, *listed, identifier=f"{name}_manifest")
    return zipped({"imsmanifest.xml": document(manifest, _MANIFEST)} | files)


def _groups(
    grouped: Iterable[tuple[Pool, Sequence[Group]]], instalment: Instalment, markup: Html
) -> Iterator[Element]:
    for pool, own in grouped:
        codes, suffix = {variant.code for variant in instalment.draws(pool)}, instalment.suffix
        for group in own:
            worth = tag("selection_extension", tag("points_per_item", decimal(group.points)))
            draw = tag("selection_ordering", tag("selection", tag("selection_number", "1"), worth))
            asked = (item for item in group.items if item.variant.code in codes)
            yield tag(
                "section",
                draw,
                *(_canvas_item(i, i.code + suffix, group.points, True, markup) for i in asked),
                ident=f"{pool[0].code}-G{group.place}{suffix}",
                title=f"{pool_title(pool)} {group.place}",
            )


def _paper(paper: str, variants: Iterable[Variant], markup: Html) -> Iterator[Element]:
    for variant in map(Variant.afresh, variants):
        asked = items(variant)
        shares = shared_out(as_written(variant.question.points), [item.points for item in asked])
        for item, points in zip(asked, shares, strict=True):
            yield _canvas_item(item, f"{item.code}-{paper}", points, item is asked[-1], markup)


def _assessment(quiz: _Quiz) -> bytes:
    section = tag("section", *quiz.content, ident="root_section")
    once = _metadata(cc_maxattempts="1")
    test = tag("assessment", once, section, ident=quiz.ident, title=quiz.title)
    return document(tag("questestinterop", test), _QTI)


def _meta(quiz: _Quiz, points: Fraction) -> bytes:
    settings = {
        "title": quiz.title,
        "quiz_type": "assignment",
        "points_possible": decimal(points),
        # Solutions name options by their letters.
        "shuffle_answers": "false",
        # The feedback of a first attempt would hold the answers of a second.
        "allowed_attempts": "1",
        # Or the first to finish would see the solutions while the others work.
        "hide_results": "always",
    }
    return document(
        tag("quiz", *map(tag, settings, settings.values()), identifier=quiz.ident), _META
    )


def _resource(ident: str, kind: str, path: str) -> Element:
    return tag("resource", _file(path), identifier=ident, type=kind, href=path)


def _file(path: str) -> Element:
    return tag("file", href=path)


# One item of a Canvas quiz, in QTI 1.2.

_RESPONSE = "response1"
_LONGEST_TEXT = 16_384
"""Characters, with the markup. Canvas imports a longer question without its text."""
_LONGEST_FEEDBACK = 5_120
"""With more, Canvas refuses to save any edit of the question."""


def _canvas_item(item: Item, ident: str, points: Fraction, solved: bool, markup: Html) -> Element:
    """`solved` puts the worked solution in the feedback."""
    variant, part = item.variant, item.parts[0]
    page = markup.page(lone_item(item))
    told: list[Block] = [*mistakes(part, variant.words)]
    told += [Paragraph((part.guide,))] if isinstance(part, Essay) else []
    told += map(_without_picture, variant.question.solution) if solved else ()
    feedback = {"general_fb": _as_much_as_fits(told, variant.words, markup)} if told else {}
    conditions = [_condition(tag("other"), _show("general_fb"), go_on=True)] if told else []
    if len(item.parts) > 1:
        choices = [part for part in item.parts if isinstance(part, Choice)]
        kind, responses = "multiple_dropdowns_question", list(map(_dropdown, choices))
        page += "".join(f"<p>{markup.line(c.label)} [{_blank(c)}]</p>" for c in choices)
        conditions += _dropdown_keys(choices)
    else:
        kind, responses = _kind(part), [_response(part, markup)]
        for option in part.options if isinstance(part, Choice) else ():
            if option.feedback:
                name = f"{_id(part, option)}_fb"
                feedback[name] = markup.page([Paragraph((option.feedback,))])
                conditions.append(_condition(_equals(_id(part, option)), _show(name), go_on=True))
        conditions += _keys(part)
    if len(page) > _LONGEST_TEXT:
        fault = Diagnostic("export.too_long_for_canvas", number=variant.number, most=_LONGEST_TEXT)
        raise ExgenError(fault)
    score = tag("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    return tag(
        "item",
        tag("itemmetadata", _metadata(question_type=kind, points_possible=decimal(points))),
        tag("presentation", _rich(page), *responses),
        tag("resprocessing", tag("outcomes", score), *conditions),
        *(tag("itemfeedback", tag("flow_mat", _rich(f)), ident=k) for k, f in feedback.items()),
        ident=ident,
        title=f"{variant.question.title} {item.code}",
    )


def _as_much_as_fits(blocks: Sequence[Block], words: Catalogue, markup: Html) -> str:
    pieces = markup.blocks(blocks)
    if sum(map(len, pieces)) <= _LONGEST_FEEDBACK:
        return "".join(pieces)
    # The finished tree is the answer, so it is kept.
    tree = [block for block in blocks if isinstance(block, Code)][-1:]
    rest = markup.page([Paragraph(words.text("lms.rest_of_solution")), *tree])
    if len(rest) > _LONGEST_FEEDBACK // 2:
        rest = markup.page([Paragraph(words.text("lms.rest_of_solution"))])
    count = bisect(list(accumulate(map(len, pieces))), _LONGEST_FEEDBACK - len(rest))
    while count and isinstance(blocks[count - 1], Heading):
        count -= 1
    return "".join(pieces[:count]) + rest


def _without_picture(block: Block) -> Block:
    """A picture would be imported into the course's Files, which students can browse."""
    return Code("\n".join(outline(block.titled()))) if isinstance(block, TreePicture) else block


def _metadata(**fields: str) -> Element:
    pairs = ((tag("fieldlabel", k), tag("fieldentry", v)) for k, v in fields.items())
    return tag("qtimetadata", *(tag("qtimetadatafield", *pair) for pair in pairs))


def _kind(part: Part) -> str:
    match part:
        case Number():
            return "numerical_question"
        case Choice():
            return "multiple_answers_question" if part.several else "multiple_choice_question"
        case Words():
            return "short_answer_question"
        case Essay():
            return "essay_question"
        case _:
            assert_never(part)


def _response(part: Part, markup: Html) -> Element:
    if not isinstance(part, Choice):
        kind = "Decimal" if isinstance(part, Number) else "String"
        field = tag("render_fib", tag("response_label", ident="answer1"), fibtype=kind)
        return tag("response_str", field, ident=_RESPONSE, rcardinality="Single")
    labels = (
        tag("response_label", _rich(markup.line(option.shown)), ident=_id(part, option))
        for option in part.options
    )
    count = "Multiple" if part.several else "Single"
    return tag("response_lid", tag("render_choice", *labels), ident=_RESPONSE, rcardinality=count)


def _keys(part: Part) -> Iterator[Element]:
    """Never a wrong number: Canvas takes every number that is listed as right."""
    tests: list[list[Element]]
    match part:
        case Number():
            tests = [[_within(band)] for band in part.right]
        case Choice(several=True):
            ticks = ((o.right, _equals(_id(part, o))) for o in part.options)
            tests = [[tag("and", *(t if right else tag("not", t) for right, t in ticks))]]
        case Choice():
            tests = [[_equals(_id(part, o))] for o in part.options if o.right]
        case Words():
            tests = [list(map(_equals, part.right))]
        case _:
            yield _condition(tag("other"))
            return
    for test in tests:
        score = tag("setvar", "100", action="Set", varname="SCORE")
        yield tag("respcondition", tag("conditionvar", *test), score, continue_="No")


def _within(band: Band) -> Element:
    # Both ends come from the centre as it is written, since each parser looks at one end only.
    centre, margin = map(Fraction, band.decimals)
    low = tag("vargte", decimal(centre - margin), respident=_RESPONSE)
    high = tag("varlte", decimal(centre + margin), respident=_RESPONSE)
    return tag("or", _equals(decimal(centre)), tag("and", low, high))


def _dropdown(part: Choice) -> Element:
    labels = (
        tag("response_label", _plain(f"{part.number}{plain_text(o.shown)}"), ident=_id(part, o))
        for o in part.options
    )
    name = _blank(part)
    return tag(
        "response_lid", _plain(name), tag("render_choice", *labels), ident=f"response_{name}"
    )


def _dropdown_keys(parts: list[Choice]) -> Iterator[Element]:
    share = decimal(Fraction(100, len(parts)))
    for part in parts:
        for option in (option for option in part.options if option.right):
            chosen = _equals(_id(part, option), f"response_{_blank(part)}")
            yield _condition(
                chosen, tag("setvar", share, action="Add", varname="SCORE"), go_on=True
            )


def _blank(part: Part) -> str:
    return f"part{part.number}"


def _id(part: Part, option: Option) -> str:
    """A number: Canvas reads meanings into ids with words in them."""
    assert isinstance(part, Choice)
    return str(1000 * part.number + part.options.index(option) + 1)


def _equals(value: str, response: str = _RESPONSE) -> Element:
    return tag("varequal", value, respident=response)


def _condition(test: Element, *effects: Element, go_on: bool = False) -> Element:
    onward = "Yes" if go_on else "No"
    return tag("respcondition", tag("conditionvar", test), *effects, continue_=onward)


def _show(feedback: str) -> Element:
    return tag("displayfeedback", feedbacktype="Response", linkrefid=feedback)


def _rich(html: str) -> Element:
    return tag("material", tag("mattext", html, texttype="text/html"))


def _plain(text: str) -> Element:
    return tag("material", tag("mattext", text, texttype="text/plain"))
