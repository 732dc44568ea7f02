"""One exam as a tool: its key, and the LMSs and courses that it lets in.

A tool is registered for a whole LMS, where a student may well teach some other course. So an
instructor's role counts only in a course that was connected with the code from the teacher's page.
"""

import secrets
import threading
import time
from collections.abc import Mapping
from contextlib import closing
from typing import Any

from pylti1p3.deep_link import DeepLink
from pylti1p3.dynamic_registration import generate_key_pair
from pylti1p3.registration import Registration

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.plain_text import fold
from exgen.services.lti import calls
from exgen.services.lti.calls import Connection, Endpoints
from exgen.services.lti.launches import Launch, institutional, one_line, role_of
from exgen.services.store.hand_in import HandIn, fresh_secret, is_key
from exgen.services.store.lti import (
    Activity,
    Course,
    Credentials,
    Member,
    Platform,
    Records,
    key_of,
)

PRACTICE = "practice"
DAYS_OF_INVITATION = 7

_KEY_BITS = 2048
_CODE_LENGTH = 10
_LONGEST_VALUE = 500
_CONTENT_ITEMS = "https://purl.imsglobal.org/spec/lti-dl/claim/content_items"


class Tool:
    def __init__(self, store: HandIn) -> None:
        self._store, self.records = store, Records(store.database)
        self._registering = threading.Lock()

    @property
    def own(self) -> Credentials:
        """Made when they are first asked for."""
        if own := self.records.get(Credentials):
            return own
        private, public = generate_key_pair(_KEY_BITS)
        new = Credentials(
            id=secrets.token_hex(8), private_key=private, public_key=public, course_code=_code()
        )
        with self._store.database.writing():
            self.records.put(own := self.records.get(Credentials) or new)
        return own

    @property
    def public_keys(self) -> list[Mapping[str, Any]]:
        return [Registration.get_jwk(own.public_key) for own in self.records.all(Credentials)]

    # Platforms

    def invite(self) -> None:
        """It replaces an earlier invitation."""
        expires = time.time() + DAYS_OF_INVITATION * 24 * 3600
        self._change(invitation=secrets.token_hex(16), invitation_expires=expires)

    @property
    def invitation(self) -> str | None:
        own = self.records.get(Credentials)
        return own.invitation if own and time.time() < own.invitation_expires else None

    def has_invited(self, given: str) -> bool:
        return bool((invitation := self.invitation) and is_key(given, invitation))

    def register(
        self, invitation: str, endpoints: Endpoints, configuration_url: str, token: str | None
    ) -> None:
        """Only success uses the invitation up."""
        with self._registering:
            if not self.has_invited(invitation):
                raise ExgenError(Diagnostic("lti.refused.invitation"))
            platform = calls.register(endpoints, configuration_url, token)
            with self._store.database.writing():
                self.add(platform)
                self._change(invitation="", invitation_expires=0)

    def add(self, platform: Platform) -> None:
        """Never with other keys for a known client: they could sign launches in its courses."""
        with self._store.database.writing():
            for known in self.records.all(Platform):
                is_same_client = (known.issuer, known.client_id) == (
                    platform.issuer,
                    platform.client_id,
                )
                if is_same_client and known.but(deployment=platform.deployment) != platform:
                    raise ExgenError(Diagnostic("lti.other_values", issuer=platform.issuer))
            self.records.put(self.own)
            self.records.put(platform)

    def accepts(self, launch: Launch) -> bool:
        known = self.records.all(Platform)
        return launch.platform in known or launch.platform.but(deployment="") in known

    def forget_platform(self, platform: Platform) -> None:
        with self._store.database.writing():
            courses = (course for course in self.records.all(Course) if course.platform == platform)
            self.records.remove([platform, *courses])

    # Courses

    def has_course(self, launch: Launch) -> bool:
        course = self.records.get(Course, launch.course.key)
        return bool(course and course.platform == launch.platform)

    def connect(self, launch: Launch, code: str) -> bool:
        """Whether it was this exam's code, and an instructor's launch from an LMS that it knows."""
        with self._store.database.writing():
            if not (launch.role == "instructor" and self.accepts(launch)):
                return False
            if launch.claims.target and not (launch.is_picking or self.is_named_by(launch)):
                return False
            if not is_key("".join(filter(str.isalnum, fold(code))), self.own.course_code):
                return False
            self._change(course_code=_code())
            self.records.remove([launch.platform.but(deployment="")])
            self.records.put(launch.platform)
            self.records.put(launch.course)
        return True

    def is_named_by(self, launch: Launch) -> bool:
        own = self.records.get(Credentials)
        return bool(own and own.id == launch.claims.target)

    def has_activity(self, launch: Launch) -> bool:
        """A link that deep linking did not make is this exam's once its code was typed there."""
        if not self.has_course(launch):
            return False
        if launch.claims.target:
            return self.is_named_by(launch)
        return bool(self.records.get(Activity, key_of(launch.course.key, launch.claims.link)))

    def note_activity(self, launch: Launch) -> None:
        """An LMS may leave the services' addresses out of some launches."""
        course, said = launch.course, launch.claims
        new = Activity(course=course.key, id=said.link, title=said.link_title or said.link)
        with self._store.database.writing():
            if known := self.records.get(Course, course.key):
                self.records.put(course.but(members_url=course.members_url or known.members_url))
            before = self.records.get(Activity, new.key) or new
            self.records.put(new.but(column_url=launch.column_url or before.column_url))

    def students_of(self, course: Course) -> list[Member]:
        """By the LMS's list. Moodle's has non-editing teachers as learners, until they launch."""
        if not course.members_url:
            raise ExgenError(Diagnostic("lti.no_members"))
        with closing(Connection(course.platform, self.own)) as connection:
            listed = connection.members(course.members_url)
        teaching = {member.key for member in self.records.all(Member) if member.is_instructor}
        members = (
            Member(
                course=course.key,
                user=one.user_id,
                name=one_line(one.name),
                email=one_line(one.email),
                institutional_id=institutional(one.lis_person_sourcedid),
            )
            for one in listed
            if one.status in (None, "Active") and role_of(one.roles) == "student"
        )
        return [member for member in members if member.key not in teaching]

    # Deep linking

    def link_to(self, launch: Launch, endpoints: Endpoints, practice_title: str | None) -> str:
        """The signed reply that puts the exam into the course, or with a title, practice."""
        exam = self._store.exam
        item: dict[str, Any] = {
            "type": "ltiResourceLink",
            "url": endpoints.launch,
            "title": practice_title or exam.front.title,
            "custom": {"exgen": PRACTICE if practice_title else self.own.id},
            "window": {"targetName": "_blank"},
        }
        if not practice_title:
            item["lineItem"] = {"scoreMaximum": exam.papers[0].points, "label": exam.front.title}
        settings: Any = launch.claims.picking
        known = calls.registration(launch.platform, self.own)
        reply = DeepLink(known, launch.platform.deployment, settings)
        message = reply.get_message_jwt([]) | {_CONTENT_ITEMS: [item]}
        signed: str = reply.encode_jwt({k: v for k, v in message.items() if v is not None})  # type: ignore[no-untyped-call]
        return signed

    def _change(self, **changes: object) -> None:
        own = self.own
        with self._store.database.writing():
            self.records.put((self.records.get(Credentials) or own).but(**changes))


def platform_from(typed: Mapping[str, str], endpoints: Endpoints) -> Platform:
    """From the values that a teacher has copied."""
    values = {name: typed.get(name, "").strip() for name in Platform.model_fields}
    for name, value in values.items():
        if len(value) > _LONGEST_VALUE or not (value or name == "audience"):
            raise ExgenError(Diagnostic("lti.lacks_value", name=Diagnostic(f"lti.theirs.{name}")))
        if name.endswith("_url"):
            endpoints.checked(value)
    return Platform.model_validate({name: value for name, value in values.items() if value})


def _code() -> str:
    return fresh_secret()[:_CODE_LENGTH]
