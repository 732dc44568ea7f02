"""The tutor's pages: choosing a question, working through it, and seeing one's progress."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from flask import (
    Blueprint,
    abort,
    get_template_attribute,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from exgen.core.boxes import Box, ChoiceBox, TreeBox
from exgen.core.errors import ExgenError
from exgen.core.exam import Question
from exgen.core.nodes import Branch, Leaf, Node, Path, Side, arms
from exgen.questions.books import BOOKS
from exgen.questions.generate.levels import LEVELS
from exgen.tutor import lesson
from exgen.tutor.checking import Check, check
from exgen.tutor.drawing import question_for, shared_with_class
from exgen.tutor.focus import Focus
from exgen.tutor.growing import faults_so_far, share_grown, tree_so_far, with_open_nodes
from exgen.tutor.hints import ladder
from exgen.tutor.mistake import can_search, find_mistake
from exgen.tutor.mock import mock_exam, total
from exgen.tutor.own_bank import OWN
from exgen.tutor.pasted import MOST_ATTRIBUTES, MOST_ROWS, kinds_for_own_tables, read_pasted
from exgen.tutor.progress import Progress
from exgen.tutor.spec import Spec, fresh_number
from exgen.tutor.steps import Steps
from exgen.tutor.topics import LESSON, MOCK, chapters, topic_name, topics
from exgen.web.pages import go_to, worded, words
from exgen.web.question_form import field_of, form_view, posted_answers
from exgen.web.student import chosen_book, keep_progress, kept_progress, linked_spec

blueprint = Blueprint("practice", __name__)

_TUTOR = "web/tutor.html.jinja"
_MOST_REPLIES = 200


@blueprint.app_template_global()
def link_to(spec: Spec, **changes: Any) -> str:
    endpoint = "practice.mock_paper" if spec.topic == MOCK else "practice.question"
    return url_for(endpoint, code=replace(spec, **changes).code)


@blueprint.app_template_global()
def name_of(topic: str) -> str:
    return topic_name(topic, words())


@blueprint.get("/")
def home() -> str:
    progress, book = kept_progress(), chosen_book()
    return render_template(
        "web/home.html.jinja",
        progress=progress,
        suggested=progress.suggestion(words()),
        lesson=Spec(LESSON, book=book, language=words().language),
        chapters=chapters(),
        own=OWN,
        levels=LEVELS,
        books=BOOKS,
        book=book,
    )


@blueprint.get("/practice/new")
def new() -> ResponseReturnValue:
    """A fresh question; with no topic, the one that the student needs most."""
    progress = kept_progress()
    spec = progress.next(chosen_book(), words().language, fresh_number())
    if (topic := request.args.get("topic")) == LESSON:
        spec = Spec(LESSON, book=spec.book, language=spec.language)
    elif topic:
        level = request.args.get("level") or (
            "medium" if topic == MOCK else progress.standing(topic).level
        )
        spec = linked_spec(f"{topic}.{level}.{spec.book}.{spec.language}.{fresh_number()}")
    elif spec.topic == request.args.get("after") == LESSON:
        spec = replace(spec, topic=next(topics()), number=fresh_number())
    return redirect(link_to(shared_with_class(spec)))


@blueprint.route("/practice/paste", methods=["GET", "POST"])
def paste() -> ResponseReturnValue:
    kinds, book = kinds_for_own_tables(), chosen_book()
    kind = request.form.get("kind", lesson.KIND)
    if kind not in kinds:
        abort(400)

    def opened(text: str) -> str:
        spec = Spec(kind, "medium", book, words().language, table=text)
        # A spec with no text would draw a table.
        read_pasted(text, kind, spec.words)
        question_for(spec)
        return link_to(spec)

    return pasting("web/paste.html.jinja", opened, kinds=kinds, kind=kind, books=BOOKS, book=book)


def pasting(template: str, opened: Callable[[str], str], **context: Any) -> ResponseReturnValue:
    """A page that takes a table. `opened` gives the address at which it opens, or raises."""
    text, problems = request.form.get("table", "").replace("\r\n", "\n"), []
    if request.method == "POST":
        try:
            return redirect(opened(text), 303)
        except ExgenError as error:
            problems = list(map(worded, error.diagnostics))
    most = {"rows": MOST_ROWS, "attributes": MOST_ATTRIBUTES}
    page = render_template(template, text=text, problems=problems, most=most, **context)
    return page, 422 if problems else 200


@blueprint.get("/practice/<code>")
def question(code: str) -> str:
    spec, asked = _linked(code)
    progress = kept_progress()
    return render_template(
        "web/practice.html.jinja",
        spec=spec,
        form=form_view(asked),
        is_lesson=spec.topic == LESSON,
        is_beginner=progress.is_a_beginner(spec),
        why=progress.why(spec),
        guidance=lesson.guidance(spec, asked),
        notes=read_pasted(spec.table, spec.topic, spec.words).notes if spec.table else (),
    )


@blueprint.post("/practice/<code>/check")
def check_boxes(code: str) -> dict[str, Any]:
    """The form's answers, and a `check` field for each box to be told about."""
    spec, asked = _linked(code)
    checks = check(asked, posted_answers(request.form, asked.boxes), spec.words)
    wanted = {box: c for box, c in checks.items() if box in request.form.getlist("check")}
    progress = kept_progress().after_checks(spec, asked, wanted.values())
    keep_progress(progress)
    show = get_template_attribute(_TUTOR, "mark")
    marked = {box: c for box, c in checks.items() if c.box.type != "text"}
    is_solved = all(box in wanted and c.is_right for box, c in marked.items())
    first_try = progress.first_try(spec, asked)
    is_told = first_try is not None and (is_solved or not asked.brief)
    outcome = get_template_attribute(_TUTOR, "outcome")
    return {
        "boxes": {
            box: {
                "status": c.verdict.status,
                "html": show(mark_view(c)),
                "canSearch": can_search(asked, c, spec.words),
            }
            for box, c in wanted.items()
        },
        "outcome": outcome(first_try, is_solved) if is_told else "",
    }


