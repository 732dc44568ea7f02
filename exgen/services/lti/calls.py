"""Requests to an LMS. Each has a limit in time and in size, and any failure is an `LmsError`."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlsplit

import requests
from pydantic import BaseModel, Field
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.dynamic_registration import DynamicRegistration
from pylti1p3.exception import LtiException, LtiServiceException
from pylti1p3.grade import Grade
from pylti1p3.names_roles import NamesRolesProvisioningService
from pylti1p3.registration import Registration
from pylti1p3.service_connector import ServiceConnector

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.services.store.lti import Credentials, Delivery, Platform

LARGEST_REPLY = 5_000_000
MOST_MEMBERS = 5_000
SCORE_SCOPE: Any = "https://purl.imsglobal.org/spec/lti-ags/scope/score"

_MEMBERS_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
_TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
_CANVAS_PLACEMENTS = [
    f"https://canvas.instructure.com/lti/{name}_selection" for name in ("assignment", "link")
]
_SECONDS = 15
_MOST_PAGES = 500
_TOO_LONG = -1


class LmsError(ExgenError):
    def __init__(self, status: int) -> None:
        """0 for no answer, 200 for one that makes no sense, and -1 for one that is too long."""
        self.status = status
        super().__init__(lms_fault(status))


def lms_fault(status: int) -> Diagnostic:
    if status == _TOO_LONG:
        return Diagnostic("lti.lms.too_long", megabytes=LARGEST_REPLY // 1_000_000)
    if status in (0, 200):
        return Diagnostic("lti.lms.garbled" if status else "lti.lms.silent")
    return Diagnostic("lti.lms.refused", status=str(status))


class Endpoints:
    """The tool's, as an LMS is told them."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.login, self.launch, self.keys = (
            f"{address}/lti/{name}" for name in ("login", "launch", "keys")
        )

    def checked(self, url: str) -> str:
        """An LMS's address. It may be plain HTTP only if the tool's is, as on a test site."""
        try:
            parts = urlsplit(url := url.strip())
            if parts.hostname and parts.scheme in ("https", urlsplit(self.address).scheme):
                return url
        except ValueError:
            pass
        raise ExgenError(Diagnostic("lti.bad_url", url=url[:200]))


class _Session(requests.Session):
    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        reply = super().send(request, **options | {"timeout": _SECONDS, "stream": True})
        content, deadline = bytearray(), time.monotonic() + 2 * _SECONDS
        with reply:
            for chunk in reply.iter_content(65_536):
                content += chunk
                if len(content) > LARGEST_REPLY:
                    raise LmsError(_TOO_LONG)
                if time.monotonic() > deadline:
                    raise LmsError(200)
        reply._content = bytes(content)
        return reply


@contextmanager
def _calling() -> Iterator[None]:
    try:
        yield
    except LtiServiceException as error:
        raise LmsError(error.response.status_code) from None
    # The library takes a reply's shape on trust.
    except (LtiException, ValueError, LookupError, TypeError, AttributeError, AssertionError):
        raise LmsError(200) from None
    except requests.RequestException:
        raise LmsError(0) from None


def registration(platform: Platform, own: Credentials) -> Registration:
    known = Registration().set_issuer(platform.issuer).set_client_id(platform.client_id)
    known.set_auth_token_url(platform.token_url).set_auth_audience(platform.audience or "")
    known.set_tool_private_key(own.private_key).set_tool_public_key(own.public_key)
    return known


class _Keys(BaseModel):
    keys: list[dict[str, Any]]


def fetch_keys(platform: Platform) -> list[dict[str, Any]]:
    with _calling(), _Session() as session:
        if not (reply := session.get(platform.keys_url)).ok:
            raise LmsError(reply.status_code)
        return _Keys.model_validate_json(reply.content).keys


class ListedMember(BaseModel, coerce_numbers_to_str=True):
    user_id: str = Field(min_length=1, max_length=255)
    roles: list[str] = []
    status: str | None = None
    name: str | None = None
    email: str | None = None
    lis_person_sourcedid: str | None = None


