"""Too much for one of the app's pages is refused in words, and changes nothing."""

import io

import pytest
from lxml import html
from PIL import Image

from exgen.core.errors import ExgenError
from exgen.exchange.scans.files import open_scan, picture_of
from exgen.exchange.tables.grid import TableFile
from exgen.tutor.progress_file import ProgressFile
from exgen.web import guards
from tests.exams import contents, write

SOURCE = '{"sort": "problem", "language": "en", "given": {}}'
MEGABYTES = {
    "compose/change": 1,
    "compose/questions/0/table": 30,
    "write/table": 30,
    "write/picture": 30,
    "class/": 30,
    "give/quiz": 30,
    "grid/rows": 30,
    "results/write": 30,
    "results/gradebook": 30,
    "mark/files": 1000,
    "online/restore": 1000,
}


def test_each_route_refuses_by_the_declared_length(teacher):
    _, address = teacher.exam(students=1)
    before = contents(teacher.root)
    for path, most in MEGABYTES.items():
        length = {"CONTENT_LENGTH": str((most + 2) * 10**6)}
        for language, said in (("en", "more than"), ("zh", "因此")):
            reply = teacher.client.post(
                f"{address}{path}?lang={language}", environ_overrides=length
            )
            assert reply.status_code == 413
            assert said in reply.text and f" {most:,} MB" in reply.text
    assert contents(teacher.root) == before


def test_a_drop_zone_knows_its_limit(teacher):
    _, address = teacher.exam(students=1)
    for page, most in (("class/", 30), ("mark/", 1000)):
        [zone] = html.fromstring(teacher.client.get(address + page).text).find_class("drop")
        assert zone.get("data-bytes") == str(most * 10**6)
        assert f"{most:,} MB" in zone.get("data-refusal")


def test_too_many_files_at_once(teacher):
    desk, address = teacher.exam(students=1)
    files = [(io.BytesIO(b"x"), f"{n}.jpg") for n in range(guards.MOST_FILES + 1)]
    reply = teacher.client.post(address + "mark/files", data={"files": files})
    assert (reply.status_code, "2,500 files" in reply.text) == (413, True)
    assert not [*desk.folder.glob("collected/*")]


def test_a_long_paste_is_taken_like_a_file(teacher):
    desk, address = teacher.exam()
    text = "id,name\n" + "1,Ann\n" * 100_000
    form = {"data": {"pasted": text}, "content_type": "multipart/form-data"}
    assert teacher.client.post(address + "class/", **form).status_code == 303
    assert (desk.home / "class-lists" / "pasted.txt").read_text("utf-8-sig") == text


def test_an_uploaded_table_has_the_limit_of_a_file(tmp_path):
    with pytest.raises(ExgenError, match=r"big\.csv: larger than 30 MB"):
        TableFile(tmp_path / "big.csv", content=b"a" * 30_000_001).grids()


@pytest.mark.parametrize(
    "flood",
    [
        "questions: [{use: entropy}]\n" + "".join(f"key{n}: x\n" for n in range(10_000)),
        "questions:\n" + "- use: entropy\n" * 201,
        "questions:\n" + f"- {{use: entropy, {', '.join(f'k{n}: x' for n in range(900))}}}\n" * 3,
    ],
    ids=["keys", "entries", "keys of entries"],
)
@pytest.mark.sweep
def test_a_flooded_exam_file_is_shown_as_text_to_be_mended(teacher, flood):
    desk, address = teacher.exam()
    write(desk.file, flood)
    assert "cannot be read as it is" in teacher.client.get(address + "compose/").text
    assert 0 < len(teacher.client.post(address + "compose/proof", json={}).json["faults"]) <= 100
    assert desk.id in teacher.client.get(teacher.home).text


def test_a_phones_largest_photograph_is_a_picture(teacher):
    desk, address = teacher.exam()
    Image.new("L", (8192, 6144), 200).save(photo := io.BytesIO(), "jpeg")
    form = {"source": SOURCE, "file": (io.BytesIO(photo.getvalue() + bytes(12_000_000)), "a.jpg")}
    name = teacher.client.post(address + "write/picture", data=form).json["name"]
    assert (desk.home / name).exists()


def test_a_huge_progress_file_is_left_as_it_is(tmp_path):
    path = write(tmp_path / "progress.json", text := '{"format":1,"progress":{}}' + " " * 300_000)
    with pytest.raises(ExgenError, match=r"progress\.json"):
        ProgressFile(path).update(language="zh")
    assert path.read_text() == text


def test_a_refused_picture_is_called_by_its_own_name(teacher):
    _, address = teacher.exam()
    form = {"source": SOURCE, "file": (io.BytesIO(bytes(1_000_001)), "树.svg")}
    assert (
        "树.svg&#34; is larger than 1 MB"
        in teacher.client.post(address + "write/picture", data=form).text
    )


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_a_transparent_scan_lies_on_white(tmp_path, mode):
    (picture := Image.new("RGBA", (2, 1))).putpixel((1, 0), (0, 0, 0, 255))
    picture.convert(mode).save(path := tmp_path / "page.png")
    assert picture_of(open_scan(path), 1)[0].tolist() == [[255, 0]]