@blueprint.post("/practice/<code>/step/<box>")
def step(code: str, box: str) -> dict[str, Any]:
    """What goes with one box, given the form's answers: its rows, and the tree so far."""
    spec, asked = _linked(code)
    found = _box(asked, box)
    checks = check(asked, posted_answers(request.form, asked.boxes), spec.words)
    steps = Steps(asked, checks, spec.words)
    focus, tree = steps.focus_of(found, checks), tree_so_far(steps, checks)
    reply = {"focus": _focus_view(focus), "grows": False, "start": None}
    if isinstance(found, TreeBox):
        reply["grows"] = found.rules is not None
        if tree and arms(tree) and found.rules and not faults_so_far(found, tree, spec.words):
            reply["start"] = asdict(tree)
        tree = None
    used = [checks[each.id] for each in steps.used_by(found) if checks[each.id].is_judged]
    aside = get_template_attribute(_TUTOR, "aside")
    return reply | {"html": aside(used, focus, tree, checks[box].is_right)}


@blueprint.post("/practice/<code>/node/<box>")
def node(code: str, box: str) -> dict[str, Any]:
    """Whether an unfinished tree is right so far. It does not say what would be."""
    spec, asked = _linked(code)
    found = _box(asked, box)
    if not isinstance(found, TreeBox) or (tree := _growing(found)) is None:
        abort(400)
    faults = faults_so_far(found, tree, spec.words)
    if faults:
        keep_progress(kept_progress().after_trying(spec, asked, found, share_grown(found, tree)))
    way = _way(tree, faults[0].path) if faults else None
    return {"way": way, "html": get_template_attribute(_TUTOR, "node")(not faults)}


@blueprint.post("/practice/<code>/mistake/<box>")
def mistake(code: str, box: str) -> dict[str, Any]:
    """The form's answers, and a `reply` field for each reply so far."""
    spec, asked = _linked(code)
    found, replies = _box(asked, box), request.form.getlist("reply")[:_MOST_REPLIES]
    answers = posted_answers(request.form, asked.boxes)
    search = find_mistake(asked, answers, found, spec.words, replies, _growing(found))
    keep_progress(search.recorded(kept_progress(), spec, asked, found))
    field = field_of(search.step.box) if search.step else None
    return {
        "html": get_template_attribute(_TUTOR, "searching")(search, field),
        "focus": _focus_view(search.focus),
        "mended": {b: _as_posted(_box(asked, b), text) for b, text in search.mended.items()},
    }


@blueprint.post("/practice/<code>/hint/<box>/<int:rung>")
def hint(code: str, box: str, rung: int) -> dict[str, Any]:
    """Rungs count from 0. `next` names the one that follows."""
    spec, asked = _linked(code)
    hints = ladder(asked, _box(asked, box), spec.words)[rung:]
    if not hints:
        abort(404)
    if hints[0].rung == "solution":
        return solution(code)
    if hints[0].rung == "answer":
        keep_progress(kept_progress().after_showing(spec, asked, [box]))
    return {
        "html": get_template_attribute(_TUTOR, "hint")(hints[0]),
        "next": hints[1].title if hints[1:] else None,
    }


