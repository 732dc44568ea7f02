"""Pools are drawn from independently, so no draw may bring a concept twice, or with its rival."""

import re
import zipfile
from itertools import combinations

import pytest
import yaml

import exgen
from exgen.exchange.lms.variants import pools
from tests.banks import concept, write_bank
from tests.exchange.lms import samples
from tests.needs import ROOT

PAPERS = 12


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    picks = ({"pick": 6, "type": "single"}, {"pick": 4, "type": "true-false"})
    return samples.build(tmp_path_factory.mktemp("picks"), *picks, papers=PAPERS)


def exported(built, to, **options):
    """For each question number, the ids of the concepts that the file holds."""
    out = built.parent / f"{to}.{samples.SUFFIXES[to]}"
    exgen.export(built, out, to=to, **options)
    files = samples.unzipped(out).values() if zipfile.is_zipfile(out) else [out.read_bytes()]
    codes = set(re.findall(r"EX-\w{4}-\d+-[0-9A-Z]{6}", b"".join(files).decode()))
    return [{v.question.use for v in pool if v.code in codes} for pool in pools(exgen.load(built))]


def clashes(held):
    files = (ROOT / "question_bank" / "concepts").glob("*.yaml")
    concepts = [c for f in files for c in yaml.load(f.read_bytes(), yaml.CBaseLoader)["concepts"]]
    rivals = [{c["id"], other} for c in concepts for other in c.get("not_with", [])]
    pairs = [{a, b} for one, other in combinations(held, 2) for a in one for b in other]
    return [pair for pair in pairs if len(pair) == 1], [pair for pair in pairs if pair in rivals]


@pytest.mark.parametrize("to", samples.SUFFIXES)
@pytest.mark.sweep
def test_no_draw_has_a_concept_twice_or_with_its_rival(built, to):
    held = exported(built, to)
    assert clashes(held) == ([], [])
    assert all(held)
    assert sum(map(len, held)) > 2 * len(held)


def test_whole_papers_keep_every_question(built):
    held = exported(built, "canvas", whole_papers=True)
    papers = exgen.load(built).papers
    assert held == [{paper.questions[n].use for paper in papers} for n in range(10)]
    assert all(clashes(held))


def test_rivals_of_the_teacher_s_own_bank_are_kept_apart(tmp_path):
    rivals = [concept("a", not_with=["b"]), concept("b"), concept("c"), concept("d")]
    write_bank(tmp_path, concepts=[entry | {"topic": "mine"} for entry in rivals])
    own = samples.build(tmp_path, {"pick": 2, "topic": "mine"}, papers=PAPERS, bank="bank")

    def meet(held):
        return any({one, other} == {"a", "b"} for one in held[0] for other in held[1])

    assert meet(exported(own, "canvas", whole_papers=True))
    assert not meet(exported(own, "moodle"))


def test_nobody_draws_a_question_under_full_credit(tmp_path):
    write_bank(tmp_path, concepts=[concept(name) | {"topic": "mine"} for name in "abc"])
    own = samples.build(tmp_path, {"pick": 1, "topic": "mine"}, papers=3, bank="bank")
    (own / "marking.yaml").write_text("full_credit: [b]")
    assert exported(own, "moodle") == exported(own, "canvas") == [{"a", "c"}]
    with pytest.raises(exgen.ExgenError, match="cancels b"):
        exported(own, "canvas", whole_papers=True)
