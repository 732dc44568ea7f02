"""The first lesson, ID3 on Quinlan's play-tennis table, and a word of guidance at every step."""

from functools import cache

import yaml

from exgen.core.bundled import bundled
from exgen.core.exam import Question
from exgen.core.table import Table
from exgen.core.text.catalogue import Language, messages
from exgen.core.text.spans import Text
from exgen.tutor.spec import Spec
from exgen.tutor.topics import LESSON

KIND = "id3-tree"


@cache
def play_tennis(language: Language) -> Table:
    path = bundled("question_bank") / "lessons" / "play-tennis.yaml"
    header, *rows = map(tuple, yaml.load(path.read_bytes(), yaml.BaseLoader)[language])
    return Table(header, header[-1], tuple(rows))


def guidance(spec: Spec, question: Question) -> dict[str, Text]:
    """What to read before a box, by its id: each thing is explained where it is first asked.

    The lesson speaks of its own table. Any other question has the idea of each step.
    """
    prefix = "tutor.lesson." if spec.topic == LESSON else "tutor.idea."
    boxes = () if question.brief else reversed(question.boxes)
    first = {f"{prefix}{b.asks if spec.topic == LESSON else b.hint}": b.id for b in boxes}
    return {box: spec.words.text(key) for key, box in first.items() if key in messages()}
