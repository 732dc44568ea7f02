"""Rows in which the teacher typed a word, such as "absent" or "sick", in place of answers."""

from collections.abc import Iterator

from exgen.core.boxes import TreeBox
from exgen.core.exam import Paper
from exgen.core.files.plain_text import fold
from exgen.core.nodes import Cut, Split
from exgen.core.results import Absence
from exgen.marking.questions import could_answer, mark_question
from exgen.marking.submissions import Submission
from exgen.marking.verdict import Policy

_SAID: dict[Absence, str] = {
    "absent": """absent absence abs ab away missing missed noshow dns dna didnotsit didnotattend
        notsubmitted nosubmission nothandedin ns unexcused 缺 缺考 缺席 缺交 旷考 曠考 弃考 棄考
        未交 没交 沒交 未交卷 未提交 未考 未到 未参加 未參加""",
    "excused": """excused exc ex excusedabsence exempt exempted sick ill illness sickleave medical
        mc leave onleave deferred def withdrawn withdrew 缓考 緩考 免考 免修 免试 免試 病假 事假
        公假 请假 請假 生病 病 休学 休學 退课 退課""",
}
_WORDS = {word: absence for absence, words in _SAID.items() for word in words.split()}


def absence_named(text: str) -> Absence | None:
    letters = (char for char in fold(text) if char not in " -_()[]【】.。!*")
    return _WORDS.get("".join(letters))


def said_absent(row: Submission, paper: Paper, policy: Policy) -> Absence | None:
    """Only if the word cannot be meant as an answer: a table's value can be "absent" too."""
    marks = [text for text in row.marks.values() if text.strip("0., ")]
    said = {absence_named(text) for text in (*row.answers.values(), *marks)}
    if not row.in_table or not said or None in said:
        return None
    if not marks and all(_answers(row, paper, policy)):
        return None
    return "excused" if "excused" in said else "absent"


def may_be_a_remark(row: Submission, paper: Paper, policy: Policy) -> bool:
    """Whether all that the row holds may be a word about the student, and no answer of theirs."""
    texts = {text for text in row.answers.values() if any(map(str.isalpha, text))}
    others = set(row.answers.values()) - texts
    if not row.in_table or not texts or any(char.isdigit() for text in others for char in text):
        return False
    if all(map(absence_named, texts)):
        return sum(len(question.boxes) for question in paper.outline) > 1
    fills_the_row = len(texts) == 1 and not others
    return not (all if fills_the_row else any)(_answers(row, paper, policy))


def _answers(row: Submission, paper: Paper, policy: Policy) -> Iterator[bool]:
    """For each filled box, whether its text could answer it."""
    for question in paper.questions:
        for box in (box for box in question.boxes if box.id in row.answers):
            is_an_answer = could_answer(box, row.answers[box.id], question, policy)
            if not is_an_answer and isinstance(box, TreeBox):
                # Any word reads as a tree of one leaf.
                alone = {box.id: row.answers[box.id]}
                read = mark_question(question.boxes, alone, policy, question=question).values
                is_an_answer = isinstance(read.get(box.id), Split | Cut)
            yield is_an_answer
