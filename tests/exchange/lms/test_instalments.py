"""An export that is over the upload limit."""

import re
from collections import Counter

import openpyxl
import pytest
from lxml import etree

import exgen
from exgen.exchange.lms.instalments import in_instalments
from tests import exams
from tests.exchange.lms.samples import SUFFIXES, built, exported, unzipped

CODE = r"EX-\w{4}-\d+-\w{6}"


def in_parts(folder, to, whole_papers=False):
    whole = exported("pooled", to, whole_papers)
    most, first = 0.8 * whole.stat().st_size, folder / f"quiz.{SUFFIXES[to]}"
    told = exgen.export(
        built("pooled"), first, to=to, whole_papers=whole_papers, part_mb=most / 1e6
    )
    files = [first, *sorted(folder.glob("quiz-part*"))]
    assert len(files) > 1
    assert sorted(folder.iterdir()) == sorted(files)
    assert all(file.stat().st_size <= most and file.name in told for file in files)
    return whole, files


def test_moodles_parts_fill_the_same_categories_with_the_same_questions(tmp_path):
    def bank(file):
        for question in etree.parse(file).getroot():
            if question.get("type") == "category":
                category = question.findtext("category/text")
            else:
                yield category, etree.tostring(question)

    whole, files = in_parts(tmp_path, "moodle")
    assert Counter(found for file in files for found in bank(file)) == Counter(bank(whole))


def test_chaoxings_parts_have_each_row_once(tmp_path):
    def rows(file):
        return list(openpyxl.load_workbook(file).active.values)

    whole, files = in_parts(tmp_path, "chaoxing")
    header, *questions = rows(whole)
    assert {rows(file)[0] for file in files} == {header}
    assert Counter(row for file in files for row in rows(file)[1:]) == Counter(questions)


@pytest.mark.parametrize(
    ("to", "quiz", "pool", "item"),
    [
        ("canvas", "assessment", "section[@title]", "item"),
        ("qti21", "assessmentTest", "assessmentSection", "assessmentItemRef"),
    ],
)
def test_each_part_of_a_package_is_a_whole_quiz_of_its_own(tmp_path, to, quiz, pool, item):
    def read(file):
        pages = (etree.fromstring(x) for name, x in unzipped(file).items() if name.endswith(".xml"))
        [test] = (found for page in pages for found in page.iter("{*}" + quiz))
        pools = {
            (section.get("title"), section.findtext(".//{*}points_per_item")): {
                re.search(rf"{CODE}(-P\d+)?", str(one.attrib))[0]
                for one in section.iter("{*}" + item)
            }
            for section in test.iterfind(".//{*}" + pool)
        }
        return test.get("ident") or test.get("identifier"), test.get("title"), pools

    whole, files = in_parts(tmp_path, to)
    names, titles, parts = zip(*map(read, files), strict=True)
    assert len(set(names)) == len(set(titles)) == len(files)
    *_, expected = read(whole)
    assert all(list(part) == list(expected) and all(part.values()) for part in parts)
    assert {key: set().union(*(part[key] for part in parts)) for key in expected} == expected


def test_each_whole_paper_is_in_one_part(tmp_path):
    def quizzes(file):
        return [pair for pair in unzipped(file).items() if pair[0].startswith("exgen_")]

    whole, files = in_parts(tmp_path, "canvas", whole_papers=True)
    assert [quiz for file in files for quiz in quizzes(file)] == quizzes(whole)


@pytest.mark.parametrize(("limit", "message"), [("0.001", "one paper alone"), ("0", "more than 0")])
def test_a_limit_that_nothing_fits_writes_nothing(tmp_path, limit, message):
    options = ("--to", "moodle", "-o", tmp_path / "q.xml", "--part-mb", limit)
    done = exams.run("export", built("pooled"), *options)
    assert (done.exit_code, message in done.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_no_part_is_written_if_the_first_file_is_somebody_elses(tmp_path):
    exams.write(tmp_path / "q.xml", "mine")
    most = 0.8 * exported("pooled", "moodle").stat().st_size / 1e6
    with pytest.raises(exgen.ExgenError):
        exgen.export(built("pooled"), tmp_path / "q.xml", to="moodle", part_mb=most)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("is_edited", [False, True])
def test_an_export_in_fewer_parts_leaves_no_old_part_but_an_edited_one(tmp_path, is_edited):
    most = 0.8 * exported("pooled", "moodle").stat().st_size / 1e6
    exgen.export(built("pooled"), tmp_path / "q.xml", to="moodle", part_mb=most)
    second = tmp_path / "q-part2.xml"
    assert second.exists()
    if is_edited:
        exams.write(second, "mine")
    exgen.export(built("pooled"), tmp_path / "q.xml", to="moodle")
    assert {path.name for path in tmp_path.iterdir()} == {"q.xml", *[second.name] * is_edited}


def test_papers_that_outgrow_the_sample_still_fit():
    papers = ["a"] * 200 + ["b" * 9] * 100

    def write(instalment, file):
        file.write("".join(instalment.papers).encode())

    with in_instalments(write, papers, 200) as files:
        contents = [file.read() for file in files]
    assert max(map(len, contents)) <= 200
    assert b"".join(contents).decode() == "".join(papers)
