"""A question goes into a form and back into its file, and nothing else changes."""

import random

import pytest
import yaml

from exgen.core.errors import ExgenError
from exgen.core.files.yaml_edits import dumped, rewritten
from exgen.core.text.catalogue import Catalogue
from exgen.questions.bank.contents import load_bank
from exgen.questions.exams.exam_file import read_exam_file
from exgen.questions.kinds import IN_YAML, KINDS
from exgen.questions.problems.expressions import meanings
from exgen.services.authoring import trial
from exgen.services.authoring.form import Clerk, shape_of
from exgen.services.authoring.quantities import quantities
from exgen.services.authoring.sources import Manuscript
from exgen.services.authoring.work import FormError, Work
from exgen.services.drafts import StaleError

EXAM = """\
# Week 3
title: Quiz   # as in the syllabus
questions:
  # a warm-up
  - use: entropy
    points: 5

  # mine
  - title: Sailing
    section: Sums
    tables:
      D:
        rows: 8   # few
        columns: {Wind: [Weak, Strong], Sail: [Yes, No]}  # from the club
    symbols: {gain: 'G(<D>, <A>)'}
    parts:
      # easy
      - text: Find the entropy,
          in bits.
        ask: entropy(D)
      # harder
      - text: Find the gain.
        points: 2.50
        ask:
          - is: gain(D, Wind)
            slips: {halved: "gain(D, Wind) / 2"}   # seen last year

  # last
  - pick: 1
"""


@pytest.fixture
def exam(tmp_path):
    (path := tmp_path / "exam.yaml").write_text(EXAM, "utf-8")
    return path


def form_of(source):
    return Clerk(source.language).filled(shape_of(source.sort, source.given), source.given)


def opened(exam, place=1):
    source = Manuscript(exam).edit(place)
    return source, form_of(source)


def saved(exam, source, form):
    (work := Work(exam, source, form)).check()
    Manuscript(exam).save(source, work.question)
    return exam.read_text("utf-8")


def faults(exam, source, form):
    with pytest.raises(FormError) as raised:
        (work := Work(exam, source, form)).check()
        with work.blaming_fields():
            trial.variants(work.trial, 0)
    return {at: fault.worded("en") for at, fault in raised.value.faults}


def test_a_form_that_is_left_alone_changes_no_byte(exam):
    assert saved(exam, *opened(exam)) == EXAM


def test_only_the_lines_of_what_was_changed_differ(exam):
    source, form = opened(exam)
    form["tables"][0]["rows"] = "8..12"
    form["parts"][1]["ask"][0]["tolerance"] = "0.01"
    expected = EXAM.replace("rows: 8 ", "rows: 8..12 ").replace(
        "is: gain(D, Wind)\n", "is: gain(D, Wind)\n            tolerance: 0.01\n"
    )
    assert saved(exam, source, form) == expected


def test_a_part_takes_its_own_comments_along_and_no_others(exam):
    source, form = opened(exam)
    form["parts"].reverse()
    easy = EXAM[EXAM.index("      # easy") : EXAM.index("      # harder")]
    without = EXAM.replace(easy, "")
    assert saved(exam, source, form) == without.replace("last year\n", f"last year\n{easy}")
    source, form = opened(exam)
    del form["parts"][1]
    assert saved(exam, source, form) == without


def test_comments_outlive_a_line_that_is_written_afresh(exam):
    source, form = opened(exam)
    form["tables"][0]["columns"][0]["values"] = "Weak，Strong, (5, 9]"
    text = saved(exam, source, form)
    assert [line.partition("#")[2] for line in text.splitlines() if "#" in line] == [
        line.partition("#")[2] for line in EXAM.splitlines() if "#" in line
    ]
    columns = yaml.load(text, yaml.BaseLoader)["questions"][1]["tables"]["D"]["columns"]
    assert columns == {"Wind": ["Weak", "Strong", "(5, 9]"], "Sail": ["Yes", "No"]}


