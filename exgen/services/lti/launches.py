"""From a login to a launch that can be trusted.

A login's state stays on the server, so no cookie is needed. Binding it to the browser would stop
nothing: all that a launch leads to is a link, which its holder could pass on anyway.
"""

import secrets
import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, TypeVar
from urllib.parse import urlencode

import jwt
from jwcrypto.common import JWException  # type: ignore[import-untyped]
from pydantic import AfterValidator, AliasPath, BaseModel, Field, ValidationError
from pylti1p3.exception import LtiException
from pylti1p3.message_launch import MessageLaunch
from pylti1p3.registration import Registration

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.plain_text import fit_for_xml, tidy
from exgen.services.lti.calls import SCORE_SCOPE, LmsError, fetch_keys
from exgen.services.store.lti import Course, Member, Platform

Role = Literal["student", "instructor"]

_MOST_TICKETS = 20_000
_SECONDS_TO_LOG_IN = 600
_SECONDS_OF_KEYS, _SECONDS_BETWEEN_FETCHES = 600, 5
_MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
_AGS = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
_NRPS = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
_DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"

Held = TypeVar("Held")


class Tickets(Generic[Held]):
    """Values under secret names, for a while. A restart forgets them, and so refuses them."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._lock = seconds, threading.Lock()
        self._held: dict[str, tuple[float, Held]] = {}

    def issue(self, value: Held) -> str:
        with self._lock:
            while self._held and (
                len(self._held) >= _MOST_TICKETS or self.get(next(iter(self._held))) is None
            ):
                del self._held[next(iter(self._held))]
            self._held[name := secrets.token_hex(16)] = time.time() + self._seconds, value
        return name

    def get(self, name: str) -> Held | None:
        held = self._held.get(name)
        return held[1] if held and time.time() < held[0] else None

    def use_up(self, name: str) -> Held | None:
        with self._lock:
            value = self.get(name)
            self._held.pop(name, None)
        return value


def one_line(text: str | None) -> str:
    return " ".join(tidy(fit_for_xml(text or "")).split())[:200]


def role_of(roles: Iterable[str]) -> Role | None:
    """In the course: a role in the institution says nothing of it. Whoever is both is a student."""
    own = {role.removeprefix(_MEMBERSHIP).lstrip("#/").partition("#")[0] for role in roles}
    return "student" if "Learner" in own else "instructor" if "Instructor" in own else None


def _claim(name: str, *within: str, default: Any = ...) -> Any:
    path = AliasPath(f"https://purl.imsglobal.org/spec/lti/claim/{name}", *within)
    return Field(default, validation_alias=path)


_Id = Annotated[str, Field(min_length=1, max_length=255)]
_Line = Annotated[str | None, AfterValidator(one_line)]


class Claims(BaseModel, coerce_numbers_to_str=True):
    iss: str
    aud: str | list[str]
    azp: str | None = None
    nonce: str
    sub: _Id
    name: _Line = None
    email: _Line = None
    message: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = _claim("message_type")
    deployment: _Id = _claim("deployment_id")
    roles: list[str] = _claim("roles")
    course: _Id = _claim("context", "id")
    course_title: _Line = _claim("context", "title", default=None)
    link: str = _claim("resource_link", "id", default="")
    link_title: _Line = _claim("resource_link", "title", default=None)
    institutional_id: _Line = _claim("lis", "person_sourcedid", default=None)
    target: str | None = _claim("custom", "exgen", default=None)
    """What deep linking chose: an exam's id, or practice."""
    column_url: str | None = Field(None, validation_alias=AliasPath(_AGS, "lineitem"))
    scopes: list[str] = Field([], validation_alias=AliasPath(_AGS, "scope"))
    members_url: str | None = Field(
        None, validation_alias=AliasPath(_NRPS, "context_memberships_url")
    )
    picking: dict[str, Any] = Field({}, validation_alias=_DEEP_LINKING)