class Connection(ServiceConnector):
    """For one run of calls, which share their access tokens."""

    def __init__(self, platform: Platform, own: Credentials) -> None:
        super().__init__(registration(platform, own), _Session())
        self._tokens: dict[str, str] = {}

    def close(self) -> None:
        self._requests_session.close()

    def sign_in_for_scores(self) -> None:
        with _calling():
            self.get_access_token([SCORE_SCOPE])

    def put_score(self, column_url: str, delivery: Delivery) -> None:
        grade = Grade().set_user_id(delivery.user).set_activity_progress("Completed")
        grade.set_timestamp(
            datetime.fromtimestamp(delivery.stamp, UTC).isoformat("T", "milliseconds")
        )
        # Moodle keeps a mark only if it is fully graded.
        grade.set_grading_progress("FullyGraded" if delivery.mark else "PendingManual")
        if delivery.mark:
            grade.set_score_given(delivery.mark[0]).set_score_maximum(delivery.mark[1])
        service = AssignmentsGradesService(self, {"scope": [SCORE_SCOPE], "lineitem": column_url})
        with _calling():
            service.put_grade(grade)

    def members(self, url: str) -> list[ListedMember]:
        service = NamesRolesProvisioningService(self, {"context_memberships_url": url})
        members: list[ListedMember] = []
        following: str | None = url
        with _calling():
            for _ in range(_MOST_PAGES):
                page, following = service.get_members_page(following)
                members += map(ListedMember.model_validate, page)
                if len(members) > MOST_MEMBERS:
                    break
                if not following:
                    return members
        raise ExgenError(Diagnostic("lti.too_many_members", most=MOST_MEMBERS))

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        return self._tokens.get(scope_key)

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        self._tokens[scope_key] = access_token


def register(endpoints: Endpoints, configuration_url: str, token: str | None) -> Platform:
    """Dynamic registration, with what the LMS sent to the registration link."""
    with _calling():
        platform: Any = _Registering(
            endpoints, endpoints.checked(configuration_url), token
        ).register()
    assert isinstance(platform, Platform)
    return platform


class _Registering(DynamicRegistration):
    def __init__(self, endpoints: Endpoints, configuration_url: str, token: Any) -> None:
        self._endpoints, self._configuration_url, self._token = endpoints, configuration_url, token

    def get_request_session(self) -> requests.Session:
        return _Session()

    def get_openid_configuration_endpoint(self) -> str:
        return self._configuration_url

    def get_registration_token(self) -> Any:
        return self._token

    def get_openid_configuration(self) -> dict[str, Any]:
        configuration = super().get_openid_configuration()
        for name in (
            "registration_endpoint",
            "authorization_endpoint",
            "token_endpoint",
            "jwks_uri",
        ):
            self._endpoints.checked(configuration[name])
        return configuration

    def lti_registration_data(self) -> dict[str, Any]:
        own = self._endpoints
        picker = {"type": "LtiDeepLinkingRequest", "target_link_uri": own.launch, "label": "exgen"}
        return {
            "application_type": "web",
            "client_name": "exgen",
            "response_types": self.response_types,
            "grant_types": self.grant_types,
            "token_endpoint_auth_method": "private_key_jwt",
            "initiate_login_uri": own.login,
            "redirect_uris": [own.launch],
            "jwks_uri": own.keys,
            "logo_uri": f"{own.address}/static/icon.svg",
            "scope": f"{SCORE_SCOPE} {_MEMBERS_SCOPE}",
            _TOOL: {
                "domain": urlsplit(own.address).netloc,
                "target_link_uri": own.launch,
                "claims": ["iss", "sub", "name", "email"],
                "messages": [
                    {"type": "LtiResourceLinkRequest", "target_link_uri": own.launch},
                    picker | {"placements": _CANVAS_PLACEMENTS},
                ],
                "https://canvas.instructure.com/lti/privacy_level": "public",
            },
        }

    def complete_registration(
        self, openid_configuration: Mapping[str, Any], openid_registration: Mapping[str, Any]
    ) -> Platform:
        deployment = openid_registration[_TOOL].get("deployment_id")
        return Platform(
            issuer=openid_configuration["issuer"],
            client_id=str(openid_registration["client_id"]),
            deployment=str(deployment or openid_registration.get("deployment_id") or ""),
            login_url=openid_configuration["authorization_endpoint"],
            token_url=openid_configuration["token_endpoint"],
            keys_url=openid_configuration["jwks_uri"],
            audience=openid_configuration.get("authorization_server"),
        )
