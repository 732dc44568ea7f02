"""A teacher's own question, from the file to the marks."""

import re
import warnings
from fractions import Fraction

import pytest
import yaml
from PIL import Image

import exgen
from exgen.core.text.catalogue import Catalogue
from exgen.documents.key_view import answer_text
from exgen.documents.plain import plain_blocks, plain_text
from exgen.documents.sheet_view import shown_options
from tests import oracle
from tests.exams import PLAY_TENNIS, run, write
from tests.needs import ROOT
from tests.questions.problems.writing import TAN, exam, marked

EXAMPLE = (ROOT / "examples" / "own-question.yaml").read_text(encoding="utf-8")
DRAWN = "{rows: 8, columns: {A: [T, F], B: [0, 1], C: [Yes, No]}}"


@pytest.mark.slow
def test_the_example_meets_its_rare_condition_fairly(build):
    questions = build("seed: 1\n" + EXAMPLE, 4, "html")
    for question in questions:
        rows = oracle.records(question.table.columns, question.table.rows)
        gains = [oracle.gain(rows, a, "Class") for a in "AB"]
        indices = [oracle.gini_index(rows, a, "Class") for a in "AB"]
        boxes = question.boxes
        assert 16 <= len(rows) <= 24
        assert [box.answer for box in boxes[1:3]] == pytest.approx(gains)
        assert boxes[3].answer == "AB"[gains[1] > gains[0]] != boxes[7].answer
        assert boxes[7].answer == "AB"[indices[1] < indices[0]]
        assert min(abs(gains[0] - gains[1]), abs(indices[0] - indices[1])) > 0.00999
        assert [(b.asks, b.attribute) for b in boxes[:2]] == [("entropy", None), ("gain", "A")]
        assert [box.points for box in boxes] == [1] * 8 + [3]
        assert boxes[-1].rubric_points == (1, 2)
    assert sorted(question.boxes[3].answer for question in questions) == list("AABB")
    works = [question.figures.work for question in questions]
    assert max(works) - min(works) <= 2


def test_each_value_of_a_list_is_followed_through(build):
    [question] = build(exam("['entropy(D)', 'gain(D, a) for a in attributes(D)', 'best(D, gain)']"))
    verdicts = marked(question, 0.871, 0.181, 0.156, "A")
    assert [verdict.credit for verdict in verdicts] == [0, 1, 1, 1]
    assert marked(question, 0.673)[0].slip == "natural-log"


def test_columns_that_are_letters_do_not_clash_with_options(build):
    [question] = build(exam("best(D, gain)", TAN.replace("A, B", "B, A")))
    assert shown_options(question.boxes[0]) == (("", ("B",)), ("", ("A",)))
    assert [marked(question, answer)[0].credit for answer in "BA"] == [1, 0]


def test_digits_mean_the_same_with_and_without_quotes(build):
    table = "{columns: [A, Y], rows: [1 0, 1 1, 1 1, 0 0, 0 0, 0 1]}"
    asks = """['count(subset(D, A, 1))', 'count(subset(D, "A", "1"))', 'cell(D, 1, A) == 1']"""
    assert [box.answer for box in build(exam(asks, table))[0].boxes] == [3, 3, "Yes"]


def test_a_small_number_has_a_small_tolerance_unless_the_teacher_sets_one(build):
    ask = "4 / 10 * (1 / 4) ** 3 / 2"
    [question] = build(exam(ask))
    assert [marked(question, x)[0].credit for x in (0, 0.003, 0.0031, 0.008)] == [0, 1, 1, 0]
    assert build(exam(ask, more="tolerance: 0.01"))[0].boxes[0].tolerance == 0.01
    [fine] = build(exam("{is: 'gain(D, A)', tolerance: 0.0001}"))[0].boxes
    assert (fine.tolerance, answer_text(fine, Catalogue("en"))) == (0.0001, "0.2813")


def test_a_teacher_s_own_slip_is_named_in_their_words(build):
    more = (
        "functions: {'weight(D)': {is: 2 * gini(D), slips: {x: {is: gini(D), why: Not doubled}}}}"
    )
    [question] = build(exam("weight(D)", more=more), format="html")
    assert (question.boxes[0].asks, question.boxes[0].key) == ("weight", Fraction(24, 25))
    [verdict] = marked(question, 0.48)
    assert verdict.slip == "Not doubled"
    assert "Not doubled" in verdict.remarks[-1]


