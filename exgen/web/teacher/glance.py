"""One question's waiting boxes, a card at a time. These are all that an assistant can reach."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, islice
from typing import Annotated, Any

from flask import (
    Blueprint,
    Response,
    abort,
    make_response,
    render_template,
    request,
)
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, Field

from exgen.core.boxes import EssayBox, TreeBox
from exgen.core.errors import ExgenError
from exgen.core.nodes import Leaf, Node, arms, title
from exgen.core.results import question_of
from exgen.core.text.numbers import in_full, trimmed
from exgen.documents.key_view import answer_text
from exgen.documents.reports.wording import box_order
from exgen.documents.sheet_layout import Rect
from exgen.exchange.scans.store import Page
from exgen.marking.scripts import read_mark
from exgen.marking.trees.places import SPLIT_WEIGHT
from exgen.services.glance import Case, Ruling, Standing
from exgen.services.scan import box_picture, name_places, page_picture
from exgen.web.pages import fault, go_to, posted, remember, words
from exgen.web.question_form import field_of
from exgen.web.teacher.components import worded
from exgen.web.teacher.door import HIDING, assistant, desk, hides_names

blueprint = Blueprint("glance", __name__)

_AHEAD = 3
"""Cards in a reply. The browser loads the pictures of those after the first."""


class _Wanted(BaseModel):
    first: str | None = None
    """A case, as `_name` gives it, whether or not it waits."""
    skipped: list[str] = Field(default_factory=list)


class _Decided(_Wanted):
    stamp: str
    reading: Annotated[str, Field(max_length=20_000)] | None = None
    points: Annotated[str, Field(max_length=20)] | None = None


@dataclass(frozen=True)
class _KeyNode:
    text: str
    weight: int
    """As when a typed tree is marked."""
    below: list[tuple[str, "_KeyNode"]]


@blueprint.before_request
def _only_this_question() -> None:
    named = request.view_args or {}
    exam = desk().glance.exam
    if not 1 <= named["number"] <= len(exam.papers[0].outline):
        abort(404)
    if (box := named.get("box")) and (
        box not in exam.box_ids or question_of(box) != named["number"]
    ):
        abort(404)


@blueprint.errorhandler(ExgenError)
def _refused(error: ExgenError) -> Response:
    """A fault in one of the teacher's files may name students and paths."""
    if assistant() and any(diagnostic.place for diagnostic in error.diagnostics):
        return fault(422, words().plain("glance.tell_teacher"))
    status = 409 if error.diagnostics[0].code == "glance.changed" else 422
    return fault(status, *map(worded, error.diagnostics))


@blueprint.get("/")
def start(number: int) -> str:
    waiting = () if assistant() else map(question_of, desk().glance.standing().waiting)
    following = min(set(waiting) - {number}, key=lambda n: (n < number, n), default=None)
    return _page("glance", number, first=request.args.get("first", ""), following=following)


@blueprint.get("/decided")
def decided(number: int) -> str:
    standing = desk().glance.standing()
    counts = {box: n for box, n in standing.decided.items() if question_of(box) == number}
    boxes = sorted(counts, key=box_order)
    box = next((box for box in boxes if box == request.args.get("box")), boxes[0] if boxes else "")
    cases = [Case(paper, box) for paper in standing.shuffled if box in paper.rulings]
    return _page("decided", number, boxes=boxes, counts=counts, box=box, cases=cases)


@blueprint.post("/names")
def names(number: int) -> ResponseReturnValue:
    response = make_response(go_to(".start", number=number))
    remember(response, HIDING, "1" if "hide" in request.form else "0")
    return response


@blueprint.post("/cards")
def cards(number: int) -> dict[str, Any]:
    return _cards(number, posted(_Wanted))


@blueprint.post("/<handle>/<box>")
def decide(number: int, handle: str, box: str) -> ResponseReturnValue:
    """The reply has what would undo it, and the next cards."""
    asked, glance = posted(_Decided), desk().glance
    points: Fraction | None = None
    if asked.points is not None:
        points = read_mark(asked.points, box, glance.standing().case(handle, box).box.points)
    before, after = glance.decide(handle, box, Ruling(asked.reading, points), asked.stamp)
    if after.waits:
        # What it holds is known, but no rule can mark that.
        asked.first = _name(after)
    earlier = before.ruling
    undo = {
        "stamp": after.stamp,
        "reading": earlier.reading,
        "points": None if earlier.points is None else in_full(earlier.points),
        "first": _name(after),
    }
    return _cards(number, asked) | {"undo": undo, "said": _outcome(before, after)}


