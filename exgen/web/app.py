"""The application."""

import threading
from typing import Any

import jinja2
from flask import Blueprint, Flask
from flask.templating import Environment

from exgen.core.bundled import bundled
from exgen.web import builder, guards, moving, pages, practice
from exgen.web.explore import routes as explore


class _Templates(Environment):
    """When a class opens a page together, every thread would otherwise compile its templates."""

    _loading = threading.RLock()

    def get_template(self, *args: Any, **options: Any) -> jinja2.Template:
        with self._loading:
            return super().get_template(*args, **options)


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
    app.jinja_environment = _Templates
    app.jinja_options = {
        "undefined": jinja2.StrictUndefined,
        "autoescape": True,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    pages.install(app)
    guards.install(app)
    return app
