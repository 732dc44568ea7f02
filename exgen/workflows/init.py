"""A commented exam file to start from."""

import shutil
from pathlib import Path

import jinja2

from exgen.bundled import bundled
from exgen.errors import ExgenError
from exgen.files.staging import staged
from exgen.questions.bank import load_bank
from exgen.text.catalogue import Language
from exgen.workflows.build import fresh_seed


def init(folder: Path, language: Language) -> Path:
    path = folder / "exam.yaml"
    if path.exists():
        raise ExgenError(f"{path} exists already; choose another folder, or move it away")
    starter = (bundled("templates") / "starter" / f"exam.{language}.yaml.jinja").read_text("utf-8")
    bank = load_bank(language)
    text = jinja2.Template(starter, undefined=jinja2.StrictUndefined, keep_trailing_newline=True)
    with staged(folder) as scratch:
        (scratch / path.name).write_text(text.render(seed=fresh_seed(), bank=bank), "utf-8")
    return path


def copy_templates(folder: Path) -> Path:
    """The standard templates, for a teacher to change."""
    path = folder / "templates"
    if path.exists():
        raise ExgenError(f"{path} exists already; choose another folder, or move it away")
    with staged(path) as scratch:
        for output in ("pdf", "html"):
            shutil.copytree(bundled("templates") / output, scratch / output)
    return path