@blueprint.get("/<handle>/<box>.jpg")
def picture(number: int, handle: str, box: str) -> Response:
    standing = (glance := desk().glance).standing()
    scanned = standing.case(handle, box).scanned
    if not (scanned and scanned.page):
        abort(404)
    content = box_picture(glance.folder, scanned, _covered(scanned.page, standing))
    return Response(content, mimetype="image/jpeg")


@blueprint.get("/<handle>/<box>/<page_id>.jpg")
def whole_page(number: int, handle: str, box: str, page_id: str) -> Response:
    standing = (glance := desk().glance).standing()
    page = next((page for page in standing.case(handle, box).pages if page.id == page_id), None)
    content = page and page_picture(glance.folder, page, _covered(page, standing))
    return Response(content or abort(404), mimetype="image/jpeg")


def _covered(page: Page, standing: Standing) -> list[Rect]:
    layout = standing.arrived.layout
    return name_places(page, layout, desk().glance.exam) if layout and hides_names() else []


def _page(name: str, number: int, **facts: object) -> str:
    exam, visitor = desk().glance.exam, assistant()
    return render_template(
        f"web/teacher/{name}.html.jinja",
        exam=exam,
        number=number,
        hides_names=hides_names(),
        may_see_names=not visitor or visitor.sees_names,
        **facts,
    )


def _name(case: Case) -> str:
    return f"{case.paper.handle}/{case.id}"


def _cards(number: int, wanted: _Wanted) -> dict[str, Any]:
    standing = desk().glance.standing()
    handle, _, box = (wanted.first or "").partition("/")
    paper = standing.papers.get(handle)
    is_here = paper and paper.has(box) and question_of(box) == number
    passed = {wanted.first, *wanted.skipped}
    cases: Iterable[Case] = chain(
        [Case(paper, box)] if paper and is_here else [],
        (case for case in standing.queue(number) if _name(case) not in passed),
    )
    return {
        "cards": [_card(case, number, standing) for case in islice(cases, _AHEAD)],
        "left": sum(n for box, n in standing.waiting.items() if question_of(box) == number),
    }


def _card(case: Case, number: int, standing: Standing) -> str:
    box, exam, scanned = case.box, desk().glance.exam, case.scanned
    facts: dict[str, object] = {"mode": "read"}
    if not case.paper.script.paper:
        facts = {"mode": "judge", "key": None}
    elif isinstance(box, TreeBox):
        is_given = bool(box.rules and box.rules.root)
        facts = {"mode": "tree", "tree": _weighed(box.answer, is_given)}
    elif isinstance(box, EssayBox):
        worth = box.rubric_points or [1] * len(box.rubric)
        rubric = [(item, w / sum(worth)) for item, w in zip(box.rubric, worth, strict=True)]
        facts = {"mode": "rubric", "rubric": rubric}
    elif not scanned or (case.is_read and (case.waits or case.ruling.points is not None)):
        facts = {"mode": "judge", "key": answer_text(box, exam.front.words)}
    at, layout = scanned.at if scanned else None, standing.arrived.layout
    sheet = layout.sheets.get(case.paper.result.paper or "") if layout else None
    return render_template(
        "web/teacher/card.html.jinja",
        case=case,
        name=_name(case),
        number=number,
        field=field_of(box),
        hides_names=hides_names(),
        depth=(at.y + at.height / 2) / sheet.height if at and sheet else 0,
        **facts,
    )


def _weighed(node: Node, is_given: bool = False) -> _KeyNode:
    weight = 1 if isinstance(node, Leaf) else 0 if is_given else SPLIT_WEIGHT
    return _KeyNode(title(node), weight, [(text, _weighed(below)) for text, below in arms(node)])


def _outcome(before: Case, after: Case) -> str:
    result, say = after.result, words().plain
    if after.waits:
        return say("glance.saved.waits", box=after.id)
    told = say("glance.saved", box=after.id, score=trimmed(result.score), most=trimmed(result.max))
    if settled := sorted(before.paper.waiting - after.paper.waiting - {after.id}, key=box_order):
        told += say("list.sentences") + say("glance.settled", boxes=words().listed(settled))
    return told
