"""An exam file of one question of a teacher's own, and the verdicts on answers to it."""

from exgen.core.text.catalogue import Catalogue
from exgen.marking.questions import mark_question
from exgen.marking.verdict import Policy

TAN = "{columns: [A, B, C], rows: [TF+, TT+, TT+, TF-, TT+, FF-, FF-, FF-, TT-, TF-]}"


def exam(ask, table=TAN, more=""):
    """`more` is on line 5 and, without it, `ask` on line 7."""
    return f"""seed: 1
questions:
  - tables:
      D: {table}
    {more}
    parts:
      - ask: {ask}
        text: Work it out.
"""


def marked(question, *answers):
    given = {box.id: str(answer) for box, answer in zip(question.boxes, answers, strict=False)}
    policy = Policy(Catalogue("en"))
    return list(mark_question(question.boxes, given, policy, question=question).verdicts.values())
