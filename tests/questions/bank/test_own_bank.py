import codecs

import pytest

from exgen import ExgenError
from exgen.questions.bank.contents import load_bank
from tests.banks import MANUAL, built, concept, write_bank, write_manual_bank
from tests.exams import PLAY_TENNIS, SMALL, write

RIGHT = {"text": "this", "right": True}
ENDLESS = {"unit": "m", "first": 0, "last": 10**9, "step": 1}


def scenario(**keys):
    attributes = [{"name": name, "values": ["Low", "High"]} for name in "PQR"]
    whole = {"id": "s", "story": "So.", "target": "T", "classes": [["No", "Yes"]]}
    return whole | {"attributes": attributes} | keys


def with_attribute(**keys):
    return scenario(attributes=[*scenario()["attributes"], {"name": "S"} | keys])


@pytest.mark.parametrize(
    ("key", "entry", "message"),
    [
        ("concepts", concept(type="singel"), 'did you mean "single"'),
        ("concepts", concept("My id"), "cannot be an id"),
        ("concepts", concept("gini"), "used already, in the built-in bank"),
        ("concepts", concept(options=[RIGHT, RIGHT]), "exactly one option"),
        ("concepts", concept(type="multiple", options=[RIGHT, RIGHT]), "at least one must not"),
        ("concepts", concept(options=[RIGHT, {"text": "that"}]), 'needs a "why"'),
        ("concepts", concept(type="fill-in"), 'either "accept"'),
        ("concepts", concept(type="true-false", answer="maybe"), "write yes or no"),
        ("concepts", concept(text=r"$\fracc{1}{2}$"), r'did you mean "\\frac"'),
        ("concepts", concept(text="$\frac{1}{2}$"), "use single quotes"),
        ("concepts", concept(text="<<m>>", draw={"n": "1..3"}), '"m" is not defined'),
        ("concepts", concept(text="<<n + 1>>", draw={"n": "1..3"}), "only a name"),
        ("concepts", concept(let={"a": "b", "b": "1"}), '"b" is not defined'),
        ("concepts", concept(let={"a": "open('x')"}), '"open" is not a function'),
        ("concepts", concept(draw={"n": "9..2"}), "expected a range"),
        ("concepts", concept(text={"en": "a", "zh": "b"}, explanation={"en": "c"}), '"zh" is miss'),
        ("concepts", concept(not_with="ginni"), 'not_with: "ginni" is not in the bank; did you'),
        ("scenarios", scenario(id="tea"), "used already"),
        ("scenarios", scenario(target="p"), "two columns are called"),
        ("scenarios", scenario(story={"en": "So."}), "give both"),
        ("scenarios", with_attribute(values=["a", "A"]), "given twice"),
        ("scenarios", with_attribute(values={"en": list("abc"), "zh": list("ab")}), "in length"),
        (
            "scenarios",
            with_attribute(values=["a", "b"], measure=ENDLESS),
            "2 to 5000 numbers",
        ),
        ("presets", {"id": "p", "kind": "ginni"}, 'did you mean "gini"'),
        ("presets", {"id": "p", "kind": "gini", "table": "x.csv"}, "cannot name a file"),
        ("presets", {"id": "p", "kind": "gini", "splits": 2}, "has no meaning for gini"),
        ("presets", {"id": "p", "kind": "gini", "scenario": "tae"}, 'did you mean "tea"'),
    ],
)  # fmt: skip
def test_a_fault_is_named_with_file_and_line(tmp_path, key, entry, message):
    path = write_bank(tmp_path, **{key: [entry]})
    with pytest.raises(ExgenError, match=rf"mine.yaml:\d+: .*{message}") as caught:
        load_bank("en", [path.parent])
    assert len(caught.value.problems) == 1


def test_a_comma_does_not_cut_a_text_short_unnoticed(tmp_path):
    keys = "id: a\n    topic: t\n    difficulty: easy\n    type: true-false\n    answer: no"
    write(tmp_path / "a.yaml", f"concepts:\n  - {keys}\n    text: {{en: It is, or not, zh: 是}}\n")
    with pytest.raises(ExgenError, match=r'a\.yaml:7: a comma cuts the text before "or not"'):
        load_bank("en", [tmp_path])


def test_ids_clash_across_folders(tmp_path):
    folders = [write_bank(tmp_path / name, concepts=[concept()]).parent for name in "ab"]
    with pytest.raises(ExgenError, match=r'"mine" is used already, at .*mine.yaml:2'):
        load_bank("en", folders)


def test_a_link_does_not_lead_out_of_the_bank(tmp_path):
    bank = write_bank(tmp_path, concepts=[concept()]).parent
    (bank / "link.yaml").symlink_to(write(tmp_path / "private.yaml", "my-secret: 1"))
    with pytest.raises(ExgenError, match=r"link\.yaml: this is a link to a file outside") as caught:
        load_bank("en", [bank])
    assert "secret" not in str(caught.value)


def test_long_formulas_get_few_tries(tmp_path):
    let = {f"a{n}": "+".join(["gain([n, 1], [2, n])"] * 18) for n in range(40)}
    write_bank(tmp_path, concepts=[concept(draw={"n": "1..9"}, let=let, where="n < 0")])
    with pytest.raises(ExgenError, match=r'in each of \d\d draws, "n < 0" does not hold'):
        built(tmp_path, {"use": "mine"})


def test_a_missing_folder_is_one_error(tmp_path):
    with pytest.raises(ExgenError, match="bank: there is no folder") as caught:
        built(tmp_path, {"use": "mine"})
    assert len(caught.value.problems) == 1


def test_a_preset_gives_defaults_that_an_entry_overrides(tmp_path):
    write_manual_bank(tmp_path)
    write_bank(tmp_path, presets=[{"id": "p", "kind": "gini", "rows": 9, "scenario": "my-bakery"}])
    entries = {"use": "p"}, {"use": "p", "rows": 10}, {"use": "p", "table": str(PLAY_TENNIS)}
    *ginis, quick = built(tmp_path, *entries, {"use": "my-quick-gain"}).papers[0].questions
    assert [len(question.table.rows) for question in ginis] == [9, 10, 14]
    assert (ginis[0].table.target, ginis[0].points) == ("Sold out", 12)
    assert (quick.points, quick.difficulty, len(quick.boxes)) == (10, "easy", 1)


def test_adding_a_bank_changes_no_table(tmp_path):
    write_manual_bank(tmp_path)
    assert built(tmp_path, SMALL, SMALL).papers == built(tmp_path, SMALL, SMALL, bank=None).papers


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("gb18030"),
        lambda text: text.replace("\n", "  \n").rstrip().encode(),
    ],
)
def test_files_as_editors_save_them(tmp_path, saved):
    bank = write_manual_bank(tmp_path)
    entries = [{"use": name} for name in MANUAL]
    clean = built(tmp_path, *entries, language="zh")
    for path in bank.iterdir():
        path.write_bytes(saved(path.read_text(encoding="utf-8")))
    (bank / "._0.yaml").write_bytes(b"\x00\x05\x16\x07")
    assert built(tmp_path, *entries, language="zh") == clean
