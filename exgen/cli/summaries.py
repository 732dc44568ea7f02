"""What each command says when it is done."""

from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path
from statistics import fmean

from exgen.cli.console import say, worded
from exgen.cli.showing import show
from exgen.core.diagnostics import Diagnostic
from exgen.core.exam import Paper
from exgen.core.results import Results
from exgen.core.text.numbers import trimmed
from exgen.documents.fairness import Tally, fairness_table
from exgen.questions.exams.avoiding import answers_of
from exgen.services.ledger import Issue


def report_build(issued: Issue, folder: Path, output: str, own: Collection[str] = ()) -> None:
    exam = issued.exam
    tally = issued.tally or Tally().complete(exam.papers, with_keys=False)
    show([fairness_table(tally, exam.front.words)], stderr=True)
    minutes = round(tally.minutes / tally.papers)
    say(Diagnostic("summary.built", count=len(exam.papers), minutes=minutes))
    for number, first in enumerate(exam.papers[0].questions, 1):
        if first.use in own and answers_of(first) and tally.papers > 1:
            sets = len({answers_of(paper.questions[number - 1]) for paper in exam.papers})
            say(Diagnostic("summary.sets", number=number, count=sets, papers=tally.papers))
    if output != "none":
        _list_files(
            folder,
            {
                f"sheets.{output}": Diagnostic("summary.file.sheets"),
                f"keys.{output}": Diagnostic("summary.file.keys"),
                f"hand-key.{output}": Diagnostic("summary.file.hand_key"),
                f"fairness.{output}": Diagnostic("summary.file.fairness"),
                "answers.xlsx": Diagnostic("summary.file.answers"),
            },
        )
        if exam.front.is_archived:
            _list_files(folder, {"blueprint.xlsx": Diagnostic("summary.file.blueprint")})
    _list_files(folder, {"exam.json": Diagnostic("summary.file.record")})
    if not issued.earlier:
        return
    say(Diagnostic("build.kept"))
    if issued.renamed:
        say(Diagnostic("build.renamed", renames=issued.renamed))
    if issued.newly_left:
        names = tuple(f"{student.id} {student.name}".strip() for student in issued.newly_left)
        say(Diagnostic("build.left", students=names))
    if output != "none" and (new := issued.to_print):
        say(Diagnostic("build.print_new", count=len(new)))
        _list_files(folder, {f"sheets/{paper.id}.{output}": _owner(paper) for paper in new})


def _owner(paper: Paper) -> str:
    return f"{paper.student.id} {paper.student.name}" if paper.student else ""


def report_marks(results: Results, folder: Path) -> None:
    scores = [s.final_score for s in results.students if s.final_score is not None]
    states = Counter(student.state for student in results.students if student.state != "marked")
    waiting = sum(len(student.to_review) for student in results.students)
    summary = Diagnostic("summary.marked", count=len(scores))
    if scores:
        mean, most = trimmed(fmean(scores), 1), trimmed(results.students[0].max)
        summary = Diagnostic("summary.mean", marked=summary, mean=mean, most=most)
    if others := tuple(Diagnostic(f"summary.state.{s}", count=n) for s, n in states.items()):
        summary = Diagnostic("summary.others", marked=summary, others=others)
    say(Diagnostic("summary.sentence", text=summary))
    files = {
        "marks.xlsx": Diagnostic("summary.file.marks"),
        "report.html": Diagnostic("summary.file.report"),
        "feedback": Diagnostic("summary.file.feedback"),
    }
    if waiting:
        files["review.csv"] = Diagnostic("summary.file.review", count=waiting)
    if (folder / "feedback-moodle.zip").exists():
        files["feedback-moodle.zip"] = Diagnostic("returned.for_moodle")
    if (folder / "analysis.xlsx").exists():
        files["analysis.xlsx"] = Diagnostic("summary.file.analysis")
    _list_files(folder, files)
    if not results.moved:
        say(Diagnostic("summary.to_change"))
    else:
        say(Diagnostic("summary.moved", count=len(results.moved)))
    for moved in results.moved:
        before, after = (
            Diagnostic("summary.no_mark") if n is None else trimmed(n)
            for n in (moved.before, moved.after)
        )
        change = Diagnostic("summary.change", who=moved.who, before=before, after=after)
        if moved.questions:
            change = Diagnostic("summary.change_in", change=change, questions=moved.questions)
        say(f"  {worded(change)}")
    if results.lookalikes:
        say(Diagnostic("summary.lookalikes"))
    say(*(Diagnostic("console.set_aside", problem=line) for line in results.set_aside))


def _list_files(folder: Path, purposes: Mapping[str, Diagnostic | str]) -> None:
    width = len(str(folder)) + 16
    for name, purpose in purposes.items():
        told = purpose if isinstance(purpose, str) else worded(purpose)
        say(f"  {folder / name!s:{width}} {told}")
