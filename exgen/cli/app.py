"""The commands. Each imports its service when it runs, so that `--help` is quick."""

import atexit
import gc
import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer

from exgen.cli.console import SET_ASIDE, command, progress_display, reporting, say
from exgen.cli.usage import Commands
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, warn
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.language import user_language

app = Commands("exgen")
bank = Commands("bank")
app.add_typer(bank)

CORES = os.cpu_count() or 1

# Importing the books' own names would slow `--help`.
BookName = Literal["default", "mitchell", "zhou", "li", "han", "tan"]
Book = Annotated[BookName, typer.Option(case_sensitive=False)]
Encoding = Annotated[str | None, typer.Option(metavar="NAME")]
Banks = Annotated[list[Path] | None, typer.Option("--bank", metavar="FOLDER")]
Topic = Annotated[str | None, typer.Option("--topic", metavar="TOPIC")]
Language = Annotated[Literal["en", "zh"], typer.Option()]
AnyLanguage = Annotated[Literal["en", "zh"] | None, typer.Option()]
Folder = Annotated[Path, typer.Argument(metavar="[DIR]")]
ExamFolder = Annotated[Path, typer.Argument(metavar="DIR")]
OutFile = Annotated[Path, typer.Option("--out", "-o", metavar="FILE")]
Jobs = Annotated[int | None, typer.Option(min=1, metavar="N")]


@app.command()
def init(
    folder: Folder = Path(),
    language: Language = "en",
    exam: Annotated[Literal["quiz", "homework", "final"] | None, typer.Option()] = None,
) -> None:
    from exgen.services.init import init

    with reporting():
        path = init(folder, language, exam)
    say(Diagnostic("console.started", path=path), command("build", path, "-o", folder / "papers"))


@app.command()
def templates(folder: Folder = Path()) -> None:
    from exgen.services.init import copy_templates

    with reporting():
        path = copy_templates(folder)
    say(Diagnostic("console.templates", path=path, name=path.name))


@app.command()
def build(
    exam_file: Annotated[Path, typer.Argument(metavar="EXAM.yaml")],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR")],
    variants: Annotated[int | None, typer.Option(metavar="N")] = None,
    roster: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    seed: Annotated[str | None, typer.Option(metavar="S")] = None,
    format: Annotated[Literal["pdf", "html", "docx", "none"], typer.Option()] = "pdf",
    avoid: Annotated[list[Path] | None, typer.Option(metavar="OLD_DIR")] = None,
    jobs: Jobs = None,
    force: Annotated[bool, typer.Option("--force")] = False,
    encoding: Encoding = None,
) -> None:
    from dataclasses import replace

    from exgen.core.files.limits import MOST_EXAM_KEYS
    from exgen.core.files.yaml_file import check_limits

    with reporting():
        check_limits(exam_file, MOST_EXAM_KEYS)

    from exgen.cli.summaries import report_build
    from exgen.services.build import build_into, read_order

    with reporting(), progress_display() as progress:
        order = replace(
            read_order(exam_file, roster, avoid=avoid or (), encoding=encoding),
            variants=variants,
            seed=seed,
            jobs=jobs or CORES,
            progress=progress,
        )
        inputs = [exam_file, roster] if roster else [exam_file]
        issued = build_into(out, order, format, force=force, inputs=inputs)
    report_build(issued, out, format, order.file.own_problems)


