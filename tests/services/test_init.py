import re

import pytest
import yaml

import exgen
from exgen import ExgenError
from exgen.services.init import copy_templates, init
from tests.exams import EVERY_KIND, SMALL, contents, run, write, write_exam
from tests.questions.concepts.bank_files import CONCEPTS


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_starter_is_commented_and_builds(tmp_path, language):
    file = init(tmp_path / "new", language)
    text = file.read_text("utf-8")
    assert sum("#" in line for line in text.splitlines()) >= 10
    assert {*EVERY_KIND, "pick"} <= set(re.findall(r"[\w-]+", text, re.ASCII))
    exam = exgen.build(file, tmp_path / "out", format="none")
    assert (exam.front.language, exam.seed) == (language, str(yaml.safe_load(text)["seed"]))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("name", "minutes", "points"), [("quiz", 15, 20), ("homework", 90, 100), ("final", 90, 100)]
)
@pytest.mark.sweep
def test_a_ready_exam_builds_and_fits_its_time(tmp_path, name, minutes, points, language):
    assert run("init", tmp_path, "--language", language, "--exam", name).exit_code == 0
    file = tmp_path / "exam.yaml"
    settings = yaml.safe_load(file.read_bytes())
    assert settings.get("duration") == (None if name == "homework" else minutes)
    assert settings["language"] == language
    assert settings["seed"] > 2**60
    assert settings["title"].isascii() == (language == "en")
    for paper in exgen.build(
        file, tmp_path / "out", variants=2, seed=language, format="none", jobs=1
    ).papers:
        assert sum(question.points for question in paper.questions) == points
        assert 0.6 * minutes < paper.minutes <= minutes
        uses = {question.use for question in paper.questions}
        assert all(
            uses.isdisjoint(CONCEPTS[use].get("not_with", ())) for use in uses & CONCEPTS.keys()
        )


def test_each_starter_has_a_long_seed_of_its_own(tmp_path):
    seeds = {yaml.safe_load(init(tmp_path / name, "en").read_bytes())["seed"] for name in "abc"}
    assert len(seeds) == 3
    assert min(seeds) > 2**60


def test_nothing_is_overwritten(tmp_path):
    write(tmp_path / "exam.yaml", "mine")
    write(tmp_path / "templates" / "mine.txt", "mine")
    before = contents(tmp_path)
    with pytest.raises(ExgenError, match="exists already"):
        init(tmp_path, "en")
    with pytest.raises(ExgenError, match="exists already"):
        copy_templates(tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("output", ["pdf", "html"])
@pytest.mark.sweep
def test_copied_templates_print_what_the_standard_ones_do(tmp_path, output):
    copy_templates(tmp_path)
    for name, templates in (("standard", None), ("copied", "templates")):
        file = write_exam(tmp_path, SMALL | {"use": "id3-tree"}, templates=templates)
        exgen.build(file, tmp_path / name, format=output)
    standard, copied = contents(tmp_path / "standard"), contents(tmp_path / "copied")
    for stem in ("sheets", "keys", "fairness"):
        assert standard[f"{stem}.{output}"] == copied[f"{stem}.{output}"]
