"""The commands. Each imports its service when it runs, so that `--help` is quick."""

import atexit
import gc
import io
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

from click import argument, option
from click.exceptions import Exit

from exgen.cli.console import SET_ASIDE, command, progress_display, reporting, say
from exgen.cli.usage import PATH, Group, Number, OneOf, Whole
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, warn
from exgen.core.text.catalogue import Catalogue, Language
from exgen.core.text.language import user_language

F = TypeVar("F", bound=Callable[..., None])

app = Group("exgen", context_settings={"help_option_names": ["-h", "--help"]})

CORES = os.cpu_count() or 1

# Importing the books' own names would slow `--help`.
BookName = Literal["default", "mitchell", "zhou", "li", "han", "tan"]
_BOOKS, _LANGUAGES, _PORT = OneOf(*get_args(BookName)), OneOf(*get_args(Language)), Whole(0, 65535)

_any_language = option("--language", type=_LANGUAGES)
_banks = option("--bank", "banks", type=PATH, multiple=True, metavar="FOLDER")
_book = option("--book", type=_BOOKS, default="default")
_encoding = option("--encoding", metavar="NAME")
_exam_folder = argument("folder", type=PATH, metavar="DIR")
_folder_or_here = argument("folder", type=PATH, default=Path(), metavar="[DIR]")
_jobs = option("--jobs", type=Whole(1), metavar="N")
_language = option("--language", type=_LANGUAGES, default="en")
_topic = option("--topic", metavar="TOPIC")


def _out(metavar: str) -> Callable[[F], F]:
    return option("--out", "-o", type=PATH, required=True, metavar=metavar)


@app.command()
@_folder_or_here
@_language
@option("--exam", type=OneOf("quiz", "homework", "final"))
def init(
    folder: Path, language: Language, exam: Literal["quiz", "homework", "final"] | None
) -> None:
    from exgen.services.init import init

    with reporting():
        path = init(folder, language, exam)
    say(Diagnostic("console.started", path=path), command("build", path, "-o", folder / "papers"))


@app.command()
@_folder_or_here
def templates(folder: Path) -> None:
    from exgen.services.init import copy_templates

    with reporting():
        path = copy_templates(folder)
    say(Diagnostic("console.templates", path=path, name=path.name))