def test_keys_without_a_field_can_be_edited(exam):
    source, form = opened(exam)
    assert yaml.safe_load(form["more"]) == {"section": "Sums", "symbols": {"gain": "G(<D>, <A>)"}}
    form["more"] = form["more"].replace("Sums", "Calculations")
    assert saved(exam, source, form) == EXAM.replace("Sums", "Calculations")


@pytest.mark.parametrize(
    "text", ["Quiz #1: why?", "null", "  a\n\n  # b\n- c", "是，否：", "'\\frac{1}{2}\"", "*a &b"]
)
def test_a_text_stays_as_it_was_typed(exam, text):
    source, form = opened(exam)
    form["parts"][1]["text"]["en"] = text
    saved(exam, source, form)
    assert opened(exam)[1]["parts"][1]["text"]["en"] == text.strip()


def test_random_changes_to_a_text_read_back_as_they_were_made(exam):
    rng, words = random.Random(5), ["a", "x: y", "#1", "- z", "l1\nl2", "~", "[", "是", "a, b?"]

    def value(depth):
        if not depth or rng.random() < 0.4:
            return rng.choice(words)
        items = [value(depth - 1) for _ in range(rng.randint(1, 3))]
        return (
            items if rng.random() < 0.5 else dict(zip(rng.sample("pqrs", 3), items, strict=False))
        )

    def changed(old):
        if isinstance(old, str) or rng.random() < 0.1:
            return value(2) if rng.random() < 0.2 else old
        pairs = list(old.items() if isinstance(old, dict) else enumerate(old))
        pairs = [(key, changed(inner)) for key, inner in pairs if rng.random() < 0.9]
        pairs.insert(rng.randint(0, len(pairs)), (f"k{rng.random()}", value(2)))
        return dict(pairs) if isinstance(old, dict) else [inner for _, inner in pairs]

    def without_blanks(data):
        if isinstance(data, dict):
            return {key: without_blanks(inner) for key, inner in data.items() if inner != ""}
        return list(map(without_blanks, data)) if isinstance(data, list) else data

    for text in [EXAM, EXAM.replace("\n  ", "\n")] * 10:
        new = changed(yaml.load(text, yaml.BaseLoader))
        read = yaml.load(rewritten(text, new), yaml.BaseLoader)
        # A key that is taken away stays, without a value, if a comment stands beside it.
        assert without_blanks(read) == new


def test_a_change_that_an_alias_would_spread_is_refused(exam):
    text = "questions:\n  - tables: &t\n      D: {rows: 8}\n  - tables: *t\n"
    new = {"questions": [{"tables": {"D": {"rows": r}}} for r in ("9", "8")]}
    with pytest.raises(ExgenError, match="edit the file as text"):
        rewritten(text, new)


def test_a_question_that_was_moved_outside_is_found_and_one_that_was_changed_is_spared(exam):
    source, form = opened(exam)
    form["title"]["en"] = "Mine"
    moved = EXAM.replace("questions:\n", "questions:\n  - use: gini  # new\n")
    exam.write_text(moved, "utf-8")
    assert saved(exam, source, form) == (theirs := moved.replace("Sailing", "Mine"))
    form["title"]["en"] = "Again"
    with pytest.raises(StaleError):
        saved(exam, source, form)
    assert exam.read_text("utf-8") == theirs
    assert saved(exam, source.as_new(), form).startswith(theirs + "\n  - title: Again\n")


def test_faults_are_traced_to_their_fields(exam):
    source, form = opened(exam)
    form["parts"].insert(0, {"text": {"en": "", "zh": ""}})
    form["parts"][2]["ask"][0]["is"] = "gain(D, Wnid)"
    assert '"Wind"' in faults(exam, source, form)["parts", 2, "ask", 0, "is"]
    form["parts"][1]["points"], form["more"] = "two", "pionts: 3"
    assert faults(exam, source, form).keys() == {("parts", 1, "points"), ("more",)}
    source, form = opened(exam)
    form["tables"][0]["columns"][1]["name"] = "Wind"
    assert faults(exam, source, form).keys() == {("tables", 0, "columns", 1, "name")}
    source, form = opened(exam)
    form["tables"][0]["rows"] = [["Weak", "Yes"], ["Strong", "No"]]
    form["where"] = [{}, {"is": "entropy(D) > 1"}]
    assert "does not hold" in faults(exam, source, form)["where", 1]


