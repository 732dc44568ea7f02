import io
import json

import pytest

from exgen.tutor.progress import Progress
from exgen.tutor.progress_file import ProgressFile


def load(client, content):
    return client.post("/progress/file", data={"progress": (io.BytesIO(content), "any.json")})


def file_of(**topics):
    return json.dumps({"format": 1, "progress": {"topics": topics}}).encode()


def saved_topics(client):
    return json.loads(client.get("/progress/file").data)["progress"]["topics"]


def test_progress_moves_to_another_browser_and_to_the_terminal(app, client, tmp_path):
    terminal = ProgressFile(tmp_path / "progress.json")
    terminal.update(progress=Progress(topics={"gini": (3, 90)}))
    assert load(client, terminal.path.read_bytes()).status_code == 303
    saved = client.get("/progress/file")
    assert saved.headers["Content-Disposition"] == "attachment; filename=exgen-progress.json"

    other = app.test_client()
    page = other.get(load(other, b"\xef\xbb\xbf" + saved.data).location).text
    assert "progress is loaded" in page
    assert ">mastered<" in page
    terminal.path.write_bytes(other.get("/progress/file").data)
    assert terminal.read().progress.standing("gini").is_mastered


def test_an_older_file_takes_no_level_away(client):
    load(client, file_of(gini=[3, 90], entropy=[1, 80]))
    load(client, file_of(gini=[1, 50], threshold=[2, 100]))
    assert saved_topics(client) == {"gini": [3, 90], "entropy": [1, 80], "threshold": [2, 100]}


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"{}",
        b"\x89PNG\xff",
        file_of(gini=[99, 0]),
        json.dumps({"format": 1, "progress": {"slips": ["x" * 5000]}}).encode(),
    ],
    ids=lambda content: repr(content[:40]),
)
def test_another_file_is_refused_and_changes_nothing(client, content):
    load(client, file_of(gini=[3, 90]))
    refusal = load(client, content)
    assert (refusal.status_code, "nothing was changed" in refusal.text) == (422, True)
    assert saved_topics(client) == {"gini": [3, 90]}