def test_no_label_gives_an_earlier_answer_away(build):
    ask = "['best(D, gain)', 'entropy(S) for S in subsets(D, best(D, gain))']"
    [question] = build(exam(ask, f"{{file: {PLAY_TENNIS}}}"))
    assert len(question.boxes) == 4
    assert not any("Outlook" in plain_text(box.label) for box in question.boxes)


def test_a_text_that_prints_an_answer_is_warned_of(build):
    build(exam("entropy(D)", more="text: It is <<entropy(D)>>."))
    assert 'exam.yaml:5: this text prints "entropy(D)", which box 1a asks for' in build.said


def test_few_sets_of_answers_are_counted(build):
    build(exam("entropy(D)", DRAWN), 6)
    assert "6 papers have" in build.said
    assert "rows: 12..20" in build.said


def test_questions_share_a_table_that_meets_the_conditions_of_each(build):
    text = f"""seed: 1
tables: {{T: {DRAWN}}}
questions:
  - {{where: 'gain(T, A) > 0.3', parts: [{{text: One, ask: entropy(T)}}]}}
  - {{where: 'gain(T, B) == 0', parts: [{{text: Two, ask: gini(T)}}]}}
  - {{use: information-gain, table: T}}
"""
    build(text, 2)
    for one, two, three in (paper.questions for paper in build.papers):
        assert one.table == two.table == three.table
        rows = oracle.records(one.table.columns, one.table.rows)
        assert oracle.gain(rows, "A", "C") > 0.3
        assert oracle.gain(rows, "B", "C") == pytest.approx(0)


@pytest.mark.parametrize(
    ("ask", "more", "said"),
    [
        ("entrpy(D)", "", ':7: "entrpy" is not a function; did you mean "entropy"?'),
        ("entropy(E)", "", ':7: "E" is not defined'),
        ("gain(D)", "", ':7: "gain(D)" has the wrong arguments; write gain(D, a)'),
        ("gain(D, 'Z')", "", ':7: no table has a column "Z"'),
        ("gain(D, D)", "", ':7: an argument of "gain(D, D)" is of the wrong sort'),
        ("gain(A, D)", "", ":7: an argument of"),
        ("best(D, 3)", "", ":7: an argument of"),
        ("grow(D, gain, deep=2)", "", ":7: "),
        ("entropy(subset(D, A, 'X'))", "", ':7: "X" is not a value of "A"'),
        ("entropy + 1", "", ':7: "entropy + 1" has a value of the wrong sort'),
        ("entropy", "", ":7: "),
        ("D.table", "", ":7: "),
        ("1 / (count(D) - 8)", "", ':7: "1 / (count(D) - 8)" divides by zero'),
        ("x", "let: {x: y, y: '1'}", ':5: "y" is used before it is defined'),
        ("gini(D)", "text: <<gain(D, Q)>>", ':5: "Q" is not defined'),
        ("gini(D)", "text: <<gain>>", ":5: "),
        ("gini(D)", "where: gini(D) > 0.6", ':5: the condition "gini(D) > 0.6" held in none of'),
        ("f(1)", "functions: {f(n): f(n + 1)}", ":5: a formula takes too many steps"),
        ("len([1 for x in range(9999) for y in range(9999)])", "", "too many steps"),
        ("f(1, 99)", "functions: {'f(x, n)': 'f([x, x], n - 1) if n else 1'}", "too many steps"),
    ],
)
@pytest.mark.sweep
def test_a_mistake_is_refused_with_its_line(build, ask, more, said):
    with pytest.raises(exgen.ExgenError) as refusal:
        build(exam(ask, DRAWN, more))
    assert said in str(refusal.value)


def test_a_bank_has_pictures_and_tables_only_from_its_own_folder(build, tmp_path):
    part = {"text": "Say.", "ask": "1 + 1"}
    problem = {"id": "mine", "text": "See ![a tree](x.png) here.", "parts": [part]}
    concept = {"id": "own-tf", "topic": "id3", "difficulty": "easy", "type": "true-false"}
    concept |= {"text": "![](x.png)", "answer": True}
    file = write(
        tmp_path / "bank" / "b.yaml", yaml.dump({"problems": [problem], "concepts": [concept]})
    )
    for folder in (tmp_path, file.parent):
        Image.new("RGB", (9, 9)).save(folder / "x.png")
    text = "bank: bank\nquestions: [{use: mine}, {use: own-tf}]"
    build(text)
    for question in build.papers[0].questions:
        assert "picture" in [block.type for block in question.prompt]
    for outside in ({"text": "![](../x.png)"}, {"tables": {"D": {"file": str(PLAY_TENNIS)}}}):
        write(file, yaml.dump({"problems": [problem | outside]}))
        with pytest.raises(exgen.ExgenError, match="folder"):
            build(text)


