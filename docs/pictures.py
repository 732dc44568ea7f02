"""Draw the pictures of kinds.md again: python -m docs.pictures"""

import hashlib
import io
import tempfile
from dataclasses import replace
from pathlib import Path

import typst
from PIL import Image

import exgen
from exgen.core.text.catalogue import Catalogue
from exgen.documents.printer import arranged
from exgen.documents.templating import Templates
from exgen.questions.kinds import KINDS

IMAGES = Path(__file__).parent / "images"
QUESTION_ALONE = """\
{% extends "exgen/pdf/sheet.typ.jinja" %}
{% block opening %}
#set page(width: 180mm, height: auto, margin: 5mm, header: none, footer: none)
{% endblock %}
{% block ending %}{% endblock %}
"""


def picture(entry: str, folder: Path) -> bytes:
    exam_file = folder / "exam.yaml"
    seed = hashlib.sha256(entry.encode()).hexdigest()
    exam_file.write_text(f"seed: {seed}\nquestions: [{{{entry}}}]", encoding="utf-8")
    exam = exgen.build(exam_file, folder / "out", format="none", force=True)
    [paper] = exam.papers
    without_room = tuple(
        replace(question, parts=tuple(replace(part, room=0) for part in question.parts))
        for question in paper.questions
    )
    _, booklets = arranged("sheet", replace(paper, questions=without_room), exam.front)
    source = Templates("pdf", Catalogue("en"), folder).render(
        "sheet", front=exam.front, layouts=[booklets]
    )
    image = typst.compile(source.replace("100%, 52mm", "100%, 12mm").encode(), format="png", ppi=90)
    assert isinstance(image, bytes)
    return image


def main() -> None:
    entries = {kind: f"use: {kind}, difficulty: easy" for kind in KINDS} | {"concepts": "pick: 3"}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "pdf").mkdir()
        (folder / "pdf" / "sheet.typ.jinja").write_text(QUESTION_ALONE, encoding="utf-8")
        for kind, entry in entries.items():
            grey = Image.open(io.BytesIO(picture(entry, folder))).convert("L")
            grey.quantize(16).save(IMAGES / f"{kind}.png", optimize=True)


if __name__ == "__main__":
    main()