@app.command()
@argument("exam_file", type=PATH, metavar="EXAM.yaml")
@_out("DIR")
@option("--variants", type=Whole(), metavar="N")
@option("--roster", type=PATH, metavar="FILE")
@option("--seed", metavar="S")
@option("--format", type=OneOf("pdf", "html", "docx", "none"), default="pdf")
@option("--avoid", type=PATH, multiple=True, metavar="OLD_DIR")
@_jobs
@option("--force", is_flag=True)
@_encoding
def build(
    exam_file: Path,
    out: Path,
    variants: int | None,
    roster: Path | None,
    seed: str | None,
    format: Literal["pdf", "html", "docx", "none"],
    avoid: Sequence[Path],
    jobs: int | None,
    force: bool,
    encoding: str | None,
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
            read_order(exam_file, roster, avoid=avoid, encoding=encoding),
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
@argument("table", type=PATH, metavar="TABLE")
@option("--algorithm", type=OneOf("id3", "c45", "cart"))
@_book
@option("--criterion", type=OneOf("gain", "gain_ratio", "error_rate"))
@option("--regression", is_flag=True)
@option("--target", metavar="COL")
@option("--ignore", multiple=True, metavar="COL")
@option("--nominal", multiple=True, metavar="COL")
@option("--prefer", multiple=True, metavar="NAME")
@option("--max-depth", type=Whole(), metavar="N")
@option("--min-leaf", type=Whole(), default=0, metavar="N")
@option("--min-gain", type=Number(), default=0, metavar="G")
@option("--prune", type=OneOf("pre", "post"))
@option("--validation", type=PATH, metavar="FILE")
@option("--alpha", type=Number(), metavar="A")
@option("--predict", type=PATH, metavar="FILE")
@_any_language
@option("--json", "as_json", is_flag=True)
@option("--out", "-o", type=PATH, metavar="FILE")
@_encoding
@_without_sweeps()
def solve(
    table: Path,
    validation: Path | None,
    predict: Path | None,
    language: Language | None,
    as_json: bool,
    out: Path | None,
    encoding: str | None,
    **options: Any,
) -> None:
    from exgen.services.solve import Options, save_solution, solve_files

    with reporting():
        solved = solve_files(table, Options(**options), validation, predict, encoding)
        if out:
            save_solution(solved, out, language)
            say(Diagnostic("console.wrote", path=out))
        if as_json:
            sys.stdout.buffer.write(solved.json_text().encode() + b"\n")
        elif not out:
            from exgen.cli.showing import show

            show(solved.blocks(language))


@app.command()
@_exam_folder
@argument("files", type=PATH, nargs=-1, metavar="[FILE]...")
@option("--place", multiple=True, metavar="ID=PAPER:PAGE")
@option("--discard", multiple=True, metavar="ID")
@_jobs
def scan(
    folder: Path,
    files: Sequence[Path],
    place: Sequence[str],
    discard: Sequence[str],
    jobs: int | None,
) -> None:
    from exgen.cli.scanning import placement_of, report_intake, report_pile
    from exgen.services.exam_folder import home_of, load
    from exgen.services.scan import discard_page, open_pile, place_page, take_in

    with reporting():
        exam, home = load(folder), home_of(folder)
        placements, intake = list(map(placement_of, place)), None
        if files:
            # Each process holds the recogniser.
            jobs = jobs or min(CORES, 4)
            with progress_display() as progress:
                report_intake(intake := take_in(home, exam, files, jobs, progress))
        for page in discard:
            discard_page(home, page)
        for page, placement in placements:
            place_page(home, exam, page, placement)
        is_in_order = report_pile(open_pile(home, exam), exam, home)
    if not is_in_order or (intake and intake.refused):
        raise Exit(SET_ASIDE)


@app.command("app")
@argument("folder", type=PATH, default=Path(), metavar="[FOLDER]")
@option("--port", type=_PORT, default=8100, metavar="P")
@option("--no-browser", is_flag=True)
@option("--assistants", metavar="HOST")
def app_(folder: Path, port: int, no_browser: bool, assistants: str | None) -> None:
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
@_exam_folder
@_out("RESULTS")
@argument("answers", type=PATH, nargs=-1, metavar="[ANSWERS]...")
@option("--attempt", type=OneOf("first", "last", "best"))
@option("--drop", type=PATH, multiple=True, metavar="FILE")
@option("--feedback", type=OneOf("html", "pdf"))
@option("--worksheet", type=PATH, metavar="FILE")
@_jobs
@_encoding
def grade(
    folder: Path, out: Path, answers: Sequence[Path], jobs: int | None, **options: Any
) -> None:
    from exgen.cli.scanning import point_to_glance
    from exgen.cli.summaries import report_marks
    from exgen.exchange.scans.store import SCANS
    from exgen.services.exam_folder import home_of
    from exgen.services.grade import grade

    with reporting(), progress_display() as progress:
        results = grade(folder, *answers, out=out, jobs=jobs or CORES, progress=progress, **options)
    report_marks(results, out)
    home = home_of(folder)
    if (home / SCANS).is_dir() and any(student.to_review for student in results.students):
        point_to_glance(home)
    if results.set_aside:
        raise Exit(SET_ASIDE)


@app.command()
@_exam_folder
@option("--to", type=OneOf("moodle", "canvas", "qti21", "chaoxing"), required=True)
@_out("FILE")
@option("--whole-papers", is_flag=True)
@option("--template", type=PATH, metavar="FILE")
@option("--part-mb", type=Number(), metavar="N")
@_jobs
def export(folder: Path, out: Path, jobs: int | None, **options: Any) -> None:
    from exgen.services.export import export

    with reporting():
        notes = export(folder, out, jobs=jobs or CORES, **options)
    say(Diagnostic("export.wrote", file=out), notes)


@app.command()
@argument("results", type=PATH, metavar="RESULTS")
@_out("FILE")
@option("--to", type=OneOf("moodle", "canvas", "blackboard", "brightspace"))
@option("--into", type=PATH, metavar="DOWNLOAD")
@option("--column", metavar="NAME")
@option("--out-of", type=Number(), metavar="N")
@option("--replace", is_flag=True)
@_encoding
def gradebook(results: Path, out: Path, **options: Any) -> None:
    from exgen.services.gradebook import gradebook

    with reporting():
        made = gradebook(results, out, **options)
    most = f"{made.out_of:g}"
    say(Diagnostic("gradebook.wrote", file=out, count=made.students, most=most, column=made.column))
    for state, students in made.without_answers.items():
        say(Diagnostic(f"gradebook.state.{state}", students=students))
    for number, step in enumerate(made.upload, 1):
        say(Diagnostic("gradebook.step", number=number, step=step))
    say(*(Diagnostic("console.set_aside", problem=line) for line in made.left_out))
    if made.left_out:
        raise Exit(SET_ASIDE)


@app.command()
@argument("start", required=False, metavar="[WHAT]")
@option("--level", type=OneOf("easy", "medium", "hard", "extreme"))
@option("--book", type=_BOOKS)
@_any_language
@option("--table", type=PATH, metavar="FILE")
@option("--progress", type=PATH, metavar="FILE", envvar="EXGEN_PROGRESS")
@_encoding
def practice(
    start: str | None,
    level: Literal["easy", "medium", "hard", "extreme"] | None,
    book: BookName | None,
    language: Language | None,
    table: Path | None,
    progress: Path | None,
    encoding: str | None,
) -> None:
    from exgen.cli.practice_menu import Menu
    from exgen.tutor.progress_file import ProgressFile, default_path

    with reporting(language):
        menu = Menu(ProgressFile(progress or default_path()), level, book, language)
        with reporting(menu.language):
            menu.run(start, table, encoding)


@app.command()
@argument("folder", type=PATH, required=False, metavar="[DIR]")
@option("--host", default="127.0.0.1", metavar="H")
@option("--port", type=_PORT, default=8000, metavar="P")
@option("--url", metavar="ADDRESS")
@option("--opens", metavar="TIME")
@option("--closes", metavar="TIME")
@option("--tries", type=Whole(), metavar="N")
@option("--counts", type=OneOf("best", "last"))
def serve(
    folder: Path | None,
    host: str,
    port: int,
    url: str | None,
    opens: str | None,
    closes: str | None,
    tries: int | None,
    counts: Literal["best", "last"] | None,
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
@_exam_folder
@argument("backup", type=PATH, metavar="BACKUP")
def restore(folder: Path, backup: Path) -> None:
    from exgen.services.exam_folder import home_of, load
    from exgen.services.store.folder import restore
    from exgen.web.handin.times import schedule_line

    with reporting():
        home = home_of(folder)
        restored = restore(home, load(folder), backup)
    say(*restored.account)
    say(schedule_line(restored.snapshot.schedule, time.time()), Diagnostic("restore.next"))


@app.command()
@argument("exam_file", type=PATH, metavar="EXAM.yaml")
@_out("FILE.html")
@option("--variants", type=Whole(), default=3, metavar="N")
@option("--concepts", is_flag=True)
def handout(exam_file: Path, out: Path, variants: int, concepts: bool) -> None:
    from exgen.services.handout import write_handout

    with reporting(), progress_display() as progress:
        write_handout(exam_file, out, variants=variants, concepts=concepts, progress=progress)
    say(Diagnostic("console.wrote", path=out))


@app.command()
@_out("DIR")
@_banks
@_book
@_any_language
@option("--pyodide", type=PATH, metavar="FOLDER")
def site(
    out: Path,
    banks: Sequence[Path],
    book: BookName,
    language: Language | None,
    pyodide: Path | None,
) -> None:
    from exgen.web.site.building import write_site

    with reporting(), progress_display() as progress:
        told = write_site(out, banks, book, language, pyodide, progress)
    say(*told)


@app.command()
@_out("FILE")
@_book
@_language
@option("--paper-size", type=OneOf("a4", "letter"), default="a4")
def formulas(
    out: Path, book: BookName, language: Language, paper_size: Literal["a4", "letter"]
) -> None:
    from exgen.services.formula_sheet import write_formula_sheet

    with reporting():
        write_formula_sheet(out, book, language, paper_size)
    say(Diagnostic("console.wrote", path=out))


bank = Group("bank")
app.add_command(bank)


@bank.command("list")
@_banks
@_topic
@_language
def list_(banks: Sequence[Path], topic: str | None, language: Language) -> None:
    from exgen.cli.showing import show
    from exgen.questions.bank.contents import load_bank
    from exgen.services.bank import listing

    with reporting():
        show(listing(load_bank(language, banks), topic, Catalogue(user_language())))


@bank.command("show")
@argument("name", metavar="ID")
@_banks
@_language
def show_(name: str, banks: Sequence[Path], language: Language) -> None:
    from exgen.cli.showing import show
    from exgen.questions.bank.contents import load_bank
    from exgen.services.bank import example

    with reporting():
        show(example(load_bank(language, banks), name))


@bank.command()
@argument("name", metavar="ID")
@_out("FILE")
def copy(name: str, out: Path) -> None:
    from exgen.services.bank import copy_to

    with reporting():
        say(Diagnostic("problem.copied", path=out, id=copy_to(out, name)))


@bank.command()
@argument("folder", type=PATH, required=False, metavar="[FOLDER]")
@_banks
@_topic
@_any_language
def check(
    folder: Path | None, banks: Sequence[Path], topic: str | None, language: Language | None
) -> None:
    from exgen.questions.bank.contents import read_folders
    from exgen.services.bank_check import check

    folders = [*filter(None, [folder]), *banks]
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
    gc.set_threshold(50_000, 100)
    # Nor need the last sweeps look through all that is in memory as the process ends.
    atexit.register(gc.freeze)
    app(prog_name="exgen")
