"""A QTI 2.1 package: an item for each variant, and a test that draws one of each question."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import IO

from exgen.core.blocks import Paragraph
from exgen.core.exam import Exam
from exgen.core.files.undated_zip import zipped
from exgen.exchange.lms.instalments import Instalment, Writer
from exgen.exchange.lms.markup import IMAGES, Xhtml
from exgen.exchange.lms.packing import Content, Element, decimal, document, tag
from exgen.exchange.lms.pages import caption, pool_title, whole_question
from exgen.exchange.lms.parts import Band, Choice, Essay, Number, Part, Words
from exgen.exchange.lms.variants import Pool, Variant, exam_tag

_QTI = "http://www.imsglobal.org/xsd/imsqti_v2p1"
_MANIFEST = "http://www.imsglobal.org/xsd/imscp_v1p1"
_ALLOWANCE = Fraction(1, 10**9)
"""Players compare doubles, which would lose a number at the very edge of the tolerance."""


def qti21_writer(exam: Exam, pools: Sequence[Pool]) -> Writer:
    markup, name = Xhtml(exam.front), f"EX-{exam_tag(exam)}"

    def write(instalment: Instalment, file: IO[bytes]) -> None:
        title = instalment.titled(exam.front.title, exam.front.words)
        drawn = {pool_title(pool): instalment.draws(pool) for pool in pools}
        file.write(_package(name + instalment.suffix, title, drawn, markup))

    return write


def _package(name: str, title: str, pools: Mapping[str, Pool], markup: Xhtml) -> bytes:
    variants = [variant for pool in pools.values() for variant in pool]
    files = {"test.xml": document(_test(name, title, pools), _QTI)}
    needs = [tag("dependency", identifierref=variant.code) for variant in variants]
    resources = [_resource(name, "imsqti_test_xmlv2p1", "test.xml", needs)]
    for variant in variants:
        path = f"{variant.code}.xml"
        files[path] = document(_item(variant.afresh(), markup), _QTI)
        images = {IMAGES + picture.name: picture.content for picture in markup.take_pictures()}
        files |= images
        listed = [tag("file", href=image) for image in images]
        resources.append(_resource(variant.code, "imsqti_item_xmlv2p1", path, listed))
    about = tag("metadata", tag("schema", "QTIv2.1 Package"), tag("schemaversion", "1.0.0"))
    content = tag("organizations"), tag("resources", *resources)
    manifest = tag("manifest", about, *content, identifier=f"{name}-manifest")
    return zipped({"imsmanifest.xml": document(manifest, _MANIFEST)} | files)


def _resource(name: str, kind: str, path: str, more: Sequence[Element]) -> Element:
    return tag("resource", tag("file", href=path), *more, identifier=name, type=kind, href=path)


def _test(name: str, title: str, pools: Mapping[str, Pool]) -> Element:
    sections = (
        tag(
            "assessmentSection",
            tag("selection", select="1"),
            *(tag("assessmentItemRef", identifier=v.code, href=f"{v.code}.xml") for v in pool),
            identifier=f"question{pool[0].number}",
            title=heading,
            visible="true",
        )
        for heading, pool in pools.items()
    )
    modes = {"navigationMode": "nonlinear", "submissionMode": "individual"}
    total = _set("SCORE", tag("sum", tag("testVariables", variableIdentifier="SCORE")))
    return tag(
        "assessmentTest",
        _float_outcome("SCORE", 0),
        tag("testPart", *sections, identifier="questions", **modes),
        tag("outcomeProcessing", total),
        identifier=name,
        title=title,
    )


def _item(variant: Variant, markup: Xhtml) -> Element:
    body: list[Content] = []
    for piece in whole_question(variant):
        if isinstance(piece, Part):
            body += _interaction(variant, piece, markup)
        else:
            body += markup.blocks([piece])
    told = {name: words for part in variant.parts for name, _, words in _slips(part)}
    feedback = {name: markup.blocks([Paragraph((words,))]) for name, words in told.items()}
    if variant.question.solution:
        feedback["SOLUTION"] = markup.blocks(variant.question.solution)
    shown = {"outcomeIdentifier": "FEEDBACK", "showHide": "show"}
    return tag(
        "assessmentItem",
        *map(_declaration, variant.parts),
        _float_outcome("SCORE", 0),
        _float_outcome("MAXSCORE", variant.question.points),
        tag(
            "outcomeDeclaration",
            identifier="FEEDBACK",
            cardinality="multiple",
            baseType="identifier",
        ),
        tag("itemBody", *body),
        tag(
            "responseProcessing",
            _set("SCORE", _value(0)),
            _set("FEEDBACK", tag("multiple", _name("SOLUTION"))),
            *(rule for part in variant.parts for rule in _rules(part)),
        ),
        *(tag("modalFeedback", *f, identifier=name, **shown) for name, f in feedback.items()),
        identifier=variant.code,
        title=f"{variant.question.title} {variant.code}",
        adaptive="false",
        timeDependent="false",
    )


def _interaction(variant: Variant, part: Part, markup: Xhtml) -> list[Element]:
    label, bound = markup.text(caption(variant, part)), {"responseIdentifier": _response(part)}
    if isinstance(part, Choice):
        options = (
            tag("simpleChoice", *markup.text(o.shown), identifier=_option(part, o.tag))
            for o in part.options
        )
        limits = {"shuffle": "false", "maxChoices": "0" if part.several else "1"}
        return [tag("choiceInteraction", tag("prompt", *label), *options, **bound, **limits)]
    if isinstance(part, Essay):
        guide = tag("rubricBlock", tag("p", part.guide), view="scorer")
        return [tag("extendedTextInteraction", **bound, expectedLines="10"), guide]
    return [tag("p", *label, " ", tag("textEntryInteraction", **bound, expectedLength="12"))]


def _declaration(part: Part) -> Element:
    key: list[str] = []
    worth: dict[str, Fraction] = {}
    kind, several = "string", isinstance(part, Choice) and part.several
    if isinstance(part, Number):
        kind, key = "float", [decimal(part.right[0].centre)]
    elif isinstance(part, Words):
        key, worth = [part.right[0]], dict.fromkeys(part.right, part.points)
    elif isinstance(part, Choice):
        right = [_option(part, option.tag) for option in part.options if option.right]
        kind, key, worth = "identifier", right[:1], dict.fromkeys(right, part.points)
        if several:
            key = right
            worth = {_option(part, o.tag): part.points * part.share(o) for o in part.options}
    entries = (
        tag("mapEntry", mapKey=name, mappedValue=decimal(points), caseSensitive="false")
        for name, points in worth.items()
    )
    bounds = {"lowerBound": "0", "upperBound": decimal(part.points), "defaultValue": "0"}
    return tag(
        "responseDeclaration",
        *([tag("correctResponse", *(tag("value", value) for value in key))] if key else []),
        *([tag("mapping", *entries, **bounds)] if worth else []),
        identifier=_response(part),
        cardinality="multiple" if several else "single",
        baseType=kind,
    )


def _rules(part: Part) -> Iterator[Element]:
    def when(test: Element, action: Element) -> Element:
        return tag("responseCondition", tag("responseIf", test, action))

    def add(points: Element) -> Element:
        return _set("SCORE", tag("sum", _variable("SCORE"), points))

    if isinstance(part, Number):
        right = tag("or", *(_within(part, band) for band in part.right))
        yield when(right, add(_value(part.points)))
    elif not isinstance(part, Essay):
        answered = tag("not", tag("isNull", _variable(_response(part))))
        yield when(answered, add(tag("mapResponse", identifier=_response(part))))
    for name, test, _ in _slips(part):
        yield when(test, _set("FEEDBACK", tag("multiple", _variable("FEEDBACK"), _name(name))))


def _slips(part: Part) -> Iterator[tuple[str, Element, str]]:
    """Each piece of feedback: its name, when it is shown, and its words."""
    if isinstance(part, Number):
        for place, slip in enumerate(part.slips, 1):
            yield f"SLIP{part.number}_{place}", _within(part, slip.band), slip.feedback
    elif isinstance(part, Choice):
        for option in (option for option in part.options if option.feedback):
            pair = _name(_option(part, option.tag)), _variable(_response(part))
            test = tag("member" if part.several else "match", *pair)
            yield f"WHY{part.number}_{option.tag}", test, option.feedback


def _within(part: Part, band: Band) -> Element:
    margin = decimal(band.margin + _ALLOWANCE)
    pair = _variable(_response(part)), _value(band.centre)
    return tag("equal", *pair, toleranceMode="absolute", tolerance=f"{margin} {margin}")


def _response(part: Part) -> str:
    return f"RESPONSE{part.number}"


def _option(part: Part, option: str) -> str:
    return f"CHOICE{part.number}_{option}"


def _float_outcome(name: str, default: float) -> Element:
    start = tag("defaultValue", tag("value", decimal(default)))
    return tag("outcomeDeclaration", start, identifier=name, cardinality="single", baseType="float")


def _set(outcome: str, value: Element) -> Element:
    return tag("setOutcomeValue", value, identifier=outcome)


def _variable(name: str) -> Element:
    return tag("variable", identifier=name)


def _value(number: Fraction | float) -> Element:
    return tag("baseValue", decimal(number), baseType="float")


def _name(identifier: str) -> Element:
    return tag("baseValue", identifier, baseType="identifier")
