import io
import zipfile

from exgen.web.site.building import write_site
from tests.banks import concept, write_bank
from tests.exams import write


def test_the_site_is_built_as_chosen_and_comes_as_a_zip(teacher, monkeypatch):
    teacher.exam()
    write_bank(teacher.root / "quiz", concepts=[concept("my-question")])
    address, started = f"{teacher.home}practice-site/", []
    monkeypatch.setattr(teacher.office.jobs, "start", lambda _, *job: started.append(job))
    assert address in teacher.client.get(teacher.home).text
    page = teacher.client.get(address).text
    assert ('value="quiz/bank">' in page, "my-question" in page) == (True, True)
    assert teacher.client.get(f"{address}zip").status_code == 404

    assert teacher.client.post(address, data={"bank": "quiz"}).status_code == 400
    teacher.client.post(address, data={"bank": "quiz/bank", "book": "zhou", "language": "zh"})
    out = teacher.root / "practice-site"
    assert started == [(write_site, out, [teacher.root / "quiz" / "bank"], "zhou", "zh", None)]

    write(out / "index.html", "")
    assert "Download the zip" in teacher.client.get(address).text
    packed = zipfile.ZipFile(io.BytesIO(teacher.client.get(f"{address}zip").data))
    assert packed.namelist() == ["index.html"]