@blueprint.post("/practice/<code>/solution")
def solution(code: str) -> dict[str, Any]:
    spec, asked = _linked(code)
    keep_progress(kept_progress().after_showing(spec, asked, (box.id for box in asked.boxes)))
    return {"solution": get_template_attribute("html/blocks.html.jinja", "show")(asked.solution)}


@blueprint.route("/progress", methods=["GET", "POST"])
def progress() -> ResponseReturnValue:
    """A post forgets it."""
    if request.method == "POST":
        keep_progress(Progress())
        return go_to(".progress")
    kept = kept_progress()
    return render_template(
        "web/progress.html.jinja",
        progress=kept,
        suggested=kept.suggestion(words()),
        lesson=LESSON,
        chapters=chapters(),
    )


@blueprint.route("/mock/<code>", methods=["GET", "POST"])
def mock_paper(code: str) -> str | dict[str, str]:
    """No hints, a clock, and the marks all at once. A post hands it in; `again` only shows them."""
    spec = linked_spec(code)
    if spec.topic != MOCK:
        abort(404)
    mock = mock_exam(spec)
    questions = [question for _, question in mock.questions]
    forms = [form_view(question, number) for number, question in enumerate(questions, 1)]
    if request.method != "POST":
        return render_template("web/mock.html.jinja", spec=spec, mock=mock, forms=forms, marks="")
    answers = posted_answers(request.form, (box for q in questions for box in q.boxes))
    checks = mock.mark(answers)
    if "again" not in request.form:
        keep_progress(mock.recorded(kept_progress(), checks))
    scores = [total(checks[box.id] for box in question.boxes) for question in questions]
    marks = render_template(
        "web/mock-marks.html.jinja",
        spec=spec,
        mock=mock,
        questions=list(zip(forms, questions, scores, strict=True)),
        to_find=[(one, _first_to_find(asked, checks, one)) for one, asked in mock.questions],
        answers=answers,
        marks={box: mark_view(check) for box, check in checks.items()},
        score=total(checks.values()),
    )
    if request.accept_mimetypes.best == "application/json":
        return {"html": marks}
    return render_template("web/mock.html.jinja", spec=spec, marks=Markup(marks))


def _first_to_find(asked: Question, checks: Mapping[str, Check], spec: Spec) -> int | None:
    """The place of the first box in which a mistake can be searched for."""
    places = enumerate(asked.boxes)
    return next((n for n, box in places if can_search(asked, checks[box.id], spec.words)), None)


def _linked(code: str) -> tuple[Spec, Question]:
    spec = linked_spec(code)
    if spec.topic == MOCK:
        abort(404)
    return spec, question_for(spec)


def _box(question: Question, box: str) -> Box:
    return next((each for each in question.boxes if each.id == box), None) or abort(404)


def _as_posted(box: Box, answer: str) -> str:
    """An option as its input would send it."""
    if not isinstance(box, ChoiceBox):
        return answer
    return field_of(box).options[box.options.index(answer)].value


def _growing(box: Box) -> Node | None:
    """The builder's unfinished tree, if it was sent."""
    if not (isinstance(box, TreeBox) and (text := request.form.get("growing"))):
        return None
    try:
        return with_open_nodes(json.loads(text), box)
    except (ValueError, RecursionError):
        abort(400)


def _focus_view(focus: Focus | None) -> dict[str, Any] | None:
    return {"table": focus.table, "rows": focus.rows, "columns": focus.columns} if focus else None


@dataclass(frozen=True)
class Fault:
    tag: str
    feedback: tuple[str, ...]
    way: tuple[str, ...]
    """For the builder to find the node: each branch by its first value, or its side of a cut."""


@dataclass(frozen=True)
class Mark:
    """A checked box, as its template shows it."""

    check: Check
    tags: dict[Path, str]
    faults: tuple[Fault, ...]


def mark_view(check: Check) -> Mark:
    told: dict[Path, list[str]] = {}
    for fault in check.verdict.faults:
        told.setdefault(fault.path, []).append(fault.feedback)
    tags = {path: str(number) for number, path in enumerate(told, 1)}
    faults = (Fault(tags[path], tuple(told[path]), _way(check.tree, path)) for path in told)
    return Mark(check, tags, tuple(faults))


def _way(node: Node | None, path: Path) -> tuple[str, ...]:
    if path and node is not None and not isinstance(node, Leaf):
        branches: Sequence[Branch | Side] = node.branches
        for branch, (caption, below) in zip(branches, arms(node), strict=True):
            if caption == path[0][1]:
                name = branch.op if isinstance(branch, Side) else branch.values[0]
                return name, *_way(below, path[1:])
    return ()
