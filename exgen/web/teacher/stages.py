"""The row of stages over every page of an exam."""

from dataclasses import dataclass

from flask import request

from exgen.web.teacher.door import opens


@dataclass(frozen=True)
class Stage:
    name: str
    """Of its blueprint, whose first page is `page`."""
    others: tuple[str, ...] = ()
    """Further blueprints that belong to it."""

    @property
    def endpoint(self) -> str:
        return f"teacher.{self.name}.page"

    @property
    def is_current(self) -> bool:
        return not {self.name, *self.others}.isdisjoint((request.blueprint or "").split("."))


_STAGES = (
    Stage("compose", ("writing",)),
    Stage("roster"),
    Stage("giving"),
    Stage("online", ("lti",)),
    Stage("marking", ("grid", "glance", "pile")),
    Stage("results"),
)


def stages() -> list[Stage]:
    """Those that this door opens."""
    return [stage for stage in _STAGES if opens(stage.endpoint)]