@dataclass(frozen=True)
class Launch:
    platform: Platform
    """With the launch's own deployment, which a tool has yet to accept."""
    claims: Claims

    @property
    def role(self) -> Role | None:
        return role_of(self.claims.roles)

    @property
    def is_picking(self) -> bool:
        return self.claims.message == "LtiDeepLinkingRequest"

    @property
    def column_url(self) -> str | None:
        return self.claims.column_url if SCORE_SCOPE in self.claims.scopes else None

    @property
    def course(self) -> Course:
        said = self.claims
        title = said.course_title or said.course
        return Course(
            platform=self.platform, id=said.course, title=title, members_url=said.members_url
        )

    @property
    def member(self) -> Member:
        said = self.claims
        return Member(
            course=self.course.key,
            user=said.sub,
            name=said.name or "",
            email=said.email or "",
            institutional_id=institutional(said.institutional_id),
            is_instructor=self.role == "instructor",
        )


def institutional(given: str | None) -> str:
    """Canvas sends the name of a variable that has no value."""
    return "" if (given or "").startswith("$") else one_line(given)


def refused(why: str) -> ExgenError:
    return ExgenError(Diagnostic(f"lti.refused.{why}"))


class Gate:
    def __init__(self) -> None:
        self._logins: Tickets[tuple[Platform, str]] = Tickets(_SECONDS_TO_LOG_IN)
        self._keys: dict[str, tuple[float, list[dict[str, Any]]]] = {}

    def log_in(self, platform: Platform, launch_url: str, hints: dict[str, str]) -> str:
        """Where the browser goes next."""
        nonce = secrets.token_hex(16)
        query = hints | {
            "scope": "openid",
            "response_type": "id_token",
            "response_mode": "form_post",
            "prompt": "none",
            "client_id": platform.client_id,
            "redirect_uri": launch_url,
            "state": self._logins.issue((platform, nonce)),
            "nonce": nonce,
        }
        return f"{platform.login_url}{'&' if '?' in platform.login_url else '?'}{urlencode(query)}"

    def launch(self, state: str, token: str) -> Launch:
        """The login is used up whatever comes of it: the library would take its nonce again."""
        if not (login := self._logins.use_up(state)):
            raise refused("used")
        platform, nonce = login
        said = self._verified(platform, token)
        audience = [said.aud] if isinstance(said.aud, str) else said.aud
        party = said.azp or (audience[0] if len(audience) == 1 else None)
        if (said.iss, party) != (platform.issuer, platform.client_id) or party not in audience:
            raise refused("platform")
        if said.nonce != nonce:
            raise refused("used")
        return Launch(platform.but(deployment=said.deployment), said)

    def _verified(self, platform: Platform, token: str) -> Claims:
        try:
            header = jwt.get_unverified_header(token)
            if header.get("alg") != "RS256":
                raise refused("signature")
            message = _Message(token, self._keys_of(platform, header.get("kid")))
            message.validate_jwt_format().validate_jwt_signature()
        except (LtiException, jwt.PyJWTError, JWException, ValueError) as error:
            is_late = isinstance(error.__cause__, jwt.ExpiredSignatureError)
            raise refused("expired" if is_late else "signature") from None
        try:
            return Claims.model_validate(message.validate_message().get_launch_data())
        except (LtiException, ValidationError, AttributeError):
            raise refused("incomplete") from None

    def _keys_of(self, platform: Platform, wanted: object) -> list[dict[str, Any]]:
        """An LMS changes its keys, but a stranger must not have them fetched at every request."""
        fetched, keys = self._keys.get(platform.keys_url, (0, []))
        is_known = any(key.get("kid") == wanted for key in keys)
        if time.time() - fetched > (_SECONDS_OF_KEYS if is_known else _SECONDS_BETWEEN_FETCHES):
            # Those who launch meanwhile use the keys that are known.
            if keys:
                self._keys[platform.keys_url] = time.time(), keys
            try:
                keys = fetch_keys(platform)
                self._keys[platform.keys_url] = time.time(), keys
            except LmsError as error:
                if not is_known:
                    raise ExgenError(Diagnostic("lti.no_keys", why=error.diagnostics)) from None
        return keys


class _Message(MessageLaunch[Any, Any, Any, Any]):
    """The library's checks of a token, without its cookies and sessions."""

    def __init__(self, token: str, keys: list[Any]) -> None:
        super().__init__(None, None, session_service=self, cookie_service=self)
        self._token, self._registration = token, Registration().set_key_set({"keys": keys})
        self.set_auto_validation(enable=False)
        # An LMS's clock that is a second ahead would put `iat` in the future.
        self.set_jwt_verify_options({"verify_aud": False, "verify_iat": False, "require": ["exp"]})

    def _get_request_param(self, key: str) -> str:
        return self._token