def test_an_empty_row_is_no_example_and_an_empty_cell_is_a_missing_value(exam):
    source, form = opened(exam)
    form["tables"][0]["rows"] = [["Weak", "Yes"], ["", " "], ["", "No"]]
    assert Work(exam, source, form).question["tables"]["D"]["rows"] == [
        ["Weak", "Yes"],
        ["?", "No"],
    ]


def test_a_faulty_neighbour_does_not_stand_in_the_way(exam):
    exam.write_text(EXAM.replace("use: entropy", "use: nothing"), "utf-8")
    assert len(trial.variants(Work(exam, *opened(exam)).trial, 0).questions) == 3


def test_a_copy_of_a_built_in_question_takes_its_place_and_its_settings(exam):
    saved(exam, *opened(exam, 0))
    first, *others = read_exam_file(exam).items
    assert (first.entry.points, first.preset.problem.problem.is_built_in) == (5, False)
    assert first.preset.problem.problem.substance == KINDS["entropy"].problem.substance
    assert len(others) == 2


def test_a_concept_question_goes_into_a_bank_and_is_changed_there(exam):
    source = Manuscript(exam).copy("gain-negative")
    for _ in range(2):
        saved(exam, source, form_of(source))
    uses = "\n  - use: my-gain-negative\n\n  - use: my-gain-negative-2\n"
    listed = EXAM.replace("questions:", "bank: my-bank\nquestions:") + uses
    assert exam.read_text("utf-8") == listed
    source, form = opened(exam, 3)
    form["answer"] = False
    assert saved(exam, source, form) == listed
    assert [item.concept.entry.answer for item in read_exam_file(exam).items[3:]] == [False, True]
    with pytest.raises(StaleError):
        saved(exam, source, form)


@pytest.mark.slow
def test_every_built_in_question_means_the_same_when_typed_into_an_empty_form(exam):
    def meaning(source, question):
        work = trial.trial_of(Manuscript(exam), source, question, "")
        item = work.read().items[0]
        entry = (
            item.concept.entry if source.sort == "concept" else item.preset.problem.problem.entry
        )
        return dumped(repr(entry).replace("\\n'", "'").replace("=False", "=None"))

    bank = load_bank("en")
    for name in (*bank.presets, *list(bank.concepts)[::4]):
        source = Manuscript(exam).copy(name)
        shape, clerk = shape_of(source.sort, source.given), Clerk("en")
        typed = clerk.read(shape, form_of(source), None)
        assert (meaning(source, typed), clerk.faults) == (meaning(source, source.given), []), name


@pytest.mark.slow
@pytest.mark.parametrize("kind", sorted(KINDS.keys() - {kind.id for kind in IN_YAML}))
def test_each_kind_in_python_has_a_start_that_works(exam, kind):
    exam.write_text("language: zh\nquestions: []\n", "utf-8")
    source = Manuscript(exam).copy(kind)
    drawn = trial.variants(Work(exam, source, form_of(source)).trial, 0)
    assert drawn.warnings == ()
    assert len({repr(question.prompt) for question in drawn.questions}) == 3


def test_the_list_of_quantities_is_the_librarys():
    listed = quantities(Catalogue("zh"), "problem")
    assert {quantity.signature for quantity in listed} == meanings(Catalogue("en")).keys()
    ratio = next(quantity for quantity in listed if quantity.name == "gain_ratio")
    assert (ratio.meaning, [p.sort for p in ratio.parameters]) == ("增益率", ["rows", "column"])
