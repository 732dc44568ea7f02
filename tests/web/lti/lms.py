"""A small LTI 1.3 platform on loopback, which is as strict as Moodle and Canvas together.

It is written on PyJWT alone, so that it shares no code with the library under test.
"""

import json
import secrets
import time
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from html import escape

import jwt
import requests
from cryptography.hazmat.primitives.asymmetric import rsa
from flask import Flask, abort, redirect, request

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP = "https://purl.imsglobal.org/spec/lti-dl/claim/"
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
SCORE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
MEMBERS = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
LEARNER, INSTRUCTOR, MENTOR = (
    f"http://purl.imsglobal.org/vocab/lis/v2/membership#{role}"
    for role in ("Learner", "Instructor", "Mentor")
)
STAFF = "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"
CLIENT, DEPLOYMENT, PAGE = "client-1", "7", 2

_ACTIVITY = {"Initialized", "Started", "InProgress", "Submitted", "Completed"}
_GRADING = {"NotReady", "Failed", "Pending", "PendingManual", "FullyGraded"}


@cache
def key(name):
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


@dataclass
class User:
    sub: str
    name: str = ""
    id: str | None = None
    email: str | None = None
    roles: list = field(default_factory=lambda: [LEARNER])
    listed_as: list | None = None


class Lms:
    def __init__(self):
        self.address, self.tool, self.kid = "", {}, "first"
        self.users, self.links, self.launches, self.tokens = {}, {}, {}, {}
        self.grades, self.stamps, self.scores = {}, {}, []
        self.is_down = self.loses_replies = False
        self.says_deployment = True
        self.app = Flask(__name__)
        self.app.before_request(lambda: abort(503) if self.is_down else None)
        for name in ("configuration", "keys", "auth", "members", "course", "start"):
            self.app.add_url_rule(f"/{name}", view_func=getattr(self, f"_{name}"))
        for name in ("register", "token", "picked"):
            self.app.add_url_rule(f"/{name}", view_func=getattr(self, f"_{name}"), methods=["POST"])
        self.app.add_url_rule("/columns/<link>/scores", view_func=self._score, methods=["POST"])

    @property
    def values(self):
        urls = {"login_url": "auth", "token_url": "token", "keys_url": "keys"}
        own = {"issuer": self.address, "client_id": CLIENT, "deployment": DEPLOYMENT}
        return own | {name: f"{self.address}/{path}" for name, path in urls.items()}

    def login(self, user, link=None, course="ml", **changes):
        """What the browser takes to the tool. Without a link, it is to pick one."""
        self.users[user.sub] = user
        self.launches[hint := secrets.token_hex(8)] = user, link, course, changes
        hints = {"login_hint": user.sub, "lti_message_hint": hint}
        return {"iss": self.address, "client_id": CLIENT, "target_link_uri": "unused", **hints}

    def _configuration(self):
        return {
            "issuer": self.address,
            "authorization_endpoint": f"{self.address}/auth",
            "token_endpoint": f"{self.address}/token",
            "jwks_uri": f"{self.address}/keys",
            "registration_endpoint": f"{self.address}/register",
            "https://purl.imsglobal.org/spec/lti-platform-configuration": {},
        }

    def _register(self):
        if request.headers.get("Authorization") != "Bearer from-the-admin":
            abort(401)
        self.tool = request.json
        assert self.tool["token_endpoint_auth_method"] == "private_key_jwt"
        assert self.tool[TOOL]["domain"] in self.tool[TOOL]["target_link_uri"]
        said = {"deployment_id": DEPLOYMENT} if self.says_deployment else {}
        return self.tool | {"client_id": CLIENT, TOOL: self.tool[TOOL] | said}

    def _keys(self):
        public = jwt.algorithms.RSAAlgorithm.to_jwk(key(self.kid).public_key(), as_dict=True)
        return {"keys": [public | {"kid": self.kid, "alg": "RS256"}]}

    def _course(self):
        """A course page, with the tool in a frame."""
        return f'<iframe width="900" height="600" src="/start?{request.query_string.decode()}">'

    def _start(self):
        return _posting(self.tool["initiate_login_uri"], request.args)

    def _auth(self):
        asked = request.args.to_dict()
        user, link, course, changes = self.launches.pop(asked["lti_message_hint"])
        fixed = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post"}
        fixed |= {"prompt": "none", "client_id": CLIENT, "login_hint": user.sub}
        assert (
            fixed.items() <= asked.items() and asked["redirect_uri"] in self.tool["redirect_uris"]
        )
        signer, algorithm = changes.pop("signer", key(self.kid)), changes.pop("alg", "RS256")
        claims = self._claims(user, link, course) | {"nonce": asked["nonce"]} | changes
        present = {name: value for name, value in claims.items() if value is not None}
        token = jwt.encode(present, signer, algorithm, {"kid": self.kid})
        return _posting(asked["redirect_uri"], {"id_token": token, "state": asked["state"]})

    def _claims(self, user, link, course):
        now = int(time.time())
        claims = {
            **{"iss": self.address, "aud": CLIENT, "iat": now, "exp": now + 60},
            **{"sub": user.sub, "name": user.name, "email": user.email},
            f"{CLAIM}version": "1.3.0",
            f"{CLAIM}deployment_id": DEPLOYMENT,
            f"{CLAIM}roles": user.roles,
            f"{CLAIM}context": {"id": course, "title": f"Course {course}"},
            f"{CLAIM}lis": {"person_sourcedid": user.id},
        }
        if link is None:
            return claims | {
                f"{CLAIM}message_type": "LtiDeepLinkingRequest",
                f"{DEEP}deep_linking_settings": {
                    "deep_link_return_url": f"{self.address}/picked",
                    "accept_types": ["ltiResourceLink"],
                    "accept_presentation_document_targets": ["iframe", "window"],
                    "data": "unchanged",
                },
            }
        return claims | {
            f"{CLAIM}message_type": "LtiResourceLinkRequest",
            f"{CLAIM}resource_link": {"id": link, "title": f"Link {link}"},
            f"{CLAIM}custom": self.links.get(link, {}).get("custom"),
            "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint": {
                "scope": [SCORE],
                "lineitem": f"{self.address}/columns/{link}?type=7",
            },
            "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice": {
                "context_memberships_url": f"{self.address}/members"
            },
        }

    def _signed_by_tool(self, token, audience):
        keys = jwt.PyJWKSet.from_dict(requests.get(self.tool["jwks_uri"], timeout=10).json())
        signer = keys[jwt.get_unverified_header(token)["kid"]].key
        return jwt.decode(token, signer, ["RS256"], audience=audience, issuer=CLIENT)

    def _picked(self):
        said = self._signed_by_tool(request.form["JWT"], self.address)
        assert said[f"{CLAIM}message_type"] == "LtiDeepLinkingResponse"
        assert (said[f"{DEEP}data"], said[f"{CLAIM}deployment_id"]) == ("unchanged", DEPLOYMENT)
        [self.links[link := str(len(self.links) + 1)]] = said[f"{DEEP}content_items"]
        return redirect(f"/keys?picked={link}")

    def _token(self):
        said = self._signed_by_tool(request.form["client_assertion"], f"{self.address}/token")
        scopes = request.form["scope"].split()
        assert said["sub"] == CLIENT and set(scopes) <= set(self.tool["scope"].split())
        self.tokens[token := secrets.token_hex(8)] = scopes
        return {"access_token": token, "token_type": "Bearer", "expires_in": 3600}

    def _require(self, scope):
        if scope not in self.tokens.get(request.authorization.token, ()):
            abort(401)

    def _members(self):
        self._require(MEMBERS)
        start, users = request.args.get("from", 0, int), list(self.users.values())
        members = [
            {"user_id": u.sub, "name": u.name, "email": u.email, "lis_person_sourcedid": u.id}
            | {"roles": u.listed_as or u.roles, "status": "Active"}
            for u in users[start : start + PAGE]
        ]
        following = {"Link": f'<{self.address}/members?from={start + PAGE}>; rel="next"'}
        return {"members": members}, following if users[start + PAGE :] else {}

    def _score(self, link):
        self._require(SCORE)
        assert request.content_type == "application/vnd.ims.lis.v1.score+json"
        assert request.args["type"] == "7"
        score = json.loads(request.data)
        assert score["activityProgress"] in _ACTIVITY and score["gradingProgress"] in _GRADING
        assert "scoreMaximum" in score or "scoreGiven" not in score
        if LEARNER not in self.users[user := score["userId"]].roles:
            abort(422)
        seconds = int(datetime.fromisoformat(score["timestamp"]).timestamp())
        if seconds <= self.stamps.get((link, user), 0):
            abort(409)
        is_kept = score["gradingProgress"] == "FullyGraded" and "scoreGiven" in score
        self.stamps[link, user] = seconds
        self.grades[link, user] = (score["scoreGiven"], score["scoreMaximum"]) if is_kept else None
        self.scores.append(score)
        return ("", 504) if self.loses_replies else ("", 200)


def _posting(url, fields):
    inputs = "".join(f'<input name="{name}" value="{escape(fields[name])}">' for name in fields)
    script = "<script>document.forms[0].submit()</script>"
    return f'<form method="post" action="{url}">{inputs}</form>{script}'
