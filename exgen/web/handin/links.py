"""The students' links, to be mailed or printed."""

from pathlib import Path

import segno
from markupsafe import Markup

from exgen.files.spreadsheets import Sheet, Value, write_csv, write_workbook
from exgen.web.handin.room import Room


def write_table(room: Room, path: Path) -> None:
    """As CSV or xlsx, by the suffix. The headings are field names, so they are not translated."""
    rows: list[tuple[Value, ...]] = [("student", "name", "email", "group", "paper", "link")]
    for sitting in room.sittings():
        who = room.student(sitting)
        about = (who.id, who.name, who.email, who.group) if who else (None,) * 4
        rows.append((*about, sitting.paper, room.link(sitting)))
    if path.suffix == ".csv":
        write_csv(path, rows)
    else:
        write_workbook(path, [Sheet("links", rows)])


def qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff"))
