"""A mock exam: no hints, a clock, and the marks all at once."""

from flask import Blueprint, abort, render_template, request

from exgen.tutor.mock import mock_exam, total
from exgen.tutor.topics import MOCK
from exgen.web.marks import mark_view
from exgen.web.question_form import form_view, posted_answers
from exgen.web.student import keep_progress, kept_progress, linked_spec

blueprint = Blueprint("mock", __name__)


@blueprint.route("/mock/<code>", methods=["GET", "POST"])
def paper(code: str) -> str:
    """A post hands it in."""
    spec = linked_spec(code)
    if spec.topic != MOCK:
        abort(404)
    mock = mock_exam(spec)
    questions = [question for _, question in mock.questions]
    forms = [form_view(question, number) for number, question in enumerate(questions, 1)]
    if request.method != "POST":
        return render_template("web/mock.html.jinja", spec=spec, mock=mock, forms=forms)
    answers = posted_answers(request.form, (box for q in questions for box in q.boxes))
    checks = mock.mark(answers)
    keep_progress(mock.recorded(kept_progress(), checks))
    scores = [total(checks[box.id] for box in question.boxes) for question in questions]
    return render_template(
        "web/mock-marks.html.jinja",
        spec=spec,
        mock=mock,
        questions=list(zip(forms, questions, scores, strict=True)),
        answers=answers,
        marks={box: mark_view(check) for box, check in checks.items()},
        score=total(checks.values()),
    )
