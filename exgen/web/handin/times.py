"""Times as people type and read them: on the server's clock, in the server's zone."""

import time
from datetime import date, datetime

from flask import Flask

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.services.store.sittings import Schedule

_YEARS = range(2000, 3000)


def install(app: Flask) -> None:
    app.jinja_env.filters |= {"shown": shown, "zone": zone, "with_zone": with_zone}
    app.jinja_env.globals["closing_line"] = closing_line


def read_time(text: str) -> float:
    """Such as "2026-06-15 10:30", perhaps with an offset; "10:30" is today's; or "now"."""
    typed = text.strip()
    if typed.lower() == "now":
        return time.time()
    # A date alone might mean the start of that day, or its end.
    hours, colon, rest = typed.partition(":")
    day, _, hour = hours.replace("T", " ").rpartition(" ")
    try:
        moment = datetime.fromisoformat(f"{day.strip() or date.today()} {hour:0>2}:{rest}")
        if colon and moment.year in _YEARS:
            return moment.timestamp()
    except ValueError:
        pass
    raise ExgenError(Diagnostic("handin.refused.time", text=text))


def shown(moment: float, pattern: str) -> str:
    return datetime.fromtimestamp(moment).astimezone().strftime(pattern)


def zone(moment: float) -> str:
    offset = shown(moment, "%z")
    return f"UTC{offset[:3]}:{offset[3:5]}"


def with_zone(moment: float, pattern: str = "%Y-%m-%d %H:%M") -> str:
    return f"{shown(moment, pattern)} ({zone(moment)})"


def closing_line(closes: float | None) -> Diagnostic:
    if closes is None:
        return Diagnostic("handin.no_closing")
    return Diagnostic("handin.closing", time=with_zone(closes))


def schedule_line(schedule: Schedule, now: float) -> Diagnostic:
    closing = closing_line(schedule.closes)
    if (window := schedule.window(0, now)) != "early":
        return Diagnostic(f"serve.{window}", closing=closing)
    if schedule.opens is None:
        return Diagnostic("serve.unopened", closing=closing)
    return Diagnostic("serve.early", time=with_zone(schedule.opens), closing=closing)
