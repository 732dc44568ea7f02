"""A student's link. It shows one thing at a time: a wait, the paper, a receipt, then feedback."""

import time
from typing import Annotated, Any

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, Field

from exgen.core.errors import ExgenError
from exgen.documents.sheet_view import sheet_view
from exgen.services.homework import Tries
from exgen.services.store.sittings import SIGNATURE, Answer, Schedule, Sitting, try_in
from exgen.services.store.submissions import tried_in
from exgen.web.handin.feedback import feedback_page
from exgen.web.handin.room import room
from exgen.web.handin.times import closing_line
from exgen.web.pages import go_to, posted, refuse, speak, words
from exgen.web.question_form import form_view

blueprint = Blueprint("student", __name__, url_prefix="/exam/<link>")

_LONGEST_ANSWER = 40_000
_LONGEST_SIGNATURE = 100
_CENTURY = 100 * 365 * 24 * 3600
"""How far ahead a stamp may be. The limit moves with the clock, so a later one is always free."""


class _Typed(BaseModel):
    text: Annotated[str, Field(max_length=_LONGEST_ANSWER)]
    stamp: Annotated[int, Field(ge=0)]
    seal: str = ""


class _Save(BaseModel):
    answers: dict[str, _Typed] = {}
    hand_in: bool = False
    stamps: dict[str, int] = {}
    """Of all that the browser knows. A paper that lacks any of it is not handed in yet."""
    question: tuple[int, int] | None = None
    """In homework, what `hand_in` is for: a question, and the number of its try."""

    @property
    def seals(self) -> dict[str, str]:
        return {box: typed.seal for box, typed in self.answers.items()}


@blueprint.get("")
def page(link: str) -> str:
    sitting, schedule = _linked(link), room().store.schedule()
    state, paper = _state(sitting, schedule, time.time()), room().paper(sitting)
    # Templates get views that hold no key, and before the opening time not even those.
    asked = () if state["phase"] == "early" else paper.questions
    is_open = state["phase"] == "open"
    homework = room().homework.progress(sitting, schedule) if schedule.tries and asked else []
    return render_template(
        f"web/handin/{'paper' if is_open else 'receipt'}.html.jinja",
        front=room().exam.front,
        student=room().student(sitting),
        sitting=sitting,
        schedule=schedule,
        state=state,
        sheet=sheet_view(paper, room().exam.front) if is_open else None,
        forms=[form_view(question, number) for number, question in enumerate(asked, 1)],
        longest_signature=_LONGEST_SIGNATURE,
        homework=[_question_view(one, len(one.tries), sitting) for one in homework],
    )


@blueprint.get("/question/<int:number>/<int:tried>")
def earlier_try(link: str, number: int, tried: int) -> str:
    sitting, schedule = _linked(link), room().store.schedule()
    done = (one for one in sitting.tries if one.handed_in is not None)
    if (number, tried) not in ((one.question, one.number) for one in done):
        abort(404)
    progress = room().homework.progress(sitting, schedule)[number - 1]
    return render_template(
        "web/handin/try.html.jinja",
        front=room().exam.front,
        student=room().student(sitting),
        sitting=sitting,
        view=_question_view(progress, tried, sitting),
    )


@blueprint.post("/question/<int:number>/<int:tried>")
def try_again(link: str, number: int, tried: int) -> ResponseReturnValue:
    sitting = _linked(link)
    if not 1 <= number <= len(room().paper(sitting).questions):
        abort(404)
    why_not = room().homework.try_again(sitting, number, tried)
    told: dict[str, Any] = {f"q{number}": why_not} if why_not else {}
    return go_to(".page", link=link, _anchor=f"q{number}", **told)


@blueprint.post("/save")
def save(link: str) -> ResponseReturnValue:
    """With nothing to save, it only tells how things stand. Sending it twice does no harm."""
    sitting, schedule, now = _linked(link), room().store.schedule(), time.time()
    answers = _checked(sent := posted(_Save), sitting)
    known = {box: Answer("", stamp) for box, stamp in sent.stamps.items()}
    if schedule.tries:
        return _save_homework(sent, sitting, answers, known, now)
    is_whole = sent.hand_in and not sent.question
    hand_in = is_whole and not sitting.with_answers(answers, now).newer_of(known)
    if answers or hand_in:
        sitting, schedule = room().store.save(sitting.id, answers, now, hand_in, sent.seals)
    if sitting.newer_of(answers) or (hand_in and sitting.handed_in is None):
        refuse(409, "handin.refused.not_open")
    return _state(sitting, schedule, time.time())


