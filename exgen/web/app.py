"""The application."""

import jinja2
from flask import Blueprint, Flask

from exgen.core.bundled import bundled
from exgen.web import builder, guards, moving, pages, practice
from exgen.web.explore import routes as explore


def create_app(*blueprints: Blueprint) -> Flask:
    """Practice, and any further pages."""
    app = empty_app()
    ours = practice.blueprint, builder.blueprint, explore.blueprint, moving.blueprint
    for blueprint in (*ours, *blueprints):
        app.register_blueprint(blueprint)
    return app


def empty_app() -> Flask:
    """The look, the languages and the guards, without a page."""
    app = Flask(__name__, template_folder=bundled("templates"))
    app.jinja_options = {
        "undefined": jinja2.StrictUndefined,
        "autoescape": True,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    pages.install(app)
    guards.install(app)
    return app
