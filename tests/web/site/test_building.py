import pytest
import yaml

from exgen.core.errors import ExgenError
from exgen.questions.bank.contents import load_bank
from exgen.web.site.building import made_public, write_site
from exgen.web.site.preparsed import loader_from, preparsed
from tests.banks import concept, write_bank
from tests.exams import SMALL, write, write_exam
from tests.needs import ROOT


def test_the_teacher_is_told_what_becomes_public(tmp_path):
    preset = {"id": "my-gini", "kind": "gini"}
    bank = write_bank(tmp_path, concepts=[concept("one"), concept("two")], presets=[preset])
    built_in, drawn, fixed = (
        d.worded("en") for d in made_public(load_bank("en", [bank.parent]).own)
    )
    assert "built-in questions are public" in built_in
    assert drawn.endswith("on other tables than an exam's: my-gini.")
    assert fixed.endswith("answers that an exam's may share: one, two.")


@pytest.mark.parametrize("secret", ["exam", "bank"])
def test_a_folder_that_holds_an_exam_or_the_bank_is_refused(tmp_path, cache, secret):
    file = write_exam(tmp_path, SMALL) if secret == "exam" else write_bank(tmp_path, concepts=[])
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(ExgenError, match="would be uploaded with the site"):
        write_site(tmp_path, [file.parent] * (secret == "bank"), pyodide=tmp_path)
    assert sorted(tmp_path.rglob("*")) == before


def test_preparsed_yaml_reads_as_pyyaml_reads_it(tmp_path):
    content = (ROOT / "question_bank" / "concepts" / "gain.yaml").read_bytes()
    [(name, parsed)] = preparsed([content]).items()
    write(tmp_path / name, parsed.decode())
    loader = loader_from(tmp_path)
    assert yaml.load("a: [1]", loader) == {"a": ["1"]}

    loader.get_event = None
    assert yaml.load(content, loader) == yaml.load(content, yaml.BaseLoader)
    ours, theirs = (yaml.compose(content.decode(), each) for each in (loader, yaml.BaseLoader))
    assert (
        ours.value[0][1].value[-1].start_mark.line == theirs.value[0][1].value[-1].start_mark.line
    )