def test_a_late_student_gets_no_paper_from_a_changed_question(tmp_path):
    def issue(text, papers):
        file = write(tmp_path / "exam.yaml", text)
        with warnings.catch_warnings(action="ignore"):
            return exgen.build(file, tmp_path / "out", variants=papers, format="none")

    issue(exam("gain(D, A)", DRAWN), 1)
    assert len(issue(exam("gain(D, A)", DRAWN, "text: Reworded."), 2).papers) == 2
    with pytest.raises(exgen.ExgenError, match="parts"):
        issue(exam("gain(D, B)", DRAWN), 3)


@pytest.mark.parametrize("name", ["id3-tree", "zero-gain", "entropy-two-classes"])
@pytest.mark.sweep
def test_a_copy_asks_what_its_original_does(build, tmp_path, name):
    assert run("bank", "copy", name, "-o", tmp_path / "bank" / "mine.yaml").exit_code == 0
    [copy], [original] = (
        build(f"seed: 1\nbank: bank\nquestions: [{{use: {use}}}]") for use in (f"my-{name}", name)
    )
    assert [box.asks for box in copy.boxes] == [box.asks for box in original.boxes]
    # A concept question's numbers are drawn by its id.
    assert len({re.sub(r"\d+", "", plain_blocks(q.prompt)) for q in (copy, original)}) == 1
    assert run("bank", "copy", name, "-o", tmp_path / "bank" / "mine.yaml").exit_code == 2


