"""Small banks for tests. The manual's examples serve as the one with everything in it."""

import re

import yaml

import exgen
from tests.exams import write, write_exam
from tests.needs import ROOT

MANUAL = (
    "my-largest-entropy", "my-when-to-stop", "my-gain-negative", "my-c45-criterion",
    "my-explain-gain", "my-node-entropy", "my-node-gini",
)  # fmt: skip


def write_manual_bank(folder):
    manual = (ROOT / "docs" / "bank.md").read_text(encoding="utf-8")
    for number, example in enumerate(re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)):
        if "questions:" not in example:
            write(folder / "bank" / f"{number}.yaml", example)
    return folder / "bank"


def concept(name="mine", **keys):
    """A single choice on a topic that the built-in bank lacks. None leaves a key out."""
    options = [{"text": "right", "right": True}]
    options += [{"text": f"wrong {n}", "why": f"Because of {n}."} for n in (1, 2, 3)]
    whole = {"id": name, "topic": "own", "difficulty": "easy", "type": "single", "text": "Which?"}
    if keys.get("type", "single") in ("single", "multiple"):
        whole["options"] = options
    return {key: value for key, value in (whole | keys).items() if value is not None}


def write_bank(folder, **lists):
    text = yaml.safe_dump(lists, allow_unicode=True, sort_keys=False)
    return write(folder / "bank" / "mine.yaml", text)


def built(folder, *questions, papers=1, format="none", **settings):
    """The exam made of these entries and the bank beside it."""
    file = write_exam(folder, *questions, **({"bank": "bank"} | settings))
    return exgen.build(file, folder / "out", variants=papers, format=format, force=True)
