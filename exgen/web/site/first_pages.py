"""What a newcomer can open while the marker loads: the first page, and one question a topic."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from flask import Flask

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.text.catalogue import Language
from exgen.questions.bank.contents import built_in_tables
from exgen.questions.bank_types import LANGUAGES
from exgen.questions.books import BookName
from exgen.services.workers import Progress
from exgen.tutor.spec import Spec
from exgen.tutor.topics import LESSON, topics
from exgen.web.pages import BOOK_COOKIE
from exgen.web.site.marker import answer


def first_pages(app: Flask, book: BookName, progress: Progress) -> dict[str, Any]:
    """Replies by the reader's language and the address, its query sorted and without blanks."""
    wanted = [(each, *start) for each in LANGUAGES for start in _starts(book, each)]
    pages: dict[str, Any] = {}
    for done, (language, topic, address) in enumerate(wanted, 1):
        headers = {"Accept-Language": language, "Cookie": f"{BOOK_COOKIE}={book}"}
        while address:
            reply = answer(app, "GET", address := _tidy(address), headers)
            if reply.status_code >= 400:
                raise ExgenError(Diagnostic("site.no_question", id=topic))
            head = {"status": reply.status_code, "headers": [*reply.headers]}
            pages[f"{language} {address}"] = head | {"body": reply.text}
            address = reply.location or ""
        progress("stage.first_pages", done, len(wanted))
    return pages


def _starts(book: BookName, language: Language) -> Iterator[tuple[str, str]]:
    """Topics and addresses. The bank's harder problems take seconds, and nobody starts there."""
    yield LESSON, f"/practice/new?book={book}"
    for switch, shown in zip(("", *LANGUAGES), (language, *LANGUAGES), strict=True):
        lesson = Spec(LESSON, book=book, language=shown)
        yield LESSON, f"/?lang={switch}"
        yield LESSON, f"/practice/{lesson.code}?lang={switch}"
    slow = {p.id for p in built_in_tables().presets if p.problem and not p.problem.is_vetted}
    for topic in topics():
        if topic not in slow:
            yield topic, f"/practice/new?book={book}&topic={topic}"


def _tidy(address: str) -> str:
    parts = urlsplit(address)
    return f"{parts.path}?{urlencode(sorted(parse_qsl(parts.query)))}"
