"""What a page shows of long work: `{{ job_panel(name) }}`."""

from flask import Blueprint, g, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from exgen.services.jobs import Jobs
from exgen.web.teacher.door import desk, door

blueprint = Blueprint("jobs", __name__)


def jobs() -> Jobs:
    """The exam's, or on a page of no exam the folder's."""
    return desk().jobs if g.exam else door().office.jobs


def job_panel(name: str) -> Markup:
    """When the work ends, the page is loaded again."""
    address = url_for(f"teacher.{'jobs' if g.exam else 'folder_jobs'}.state", name=name)
    job = jobs().get(name)
    return Markup(render_template("web/teacher/job.html.jinja", job=job, address=address))


@blueprint.route("/<name>", methods=["GET", "POST"])
def state(name: str) -> ResponseReturnValue:
    """A post stops the work."""
    if request.method == "POST":
        if job := jobs().get(name):
            job.stop()
        return {}
    return str(job_panel(name))
