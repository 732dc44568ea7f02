"""Moving progress to another browser, as a file. It is the terminal's file too."""

import io

from flask import Blueprint, current_app, request, send_file
from flask.typing import ResponseReturnValue
from pydantic import ValidationError

from exgen.tutor.progress import Progress
from exgen.tutor.progress_file import Kept
from exgen.tutor.topics import LESSON, topics
from exgen.web.pages import go_to, refuse, words
from exgen.web.student import as_cookie, chosen_book, keep_progress, kept_progress

blueprint = Blueprint("moving", __name__, url_prefix="/progress/file")


@blueprint.get("")
def save() -> ResponseReturnValue:
    kept = Kept(format=1, language=words().language, book=chosen_book(), progress=kept_progress())
    content = io.BytesIO(kept.model_dump_json().encode())
    return send_file(content, as_attachment=True, download_name="exgen-progress.json")


@blueprint.post("")
def load() -> ResponseReturnValue:
    try:
        text = request.files["progress"].read().decode("utf-8-sig", "replace")
        progress = _joined(kept_progress(), Kept.model_validate_json(text).progress)
    except ValidationError:
        refuse(422, "moving.not_progress")
    # A browser would drop a longer cookie without a word.
    if 0 < current_app.config["MAX_COOKIE_SIZE"] < len(as_cookie(progress)):
        refuse(422, "moving.not_progress")
    keep_progress(progress)
    return go_to("practice.progress", loaded=1)


def _joined(here: Progress, loaded: Progress) -> Progress:
    """An old file takes no level away."""
    known, standings = {LESSON, *topics()}, dict(here.topics)
    for topic, standing in loaded.topics.items():
        if topic in known and loaded.standing(topic).passed >= here.standing(topic).passed:
            standings.pop(topic, None)
            standings[topic] = standing
    return loaded.model_copy(update={"topics": standings})
