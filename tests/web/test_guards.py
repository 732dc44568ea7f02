import pytest

from exgen.tutor.spec import Spec
from exgen.web.app import create_app
from exgen.web.guards import LARGEST_REQUEST

CHECK = "/practice/play-tennis.easy.default.en.1/check"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://localhost:9"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://["}, 403),
        ({"Origin": "http://localhost"}, 200),
        ({"Origin": "https://behind-a-proxy.example", "Sec-Fetch-Site": "same-origin"}, 200),
    ],
)
def test_only_our_own_pages_can_post(client, headers, status):
    reply = client.post(CHECK, data={"1a": "0.652", "check": "1a"}, headers=headers)
    assert reply.status_code == status
    assert ("Set-Cookie" in reply.headers) == (status == 200)


def test_a_link_from_another_site_opens(client):
    assert client.get("/", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200


@pytest.mark.parametrize("link", [CHECK, "/practice/paste", "/builder/tree", "/progress"])
def test_an_oversized_request_is_refused(client, link):
    reply = client.post(link, data={"1a": "9" * LARGEST_REQUEST})
    assert reply.status_code == 413
    assert "too much" in reply.text


@pytest.mark.parametrize("link", ["/", "/nothing", "/static/builder.js"])
def test_every_reply_carries_the_policy(client, link):
    with client.get(link) as reply:
        policy = reply.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


def test_pasting_can_be_turned_off_and_on_while_serving():
    is_on = [False]
    client = create_app(pasting=lambda: is_on[0]).test_client()
    table = "a,y\nx,1\nz,0"
    link = f"/practice/{Spec('gini', table=table).code}"

    def statuses():
        posts = (f"{link}/check", f"{link}/hint/1a/0", f"{link}/solution", "/practice/paste")
        replies = [client.post(each, data={"kind": "gini", "table": table}) for each in posts]
        return [reply.status_code for reply in (client.get(link), *replies)]

    assert statuses() == [403] * 5
    assert "/practice/paste" not in client.get("/").text
    is_on[0] = True
    assert statuses() == [200, 200, 200, 200, 303]


def test_a_redirect_names_no_scheme_since_a_proxy_may_speak_https(client):
    assert client.get("/explore?lang=zh").location == "/explore/?lang=zh"
