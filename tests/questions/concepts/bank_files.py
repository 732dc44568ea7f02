"""The built-in concept questions, read from their files without exgen."""

import yaml

from tests.needs import ROOT

CONCEPTS = {
    concept["id"]: concept
    for path in sorted((ROOT / "question_bank" / "concepts").glob("*.yaml"))
    for concept in yaml.load(path.read_bytes(), yaml.CSafeLoader)["concepts"]
}


def of_type(*types):
    return [concept for concept in CONCEPTS.values() if concept["type"] in types]


def wording(option, language="en"):
    text = option["text"]
    return text if isinstance(text, str) else text[language]


def assert_key(name, found):
    """`found` is whether a statement holds, or that for each option, by some of its words."""
    concept = CONCEPTS[name]
    if concept["type"] == "true-false":
        assert concept["answer"] == found
        return
    keyed = {}
    for option in concept["options"]:
        [words] = (words for words in found if words in wording(option))
        keyed[words] = "right" in option
    assert keyed == found


def assert_cites(name, *figures):
    for explanation in CONCEPTS[name]["explanation"].values():
        assert [f for f in figures if f"{f:.3f}" not in explanation] == []
