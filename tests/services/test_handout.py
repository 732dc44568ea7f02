import pytest
from lxml import html

from exgen.questions.exams.exam_file import read_exam_file
from exgen.services import handout as service
from tests import oracle
from tests.exams import EVERY_KIND, PLAY_TENNIS, SMALL, record, run, write, write_exam


def handout(folder, *questions, flags=(), **settings):
    out = folder / "practice.html"
    result = run("handout", write_exam(folder, *questions, **settings), "-o", out, *flags)
    return result, html.fromstring(out.read_text("utf-8")) if out.exists() else None


def table_of(section):
    """Its columns and rows, without the row numbers."""
    [table, *_] = section.xpath(".//table[.//th[@class='number']]")
    columns, *rows = ([cell.text for cell in row][1:] for row in table.iter("tr"))
    return columns, rows


def test_each_set_has_another_table_and_its_own_right_answers(tmp_path):
    _, page = handout(tmp_path, SMALL, flags=["--variants", 4])
    sections = page.xpath("//details[@class='set']/section")
    assert len({str(table_of(section)) for section in sections}) == 4
    for section in sections:
        columns, rows = table_of(section)
        records, (*attributes, target) = oracle.records(columns, rows), columns
        entropy, *others, best = section.xpath(".//div[@class='box']/details/p/text()")
        figures = [oracle.entropy(records, target)]
        for measure in (oracle.conditional_entropy, oracle.gain):
            figures += [measure(records, attribute, target) for attribute in attributes]
        assert list(map(float, [entropy, *others])) == pytest.approx(figures, abs=0.00051)
        assert best[3:] in oracle.best_attributes(records, attributes, target)
    assert page.xpath("//section//details[@open]") == []


@pytest.mark.parametrize("seed", [7, "handout"])
def test_it_has_no_table_of_the_exam(tmp_path, seed):
    _, page = handout(tmp_path, SMALL | {"scenario": "spam"}, seed=seed)
    run(
        "build",
        tmp_path / "exam.yaml",
        "-o",
        tmp_path / "out",
        "--variants",
        10,
        "--format",
        "none",
    )

    def rows_in_any_order(rows):
        return str(sorted(map(sorted, rows)))

    asked = [paper["questions"][0]["table"]["rows"] for paper in record(tmp_path / "out")["papers"]]
    shown = {rows_in_any_order(table_of(section)[1]) for section in page.iter("section")}
    assert len(shown) == 3
    assert shown.isdisjoint(map(rows_in_any_order, asked))


def test_it_tells_nothing_of_the_exams_seed_or_sitting(tmp_path):
    sitting = {"seed": 2026, "date": "4 June", "instructions": "Room 12"}
    pages = [handout(tmp_path, SMALL, **settings)[1] for settings in (sitting, {"seed": None})]
    assert html.tostring(pages[0]) == html.tostring(pages[1])


def test_a_teachers_own_table_gives_way_to_drawn_ones(tmp_path):
    write(tmp_path / "t.csv", PLAY_TENNIS.read_text().replace("Outlook", "Secret"))
    own = [
        {"use": "id3-tree", "table": "t.csv", "min_gain": 0.1},
        {"use": "gini", "table": "t.csv"},
    ]
    result, page = handout(tmp_path, *own, flags=["--variants", 1])
    assert result.stderr.count("your own table stays secret") == 2
    assert len(page.xpath("//section")) == 2
    assert "Secret" not in page.text_content()


@pytest.mark.parametrize("small", [{"rows": 5}, {"attributes": 2}])
def test_tables_so_small_that_the_exams_could_come_up_give_way_too(tmp_path, small):
    result, page = handout(tmp_path, SMALL | small)
    assert "tables this small are few" in result.stderr
    for columns, rows in map(table_of, page.iter("section")):
        assert len(rows) >= 8
        assert len(columns) == 3 + 1


def test_the_service_returns_the_page_and_what_it_left_out(tmp_path):
    file = read_exam_file(write_exam(tmp_path, SMALL, {"pick": 1}))
    made = service.handout(file, variants=1)
    assert len(html.fromstring(made.page).xpath("//section")) == 1
    assert [(note.code, note.place) for note in made.notes] == [
        ("handout.left_out", file.items[1].place)
    ]


def test_concept_questions_need_asking_for(tmp_path):
    questions = SMALL | {"points": 10}, {"pick": 2, "topic": "entropy", "points": 1}
    result, page = handout(tmp_path, *questions, total=12)
    assert len(page.xpath("//section")) == 3
    assert "exam.yaml:" in result.stderr
    assert "--concepts" in result.stderr
    _, page = handout(tmp_path, *questions, flags=["--concepts"])
    assert len(page.xpath("//section")) == 9


@pytest.mark.slow
def test_every_kind_goes_into_one_page_that_loads_nothing(tmp_path):
    questions = ({"use": kind, "difficulty": "easy"} for kind in EVERY_KIND)
    title = "<script>期中</script>"
    _, page = handout(tmp_path, *questions, flags=["--variants", 1], language="zh", title=title)
    assert len(page.xpath("//section/details[@class='solution']")) == len(EVERY_KIND)
    assert page.xpath("//script | //link | //*[@src] | //*[@href]") == []
    assert page.xpath("//h1/text()") == [f"{title}：练习题"]


@pytest.mark.parametrize(
    ("question", "flags", "cause"),
    [
        ({"pick": 2}, [], "only concept questions"),
        (SMALL, ["--variants", 0], "ask for 1 to 50"),
        (SMALL, ["-o", "practice.pdf"], "written as .html"),
        ({"use": "id4-tree"}, [], "not in the bank"),
    ],
)
def test_what_is_refused_writes_nothing(tmp_path, question, flags, cause):
    result, page = handout(tmp_path, question, flags=flags)
    assert (result.exit_code, page) == (2, None)
    assert cause in result.stderr
