import re
from collections import Counter
from typing import get_args

import pytest
import yaml

from exgen.core.text import catalogue
from exgen.core.text.catalogue import Catalogue, Language, messages
from exgen.core.text.spans import Math, Strong
from tests.needs import ROOT

EN, ZH = Catalogue("en"), Catalogue("zh")


def prose(wording):
    """Without mathematics, and without the indented examples of `--help`."""
    return re.sub(r"\$[^$]+\$|\n  .*", "", wording)


def fields(wording):
    return set(re.findall(r"\{(\w+)\}", prose(wording)))


@pytest.mark.slow
def test_no_key_is_defined_twice():
    # Composed, not loaded: loading keeps the last of two equal keys without a word.
    paths = (ROOT / "exgen" / "core" / "text" / "messages").glob("*.yaml")
    entries = [entry for path in paths for entry in yaml.compose(path.read_bytes()).value]
    keys = Counter(key.value for key, _ in entries)
    assert [key for key, times in keys.items() if times > 1] == []
    assert keys.keys() == messages().keys()
    assert [
        key.value for key, node in entries if len(node.value) != len(messages()[key.value])
    ] == []


def test_every_key_has_each_language_and_nothing_else():
    # An unquoted comma in `{en: a, b, zh: c}` cuts the wording short and shows up as a third entry.
    languages = set(get_args(Language))
    assert [key for key, wordings in messages().items() if set(wordings) != languages] == []


def test_every_wording_is_text_and_only_a_separator_is_empty():
    for key, wordings in messages().items():
        for wording in wordings.values():
            assert isinstance(wording, str), key
            assert wording or key.startswith("list."), key


def test_both_languages_have_the_same_fields():
    def needed(key, language):
        return fields(messages()[key][language]) - ({"count"} if key.endswith(".one") else set())

    assert [key for key in messages() if needed(key, "en") != needed(key, "zh")] == []


def test_no_brace_or_dollar_is_left_open():
    for key, wordings in messages().items():
        for wording in wordings.values():
            assert not set("${}") & set(re.sub(r"\{\w+\}", "", prose(wording))), key
            assert wording.count("{") == wording.count("}"), key


def test_a_singular_has_a_plural_and_needs_no_other_fields():
    for key in [key for key in messages() if key.endswith(".one")]:
        plural = messages()[key.removesuffix(".one")]
        for language, wording in messages()[key].items():
            assert fields(wording) <= fields(plural[language]) | {"count"}, key


@pytest.mark.parametrize(
    ("count", "expected"),
    [(1, "1 point"), ("1", "1 point"), (0, "0 points"), (11, "11 points"), ("1.5", "1.5 points")],
)
def test_the_singular_is_for_a_count_of_one(count, expected):
    assert EN.plain("points", count=count) == expected
    assert EN.text("points", count=count) == (expected,)
    assert ZH.plain("points", count=count) == f"{count} 分"


@pytest.fixture
def sample(monkeypatch):
    wordings = {"share": {"en": r"$\frac{a}{b}$ of {a} is {b}."}, "rows": {"en": "{count} rows"}}
    monkeypatch.setattr(catalogue, "messages", lambda: wordings)


def test_a_key_without_a_singular_serves_every_count(sample):
    assert EN.plain("rows", count=1) == "1 rows"


def test_fields_are_filled_outside_mathematics_only(sample):
    text = EN.text("share", a=Strong("Wind"), b=("about ", Math("1"), ""))
    assert text == (Math(r"\frac{a}{b}"), " of ", Strong("Wind"), " is about ", Math("1"), ".")


def test_users_text_stays_text(sample):
    assert EN.text("share", a="$x$ {b}", b=0)[1:] == (" of $x$ {b} is 0.",)
    assert EN.plain("rows", count="{0} $") == "{0} $ rows"


def test_a_missing_key_or_field_is_not_passed_over(sample):
    with pytest.raises(KeyError):
        EN.plain("columns")
    with pytest.raises(KeyError):
        EN.text("share", a="Wind")


def test_lists():
    assert [EN.listed("abc"[:n], "and") for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert EN.listed(iter("abc")) == "a, b, c"
    assert ZH.listed("甲乙丙", "or") == "甲、乙或丙"


def test_paths():
    assert EN.path([("Outlook", "Rain"), ("Wind", "Weak")]) == "Outlook = Rain and Wind = Weak"
    assert ZH.path([("天气", "雨"), ("风力", "弱")]) == "天气 = 雨 且 风力 = 弱"


def test_a_fault_and_its_remedy_make_one_sentence():
    for key, wordings in messages().items():
        if ".remedy" in key or f"{key}.remedy" in messages():
            assert not wordings["zh"].endswith("。"), key
            assert not re.search(r"[^.]\.$", wordings["en"]), key