def test_a_kind_in_python_says_that_it_cannot_be_copied(tmp_path):
    done = run("bank", "copy", "boosting", "-o", tmp_path / "mine.yaml")
    assert (done.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "written in Python" in done.output


def test_moodle_gets_a_gap_for_each_box_of_a_question_with_a_written_part(build, tmp_path):
    build(exam("entropy(D)") + "      - {text: Why, answer: It is mixed., rubric: [Says so.]}\n")
    with pytest.warns(exgen.ExgenWarning, match="scores 0 until it is marked"):
        exgen.export(tmp_path / "out", tmp_path / "quiz.xml", to="moodle")
    gaps = re.findall(r"\{(\d+:\w+):", (tmp_path / "quiz.xml").read_text(encoding="utf-8"))
    assert gaps == ["2:NM", "1:SA"]


OVERFITTING = """seed: 1
questions:
  - tables:
      D: {rows: 12, columns: {A: [0, 1], B: [0, 1], C: [0, 1], Y: ["+", "-"]}}
      V: {rows: 6, columns: {A: [0, 1], B: [0, 1], C: [0, 1], Y: ["+", "-"]}}
    let: {T1: "grow(D, gain, depth=1)", T2: "grow(D, gain)"}
    where: tree_error(T2, V) > tree_error(T1, V)
    parts:
      - {text: Grow them., ask: [T1, T2]}
      - text: Try them.
        ask: tree_error(T, S) for T in [T1, T2] for S in [D, V]
"""


def possible_errors(rows, tried, attributes):
    """The numbers of mistakes on `tried`, over every ID3 tree of `rows`."""
    votes = [row["Y"] for row in rows]
    most = [c for c in "+-" if votes.count(c) == max(map(votes.count, "+-"))]
    if len(set(votes)) == 1 or all(len({row[a] for row in rows}) == 1 for a in attributes):
        return {sum(row["Y"] != c for row in tried) for c in most}
    gains, found = {a: oracle.gain(rows, a, "Y") for a in attributes}, set()
    for a in (a for a in attributes if gains[a] > max(gains.values()) - 1e-9):
        sides = []
        for value in "01":
            own, others = ([row for row in each if row[a] == value] for each in (rows, tried))
            of_parent = {sum(row["Y"] != c for row in others) for c in most}
            sides.append(possible_errors(own, others, attributes - {a}) if own else of_parent)
        found |= {left + right for left in sides[0] for right in sides[1]}
    return found


@pytest.mark.slow
def test_no_drawn_answer_depends_on_a_tie_even_after_the_trees_box(build):
    for question in build(OVERFITTING, 3):
        rows, tried = (oracle.records(t.columns, t.rows) for t in question.graph.tables.values())
        assert possible_errors(rows, tried, set("ABC")) == {round(6 * question.boxes[-1].answer)}


def test_a_tie_that_the_teachers_rows_force_is_warned_of(build):
    table = "{columns: [A, C], rows: [T +, T -, F -]}"
    build(exam("['grow(D, gain)', 'tree_error(grow(D, gain), subset(D, C, \"+\"))']", table))
    assert "depends on how a tie in the tree is broken" in build.said


def test_two_trees_are_told_apart_in_labels_rules_and_working(build):
    ask = "[T1, T2, 'tree_error(T1, D)', 'tree_error(T2, D)', 'best(D, gain)', 'best(D, gini)']"
    trees = "let: {T1: 'grow(D, gain, depth=1)', T2: 'grow(D, gini)'}"
    [question] = build(exam(ask, f"{{file: {PLAY_TENNIS}}}", trees))
    labels = [plain_text(box.label) for box in question.boxes]
    assert len(set(labels)) == 6
    assert labels[4:] == ["Best attribute (information gain)", "Best attribute (Gini index)"]
    one, two, both = map(plain_text, question.prompt[-1].items)
    assert one.startswith(f"{labels[0]}: Splits are chosen by information gain.")
    assert two.startswith(f"{labels[1]}: Splits are chosen by Gini index.")
    assert "In a tie" in both
    working = plain_blocks(question.solution)
    # The stump on Outlook says No for Sunny, and otherwise Yes.
    assert "6, 9, 11, 14." in working
    assert "tree error" not in working


def test_two_tree_boxes_of_one_part_are_named_on_the_sheet(build, tmp_path):
    build(exam("['grow(D, gain)', 'grow(D, gini)']", f"{{file: {PLAY_TENNIS}}}"), format="html")
    sheet = (tmp_path / "out" / "sheets.html").read_text(encoding="utf-8")
    frames = sheet.partition("Work it out.")[2]
    assert frames.index("Decision tree (information gain)") < frames.index("tree (Gini index)")


def test_a_symbol_for_an_earlier_answer_is_defined(build):
    [question] = build(exam("['best(D, gain)', 'gini_index(D, best(D, gain))']"))
    assert "is your answer to 1a." in plain_text(question.parts[0].text)


def test_a_comparison_is_headed_by_its_measure(build):
    [question] = build(exam("best(D, error_gain)"))
    assert "Fall in error rate" in plain_blocks(question.solution)


@pytest.mark.parametrize(
    ("ask", "answers"),
    [
        ("count(D) / cost[a] for a in attributes(D)", [2.5, 2]),
        ("count(D) / price for a, price in cost", [2, 2.5, 10]),
        ("count(D) / cost[0]", [10]),
    ],
)
def test_a_value_is_looked_up_in_a_mapping(build, ask, answers):
    [question] = build(exam(ask, more="let: {cost: '{B: 5, A: 4, 0: 1}'}"))
    assert [box.answer for box in question.boxes] == answers


@pytest.mark.parametrize(
    ("ask", "more", "said"),
    [
        ("entropy(D", "", 'a "(" is never closed'),
        ("gain(D，Wind)", "", 'full-width sign "，"'),
        ("entropy（D）", "", 'full-width sign "（"'),
        ("entropy(subset(D, Wind, Week))", "", 'mean "Weak"'),
        ("gain(D, Sail)", "", '"Sail" is the class'),
        ("f(D, Wind)", "functions: {'f(S, a)': 'gain(S, a) / a'}", "exam.yaml:5: f(S, a) has"),
        (
            "f(Wind)",
            "functions: {'f(a)': 'm[a]'}\n    let: {m: '{0: 1}'}",
            ":5: the mapping has no",
        ),
    ],
)
def test_a_fault_in_a_formula_is_named_by_its_cause(build, ask, more, said):
    table = "{columns: [Wind, Sail], rows: [Weak Yes, Strong No]}"
    with pytest.raises(exgen.ExgenError, match=re.escape(said)):
        build(exam(ask, table, more))


def test_build_counts_the_sets_of_answers_though_none_repeats(tmp_path):
    file = write(tmp_path / "exam.yaml", exam("n", more="draw: {n: 1..999}"))
    result = run("build", file, "-o", tmp_path / "out", "--variants", "3", "--format", "none")
    assert "Question 1 has 3 different sets of answers among the 3 papers." in result.stderr


def test_a_text_and_a_label_follow_each_paper_beside_those_that_are_fixed(build):
    questions = build(
        f"""seed: 1
questions:
  - tables:
      D: {DRAWN}
    draw:
      k: 2..9
    parts:
      - text: Find <<symbol(entropy)>>.
        ask: entropy(D)
      - text: Multiply <<symbol(entropy)>> by <<k>>.
        ask:
          - is: gain * entropy(D) for gain in [k]
            label: Times <<gain>>
""",
        papers=5,
    )
    factors = [round(q.boxes[1].answer / q.boxes[0].answer) for q in questions]
    assert len(set(factors)) > 1
    for question, k in zip(questions, factors, strict=True):
        texts = [plain_text(part.text) for part in question.parts]
        assert texts == ["Find H(D).", f"Multiply H(D) by {k}."]
        assert [plain_text(box.label) for box in question.boxes] == ["H(D)", f"Times {k}"]


@pytest.mark.parametrize(("layout", "points"), [("formal", 7), ("plain", 3.5)])
def test_a_question_may_begin_with_a_drawing(build, layout, points):
    [question] = build(f"""seed: 1
layout: {layout}
questions:
  - points: {points}
    let:
      U: 'random_tree({{"X": [0, 5], "Y": [0, 5]}}, [1, 2, 3], 1)'
    parts:
      - {{text: Draw its regions., ask: regions(U)}}
      - {{text: Give its depth., ask: depth(U)}}
""")
    shares = [box.points for box in question.boxes]
    assert sum(shares) == points
    assert all(share and share * 2 % 1 == 0 for share in shares)


def test_a_table_whose_columns_are_all_aside_is_refused(build):
    with pytest.raises(exgen.ExgenError, match="needs an attribute and a class"):
        build(exam("entropy(D)", "{rows: 6, columns: {A: [T, F], B: [T, F]}, aside: [A, B]}"))


@pytest.mark.parametrize(
    ("ask", "more"),
    [
        ("100 * class_count(D, Yes) / count(D)", ""),
        ("round(class_count(D, Yes) / count(D) * 100, 3)", ""),
        ("p", "let: {p: '100 * class_count(D, Yes) / count(D)'}"),
        ("part(D)", "functions: {part(D): {is: '100 * class_count(D, Yes) / count(D)'}}"),
    ],
)
def test_a_percentage_may_bear_its_sign(build, ask, more):
    [question] = build(exam(f"'{ask}'", f"{{file: {PLAY_TENNIS}}}", more))
    for right in ("64.286", "64.286%", "64.286 ％", "9/14 × 100% = 64.286%"):
        assert marked(question, right)[0].status == "correct"
    assert marked(question, "35.714%")[0].status == "wrong"


def test_a_share_is_not_its_own_percentage(build):
    [question] = build(exam("'class_count(D, Yes) / count(D)'", f"{{file: {PLAY_TENNIS}}}"))
    assert [marked(question, text)[0].credit for text in ("64.3%", "0.643%")] == [1, 0]


def test_a_slip_deep_in_a_formula_is_not_said_to_be_its_value(build):
    [question] = build(exam("'100 * gain(D, Outlook) / entropy(D)'", f"{{file: {PLAY_TENNIS}}}"))
    [verdict] = marked(question, "73.758")
    assert "73.758 comes from using the conditional entropy" in " ".join(verdict.remarks)


def test_numbers_that_three_decimals_would_wipe_out_are_asked_for_in_figures(build):
    more = "let: {j: 0.0002 * 0.99, e: j + 0.9998 * 0.001}"
    [question] = build(exam("[j, e, j / e]", more=more))
    assert "three significant figures" in plain_blocks(question.prompt)
    assert [v.credit for v in marked(question, "0.000198", "0.00120", "0.165")] == [1, 1, 1]
    assert not any(v.credit for v in marked(question, "0", "0.002", "0.01"))
    _, wrong, carried = marked(question, "0.000198", "0.0022", "0.09")
    assert "You gave 0.00220; the answer is 0.00120" in wrong.remarks[0]
    assert "1a = 0.000198, 1b = 0.0022" in carried.remarks[0]


def test_a_row_in_the_wrong_cell_of_a_matrix_is_one_slip(build):
    rows = "aSS, bSS, aSS, aHS, aHS, bSH, aHH, bHH, aHH, aHH"
    table = f"{{columns: [A, M, Y], aside: [M], rows: [{rows}]}}"
    [question] = build(exam("['confusion_matrix(M, D)', 'recall(M, D, S)']", table))
    assert [box.answer for box in question.boxes] == [3, 2, 1, 4, 0.6]
    assert [v.credit for v in marked(question, 2, 3, 1, 4, 0.4)] == [0, 1, 1, 1, 1]
    assert marked(question, 3, 1, 1, 4)[1].slip != "transposed"
