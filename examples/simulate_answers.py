"""Write the answers of a made-up class to a built exam, for the demo.

Usage: python examples/simulate_answers.py EXAM_FOLDER ANSWERS.csv
"""

import csv
import json
import math
import random
import sys
from itertools import cycle
from pathlib import Path
from typing import Any

HABITS = ["careful"] * 3 + ["careless"] * 4 + ["natural-log", "hurried", "struggling"]
ERROR_RATES = {"careless": 0.15, "struggling": 0.45}


def written_tree(node: dict[str, Any], levels: float) -> str:
    """A tree on one line. Below so many levels, the student stops at the first leaf in sight."""
    if "label" in node:
        return str(node["label"])
    if levels == 0:
        return written_tree(node["branches"][0]["node"], 0)
    branches = (
        f"{b['values'][0]}: {written_tree(b['node'], levels - 1)}" for b in node["branches"]
    )
    return f"{node['attribute']}({', '.join(branches)})"


def written(box: dict[str, Any], habit: str, rng: random.Random) -> str:
    errs = rng.random() < ERROR_RATES.get(habit, 0)
    if habit == "hurried" and rng.random() < 0.3:
        return rng.choice(["", "", "0.9.7"])
    if box["type"] == "tree":
        return written_tree(box["answer"], 1 if habit == "struggling" else 2 if errs else math.inf)
    if box["type"] != "number":
        return str(rng.choice(box["options"]) if errs and "options" in box else box["answer"])
    value = box["answer"]
    if habit == "natural-log" and "gini" not in box["asks"]:
        value *= math.log(2)
    return f"{value + errs * rng.uniform(0.02, 0.2):.3f}"


def sittings(exam: dict[str, Any]) -> list[tuple[dict[str, str], dict[str, Any]]]:
    """Each paper that is sat, after the cells that say whose it is."""
    papers = [paper for paper in exam["papers"] if "further_try" not in paper]
    if named := [paper for paper in papers if paper["student"]]:
        return [({"student": paper["student"]["id"]}, paper) for paper in named]
    if exam["roster"]:
        dealt = zip(exam["roster"], cycle(papers))
        return [({"student": s["id"], "paper": paper["id"]}, paper) for s, paper in dealt]
    return [({"paper": paper["id"]}, paper) for paper in papers]


def main(exam_folder: Path, answers: Path) -> None:
    sat = sittings(json.loads((exam_folder / "exam.json").read_bytes()))
    rng = random.Random(1)
    rows = []
    for number, (whose, paper) in enumerate(sat, 1):
        boxes = (box for question in paper["questions"] for box in question["boxes"])
        habit, absent = rng.choice(HABITS), number == len(sat) > 1
        rows.append(whose | {b["id"]: "" if absent else written(b, habit, rng) for b in boxes})
    with answers.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, list(dict.fromkeys(name for row in rows for name in row)))
        table.writeheader()
        table.writerows(rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
