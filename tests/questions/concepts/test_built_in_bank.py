"""What the built-in bank covers, and that no habit of its wording gives answers away."""

import re
from itertools import product

import pytest

from exgen.documents.plain import plain_blocks
from exgen.questions.bank.contents import load_bank
from exgen.questions.exams.samples import concept_samples
from tests.banks import built
from tests.exams import LEVELS, text_of
from tests.questions.concepts.bank_files import CONCEPTS, of_type, wording

TOPICS = ("entropy", "gain", "id3", "c45", "cart", "pruning", "ensembles")
TYPES = ("single", "multiple", "true-false", "fill-in", "short")
LANGUAGES = ("en", "zh")
ABSOLUTE = re.compile(r"\b(always|never|cannot)\b")


def test_every_topic_has_every_level_and_type_in_both_languages():
    assert len(CONCEPTS) >= 80
    for key, values in (("difficulty", LEVELS), ("type", TYPES)):
        lacking = set(product(TOPICS, values)) - {(c["topic"], c[key]) for c in CONCEPTS.values()}
        assert not lacking
    assert {c.languages for c in load_bank("en").concepts.values()} == {LANGUAGES}
    assert {len(concept["rubric"]) for concept in of_type("short")} == {3}


@pytest.mark.parametrize(("language", "extreme"), list(product(LANGUAGES, (min, max))))
def test_choosing_by_length_is_no_better_than_chance(language, extreme):
    worded = [c["options"] for c in of_type("single") if "text" in c["options"][0]]
    earned = 0
    for options in worded:
        length = extreme(len(wording(option, language)) for option in options)
        chosen = [option for option in options if len(wording(option, language)) == length]
        earned += sum("right" in option for option in chosen) / len(chosen)
    assert 0.15 < earned / len(worded) < 0.33


def test_statements_are_as_often_true_as_false_even_with_an_absolute():
    statements = of_type("true-false")
    sweeping = [c for c in statements if ABSOLUTE.search(c["text"]["en"])]
    for group, least in ((statements, 0.4), (sweeping, 0.35)):
        assert least < sum(c["answer"] for c in group) / len(group) < 1 - least


def test_the_number_of_right_options_varies():
    assert len({sum("right" in o for o in c["options"]) for c in of_type("multiple")}) > 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_question_that_prints_a_fill_in_s_word_is_its_rival(language):
    bank = load_bank(language)
    for concept in bank.concepts.values():
        assert concept.rivals <= {*bank.concepts, *bank.presets}
        [question] = concept_samples(concept, language, 1)
        printed = plain_blocks(question.prompt) + str(getattr(question.boxes[0], "options", ""))
        for blank in (c for c in of_type("fill-in") if "accept" in c):
            if blank["accept"][language][0].removesuffix("ting") in printed.lower():
                assert blank["id"] in concept.rivals, concept.id


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.sweep
def test_four_on_one_topic_give_nothing_away(tmp_path, topic):
    for paper in built(tmp_path, {"pick": 4, "topic": topic}, papers=40, bank=None).papers:
        uses = {question.use for question in paper.questions}
        assert not [use for use in uses if uses & set(CONCEPTS[use].get("not_with", ()))]


def test_english_pages_need_no_chinese_font(tmp_path):
    uses = [{"use": c["id"]} for c in of_type("fill-in", "true-false")]
    built(tmp_path, *uses, format="html", bank=None)
    for page in (tmp_path / "out").glob("*.html"):
        assert not re.search("[\u4e00-\u9fff]", text_of(page)), page.name