@blueprint.get("/feedback")
def feedback(link: str) -> ResponseReturnValue:
    sitting, schedule = _linked(link), room().store.schedule()
    if not schedule.released:
        refuse(403, "handin.refused.not_released")
    try:
        marked = feedback_page(sitting)
    except ExgenError:
        # It quotes the teacher's files. Their own page tells them.
        refuse(503, "handin.refused.no_feedback")
    return marked or render_template(
        "web/handin/unmarked.html.jinja",
        front=room().exam.front,
        student=room().student(sitting),
        sitting=sitting,
    )


def _linked(link: str) -> Sitting:
    """The page then speaks the exam's language."""
    if (sitting := room().store.linked(link.lower())) is None:
        refuse(404, "handin.refused.link")
    speak(room().exam.front.words)
    return sitting


def _save_homework(
    sent: _Save, sitting: Sitting, answers: dict[str, Answer], known: dict[str, Answer], now: float
) -> dict[str, Any]:
    """What comes for a try that is handed in is passed over: the reply shows that it is."""
    store = room().store
    sitting, schedule = store.save(sitting.id, answers, now, seals=sent.seals)
    if schedule.phase(sitting, now) != "open" and (sent.hand_in or sitting.newer_of(answers)):
        refuse(409, "handin.refused.not_open")
    if sent.hand_in and sent.question:
        number, tried = sent.question
        if not 1 <= number <= len(room().paper(sitting).questions):
            abort(400)
        lacking = room().slots(sitting).intersection(sitting.newer_of(known))
        if sent.question not in map(try_in, lacking):
            paper = tried_in(room().exam, sitting, number)[-1].paper
            if tried == sitting.latest_try(number):
                store.hand_in_try(sitting.id, number, tried, paper, now)
            sitting, schedule = store.look_up(sitting.id)
    return _state(sitting, schedule, time.time())


def _question_view(progress: Tries, tried: int, sitting: Sitting) -> dict[str, Any]:
    """One try. Of the papers, it holds only what `form_view` and the outcomes do."""
    number, outcomes = progress.number, progress.outcomes
    question = progress.tries[tried - 1].paper.questions[number - 1]
    return {
        "form": form_view(question, number),
        "tried": tried,
        "answers": sitting.written_in(number, tried),
        "outcome": outcomes[tried - 1] if tried <= len(outcomes) else None,
        "points": [outcome.points for outcome in outcomes],
        "allowed": progress.allowed,
        "counted": progress.counted,
    }


def _checked(sent: _Save, sitting: Sitting) -> dict[str, Answer]:
    longest = dict.fromkeys(room().slots(sitting), _LONGEST_ANSWER)
    # A browser may know of a try that a restored backup lacks.
    sent.answers = {box: a for box, a in sent.answers.items() if box in longest or "@" not in box}
    if sitting.student is None:
        longest[SIGNATURE] = _LONGEST_SIGNATURE
    if any(len(typed.text) > longest.get(box, -1) for box, typed in sent.answers.items()):
        abort(400)
    if any(typed.stamp > 1000 * (time.time() + _CENTURY) for typed in sent.answers.values()):
        abort(400)
    return {box: Answer(typed.text, typed.stamp) for box, typed in sent.answers.items()}


def _state(sitting: Sitting, schedule: Schedule, now: float) -> dict[str, Any]:
    """All that a student's script is ever told. Its times are in milliseconds."""
    deadline = schedule.deadline(sitting.extra_minutes)
    return {
        "phase": schedule.phase(sitting, now),
        "released": schedule.released,
        "now": round(1000 * now),
        "opens": schedule.opens and round(1000 * schedule.opens),
        "closes": deadline and round(1000 * deadline),
        "closing": closing_line(deadline).worded(words().language),
        "answers": {box: {"text": a.text, "stamp": a.stamp} for box, a in sitting.answers.items()},
        "seals": room().store.seals(sitting, sitting.answers),
        "seat": room().store.seat(sitting),
        "tries": _tries(sitting) if schedule.tries else None,
    }


def _tries(sitting: Sitting) -> dict[int, tuple[int, bool]]:
    """By question: the number of its latest try, and whether that is yet to be handed in."""
    numbers = range(1, len(room().paper(sitting).questions) + 1)
    return {n: (sitting.latest_try(n), sitting.is_trying(n)) for n in numbers}
