import pytest

from tests.banks import MANUAL, concept, write_bank, write_manual_bank
from tests.exams import run


@pytest.mark.slow
def test_the_manual_s_examples_pass(tmp_path):
    result = run("bank", "check", write_manual_bank(tmp_path), "--language", "en")
    assert result.exit_code == 0
    assert result.stderr == "No errors. Problems: 0, concepts: 7, scenarios: 1, presets: 1.\n"


def test_check_reports_faults_of_reading_and_of_drawing_together(tmp_path):
    twins = [{"value": "n", "right": True}, {"value": "n + 0.001", "why": "No."}]
    faulty = [
        concept("a", text="$x^$"),
        concept("b", draw={"n": "1..3"}, where="n > 3"),
        concept("c", draw={"n": "1..3"}, options=twins),
        concept("d", let={"n": "1 / 0"}),
        concept("e", options=[{"text": "B", "right": True}, {"text": "A", "why": "No."}]),
    ]
    path = write_bank(tmp_path, concepts=faulty)
    result = run("bank", "check", path.parent)
    lines = path.read_text(encoding="utf-8").splitlines()
    starts = ["  text: $x^$", *(f"- id: {name}" for name in "bcde")]
    causes = ["lacks an argument", "does not hold", "too close", "divides by zero", "lone letter"]
    assert result.exit_code == 2
    for error, start, cause in zip(result.stderr.splitlines(), starts, causes, strict=True):
        assert error.startswith(f"error: {path}:{lines.index(start) + 1}: ")
        assert cause in error


def test_a_right_option_that_is_much_the_longest_gets_a_warning(tmp_path):
    options = [{"text": "a long and careful statement", "right": True}, {"text": "no", "why": "."}]
    path = write_bank(tmp_path, concepts=[concept(options=options), concept("even")])
    result = run("bank", "check", path.parent, "--language", "en")
    assert result.exit_code == 0
    assert result.stderr.count("warning") == 1
    assert "mine: in en, what is right is much longer" in result.stderr


@pytest.mark.parametrize("last", ["None of the above", "以上都不对", "上述说法均正确"])
def test_an_option_that_counts_on_its_place_gets_a_warning(tmp_path, last):
    options = [{"text": "above all", "right": True}, {"text": last, "why": "."}]
    path = write_bank(tmp_path, concepts=[concept(options=options), concept("plain")])
    result = run("bank", "check", path.parent, "--language", "en")
    assert (result.exit_code, result.stderr.count("warning")) == (0, 1)
    assert f'mine: options are shuffled, so "{last}" may come first' in result.stderr


def test_a_second_blank_gets_a_warning(tmp_path):
    common = {"topic": "gain", "difficulty": "easy", "type": "fill-in", "accept": ["bits"]}
    texts = {"one": "Gain is in ____.", "two": "Gain is in ____ or ____."}
    path = write_bank(tmp_path, concepts=[common | {"id": k, "text": v} for k, v in texts.items()])
    result = run("bank", "check", path.parent, "--language", "en")
    assert (result.exit_code, result.stderr.count("warning")) == (0, 1)
    assert "two: there are 2 blanks but one box" in result.stderr


def test_list_and_show(tmp_path):
    bank = write_manual_bank(tmp_path)
    listed = run("bank", "list", "--bank", bank).stdout
    assert all(name in listed for name in (*MANUAL, "my-bakery", "my-quick-gain", "id3-tree"))
    on_cart = run("bank", "list", "--bank", bank, "--topic", "cart").stdout
    assert [name for name in MANUAL if name in on_cart] == ["my-node-gini"]
    shown = run("bank", "show", "my-largest-entropy", "--bank", bank, "--language", "zh").stdout
    assert "4 比特" in shown
    assert "上限是类别数的对数" in shown
    assert "Sold out" in run("bank", "show", "my-bakery", "--bank", bank).stdout
    unknown = run("bank", "show", "ginni")
    assert unknown.exit_code == 2
    assert 'did you mean "gini"' in unknown.stderr