@contextmanager
def _without_sweeps() -> Iterator[None]:
    """A large tree is a million objects that live to the end, and none is in a cycle."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@app.command()
@_without_sweeps()
def solve(
    table: Annotated[Path, typer.Argument(metavar="TABLE")],
    algorithm: Annotated[
        Literal["id3", "c45", "cart"] | None, typer.Option(case_sensitive=False)
    ] = None,
    book: Book = "default",
    criterion: Annotated[
        Literal["gain", "gain_ratio", "error_rate"] | None, typer.Option(case_sensitive=False)
    ] = None,
    regression: Annotated[bool, typer.Option("--regression")] = False,
    target: Annotated[str | None, typer.Option(metavar="COL")] = None,
    ignore: Annotated[list[str] | None, typer.Option(metavar="COL")] = None,
    nominal: Annotated[list[str] | None, typer.Option(metavar="COL")] = None,
    prefer: Annotated[list[str] | None, typer.Option(metavar="NAME")] = None,
    max_depth: Annotated[int | None, typer.Option(metavar="N")] = None,
    min_leaf: Annotated[int, typer.Option(metavar="N")] = 0,
    min_gain: Annotated[float, typer.Option(metavar="G")] = 0,
    prune: Annotated[Literal["pre", "post"] | None, typer.Option()] = None,
    validation: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    alpha: Annotated[float | None, typer.Option(metavar="A")] = None,
    predict: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    language: AnyLanguage = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
    out: Annotated[Path | None, typer.Option("--out", "-o", metavar="FILE")] = None,
    encoding: Encoding = None,
) -> None:
    from exgen.services.solve import Options, save_solution, solve_files

    with reporting():
        options = Options(
            algorithm=algorithm,
            book=book,
            criterion=criterion,
            regression=regression,
            target=target,
            ignore=ignore or (),
            nominal=nominal or (),
            prefer=prefer or (),
            max_depth=max_depth,
            min_leaf=min_leaf,
            min_gain=min_gain,
            prune=prune,
            alpha=alpha,
        )
        solved = solve_files(table, options, validation, predict, encoding)
        if out:
            save_solution(solved, out, language)
            say(Diagnostic("console.wrote", path=out))
    if as_json:
        sys.stdout.buffer.write(solved.json_text().encode() + b"\n")
    elif not out:
        from exgen.cli.showing import show

        show(solved.blocks(language))


@app.command()
def scan(
    folder: ExamFolder,
    files: Annotated[list[Path] | None, typer.Argument(metavar="[FILE]...")] = None,
    place: Annotated[list[str] | None, typer.Option(metavar="ID=PAPER:PAGE")] = None,
    discard: Annotated[list[str] | None, typer.Option(metavar="ID")] = None,
    jobs: Jobs = None,
) -> None:
    from exgen.cli.scanning import placement_of, report_intake, report_pile
    from exgen.services.exam_folder import home_of, load
    from exgen.services.scan import discard_page, open_pile, place_page, take_in

    with reporting():
        exam, home = load(folder), home_of(folder)
        placements, intake = list(map(placement_of, place or ())), None
        if files:
            # Each process holds the recogniser.
            jobs = jobs or min(CORES, 4)
            with progress_display() as progress:
                report_intake(intake := take_in(home, exam, files, jobs, progress))
        for page in discard or ():
            discard_page(home, page)
        for page, placement in placements:
            place_page(home, exam, page, placement)
        is_in_order = report_pile(open_pile(home, exam), exam, home)
    if not is_in_order or (intake and intake.refused):
        raise typer.Exit(SET_ASIDE)


@app.command("app")
def app_(
    folder: Annotated[Path, typer.Argument(metavar="[FOLDER]")] = Path(),
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="P")] = 8100,
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False,
    assistants: Annotated[str | None, typer.Option(metavar="HOST")] = None,
) -> None:
    import threading
    import webbrowser

    from exgen.web.teacher.serving import serve_folder

    def ready(link: str) -> None:
        print(link, flush=True)
        say(Diagnostic("app.running"))
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    with reporting():
        serve_folder(folder, port, assistants, ready)


@app.command()
def grade(
    folder: ExamFolder,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="RESULTS")],
    answers: Annotated[list[Path] | None, typer.Argument(metavar="[ANSWERS]...")] = None,
    attempt: Annotated[Literal["first", "last", "best"] | None, typer.Option()] = None,
    drop: Annotated[list[Path] | None, typer.Option(metavar="FILE")] = None,
    feedback: Annotated[Literal["html", "pdf"] | None, typer.Option(case_sensitive=False)] = None,
    worksheet: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    jobs: Jobs = None,
    encoding: Encoding = None,
) -> None:
    from exgen.cli.scanning import point_to_glance
    from exgen.cli.summaries import report_marks
    from exgen.exchange.scans.store import SCANS
    from exgen.services.exam_folder import home_of
    from exgen.services.grade import grade

    with reporting(), progress_display() as progress:
        results = grade(
            folder,
            *(answers or ()),
            out=out,
            attempt=attempt,
            drop=drop or (),
            feedback=feedback,
            worksheet=worksheet,
            jobs=jobs or CORES,
            encoding=encoding,
            progress=progress,
        )
    report_marks(results, out)
    home = home_of(folder)
    if (home / SCANS).is_dir() and any(student.to_review for student in results.students):
        point_to_glance(home)
    if results.set_aside:
        raise typer.Exit(SET_ASIDE)


@app.command()
def export(
    folder: ExamFolder,
    to: Annotated[Literal["moodle", "canvas", "qti21", "chaoxing"], typer.Option()],
    out: OutFile,
    whole_papers: Annotated[bool, typer.Option("--whole-papers")] = False,
    template: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    part_mb: Annotated[float | None, typer.Option(metavar="N")] = None,
) -> None:
    from exgen.services.export import export

    with reporting():
        notes = export(
            folder,
            out,
            to=to,
            whole_papers=whole_papers,
            template=template,
            part_mb=part_mb,
            jobs=CORES,
        )
    say(Diagnostic("export.wrote", file=out), notes)


@app.command()
def gradebook(
    results: Annotated[Path, typer.Argument(metavar="RESULTS")],
    out: OutFile,
    to: Annotated[
        Literal["moodle", "canvas", "blackboard", "brightspace"] | None,
        typer.Option(case_sensitive=False),
    ] = None,
    into: Annotated[Path | None, typer.Option(metavar="DOWNLOAD")] = None,
    column: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    out_of: Annotated[float | None, typer.Option(metavar="N")] = None,
    replace: Annotated[bool, typer.Option("--replace")] = False,
    encoding: Encoding = None,
) -> None:
    from exgen.services.gradebook import gradebook

    with reporting():
        made = gradebook(
            results,
            out,
            to=to,
            into=into,
            column=column,
            out_of=out_of,
            replace=replace,
            encoding=encoding,
        )
    most = f"{made.out_of:g}"
    say(Diagnostic("gradebook.wrote", file=out, count=made.students, most=most, column=made.column))
    for state, students in made.without_answers.items():
        say(Diagnostic(f"gradebook.state.{state}", students=students))
    for number, step in enumerate(made.upload, 1):
        say(Diagnostic("gradebook.step", number=number, step=step))
    say(*(Diagnostic("console.set_aside", problem=line) for line in made.left_out))
    if made.left_out:
        raise typer.Exit(SET_ASIDE)


@app.command()
def practice(
    start: Annotated[str | None, typer.Argument(metavar="[WHAT]")] = None,
    level: Annotated[
        Literal["easy", "medium", "hard", "extreme"] | None, typer.Option(case_sensitive=False)
    ] = None,
    book: Annotated[BookName | None, typer.Option(case_sensitive=False)] = None,
    language: AnyLanguage = None,
    table: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    progress: Annotated[Path | None, typer.Option(metavar="FILE", envvar="EXGEN_PROGRESS")] = None,
    encoding: Encoding = None,
) -> None:
    from exgen.cli.practice_menu import Menu
    from exgen.tutor.progress_file import ProgressFile, default_path

    with reporting(language):
        menu = Menu(ProgressFile(progress or default_path()), level, book, language)
        with reporting(menu.language):
            menu.run(start, table, encoding)


@app.command()
def serve(
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]")] = None,
    host: Annotated[str, typer.Option(metavar="H")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="P")] = 8000,
    url: Annotated[str | None, typer.Option(metavar="ADDRESS")] = None,
    opens: Annotated[str | None, typer.Option(metavar="TIME")] = None,
    closes: Annotated[str | None, typer.Option(metavar="TIME")] = None,
    tries: Annotated[int | None, typer.Option(metavar="N")] = None,
    counts: Annotated[Literal["best", "last"] | None, typer.Option(case_sensitive=False)] = None,
) -> None:
    from exgen.web import listening
    from exgen.web.app import create_app
    from exgen.web.teacher.online_alone import serve_exam

    with reporting():
        if folder is not None:
            serve_exam(
                folder, host, port, url, opens, closes, say, sys.stderr.isatty(), tries, counts
            )
            return
        if url or opens or closes or tries or counts:
            raise ExgenError(Diagnostic("serve.needs_exam"))
        listening.serve(
            create_app(), host, port, lambda at: say(Diagnostic("serve.practice", address=at))
        )


@app.command()
def restore(
    folder: ExamFolder,
    backup: Annotated[Path, typer.Argument(metavar="BACKUP")],
) -> None:
    from exgen.services.exam_folder import home_of, load
    from exgen.services.store.folder import restore
    from exgen.web.handin.times import schedule_line

    with reporting():
        home = home_of(folder)
        restored = restore(home, load(folder), backup)
    say(*restored.account)
    say(schedule_line(restored.snapshot.schedule, time.time()), Diagnostic("restore.next"))


@app.command()
def handout(
    exam_file: Annotated[Path, typer.Argument(metavar="EXAM.yaml")],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE.html")],
    variants: Annotated[int, typer.Option(metavar="N")] = 3,
    concepts: Annotated[bool, typer.Option("--concepts")] = False,
) -> None:
    from exgen.services.handout import write_handout

    with reporting(), progress_display() as progress:
        write_handout(exam_file, out, variants=variants, concepts=concepts, progress=progress)
    say(Diagnostic("console.wrote", path=out))


@app.command()
def site(
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR")],
    banks: Banks = None,
    book: Book = "default",
    language: AnyLanguage = None,
    pyodide: Annotated[Path | None, typer.Option(metavar="FOLDER")] = None,
) -> None:
    from exgen.web.site.building import write_site

    with reporting(), progress_display() as progress:
        told = write_site(out, banks or (), book, language, pyodide, progress)
    say(*told)


@app.command()
def formulas(
    out: OutFile,
    book: Book = "default",
    language: Language = "en",
    paper_size: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False)] = "a4",
) -> None:
    from exgen.services.formula_sheet import write_formula_sheet

    with reporting():
        write_formula_sheet(out, book, language, paper_size)
    say(Diagnostic("console.wrote", path=out))


@bank.command("list")
def list_(banks: Banks = None, topic: Topic = None, language: Language = "en") -> None:
    from exgen.cli.showing import show
    from exgen.questions.bank.contents import load_bank
    from exgen.services.bank import listing

    with reporting():
        show(listing(load_bank(language, banks or ()), topic, Catalogue(user_language())))


@bank.command("show")
def show_(
    name: Annotated[str, typer.Argument(metavar="ID")],
    banks: Banks = None,
    language: Language = "en",
) -> None:
    from exgen.cli.showing import show
    from exgen.questions.bank.contents import load_bank
    from exgen.services.bank import example

    with reporting():
        show(example(load_bank(language, banks or ()), name))


@bank.command()
def copy(
    name: Annotated[str, typer.Argument(metavar="ID")],
    out: OutFile,
) -> None:
    from exgen.services.bank import copy_to

    with reporting():
        say(Diagnostic("problem.copied", path=out, id=copy_to(out, name)))


@bank.command()
def check(
    folder: Annotated[Path | None, typer.Argument(metavar="[FOLDER]")] = None,
    banks: Banks = None,
    topic: Topic = None,
    language: AnyLanguage = None,
) -> None:
    from exgen.questions.bank.contents import read_folders
    from exgen.services.bank_check import check

    folders = [*filter(None, [folder]), *(banks or ())]
    with reporting(), progress_display() as progress:
        found = check(read_folders(folders) if folders else None, topic, language, progress)
        for warning in found.warnings:
            warn(warning)
        if found.faults:
            raise ExgenError(*found.faults)
    for note in found.notes:
        say(note)
    checked = found.checked
    concepts, scenarios = len(checked.concepts), len(checked.scenarios)
    problems = sum(bool(preset.problem) for preset in checked.presets)
    presets = len(checked.presets) - problems
    say(
        Diagnostic(
            "bank.sound", problems=problems, concepts=concepts, scenarios=scenarios, presets=presets
        )
    )


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in its code page. A console keeps its own, and
            # a character that it cannot show does not end the run.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    # Questions are trees of small objects with hardly a cycle, so frequent sweeps find nothing.
    gc.set_threshold(50_000)
    # Nor need the last sweeps look through all that is in memory as the process ends.
    atexit.register(gc.freeze)
    app(prog_name="exgen")
