"""The pages as the server sends them. Figures are the textbooks' for play-tennis."""

import random

import pytest
from lxml import html

from exgen.web.explore.source import SAMPLES
from tests.exams import PLAY_TENNIS

NOISY = """\
Sky,Wind,Walk
Clear,Calm,Yes
Clear,Calm,Yes
Clear,Gusty,No
Dull,Calm,No
Dull,Calm,No
Dull,Gusty,No
Clear,Gusty,Yes
Clear,Calm,Yes
Dull,Calm,No
"""
"""The first six rows grow Sky(Clear: Wind, Dull: No); the last three prune Wind."""


def page_at(client, address):
    response = client.get(address)
    assert response.status_code == 200, address
    return html.fromstring(response.text)


def texts(page, path):
    return [" ".join(found.text_content().split()) for found in page.xpath(path)]


def pasted(client, text, name="tree"):
    return client.post(f"/explore/paste/{name}", data={"table": text}).location


def walk(client, address):
    [total] = page_at(client, address).xpath("//input[@id='step']/@max")
    return [page_at(client, f"{address}&step={n}") for n in range(1, int(total) + 1)]


def nodes(page):
    return sorted(texts(page, "//figure//text[@class='test' or @class='leaf']"))


@pytest.mark.parametrize(
    ("query", "entropy", "gini"),
    [
        ("", "0.940", "0.459"),
        ("A=4&B=3", "0.985", "0.490"),
        ("classes=3&A=3&B=1&C=2", "1.459", "0.611"),
        ("classes=4&A=5&B=5&C=5&D=5", "2.000", "0.750"),
        ("A=7&B=0", "0.000", "0.000"),
        ("classes=-1&A=999&B=twenty", "0.722", "0.320"),
    ],
)
def test_entropy_and_gini_of_the_counts(client, query, entropy, gini):
    assert texts(page_at(client, f"/explore/?{query}"), "//*[@id='readings']//b") == [entropy, gini]


def test_the_curves_peak_at_even_shares_and_pass_through_the_dots(client):
    page = page_at(client, "/explore/?A=5&B=15")
    for name, peak, here in (("entropy", 1, 0.811), ("gini", 0.5, 0.375)):
        [curve] = page.xpath(f"//g[@class='{name}']")
        points = dict(map(float, point.split(",")) for point in curve[0].get("points").split())
        heights = [1 - points[x] / 180 for x in (0, 70, 140, 280)]
        assert heights == pytest.approx([0, here, peak, 0], abs=0.001)
        assert (curve[1].get("cx"), float(curve[1].get("cy"))) == ("70.0", points[70])


def test_no_rows_is_said_in_words(client):
    assert "no rows" in page_at(client, "/explore/?A=0&B=0").text_content()


@pytest.mark.parametrize(
    ("query", "scores"),
    [
        ("algorithm=id3", ["0.247", "0.029", "0.152", "0.048"]),
        ("algorithm=c45", ["0.156", "0.019", "0.152", "0.049"]),
        ("algorithm=cart", ["0.357", "0.443", "0.367", "0.429"]),
        ("algorithm=cart&book=zhou", ["0.343", "0.440", "0.367", "0.429"]),
    ],
)
def test_each_attributes_score(client, query, scores):
    page = page_at(client, f"/explore/split?{query}")
    assert texts(page, "//fieldset//b") == scores
    assert page.xpath("//label[.//small]/input/@value") == ["Outlook"]


def test_a_splits_subsets_weights_and_entropies(client):
    groups = page_at(client, "/explore/split?attribute=Wind").xpath("//div[@class='groups']/div")
    assert [texts(group, "h3 | .//dd") for group in groups] == [
        ["Wind = Weak", "8/14", "0.811"],
        ["Wind = Strong", "6/14", "1.000"],
    ]
    assert texts(groups[1], ".//span") == ["2", "6", "7", "11", "12", "14"]


def test_the_tree_grows_a_node_at_a_time_and_lights_its_rows(client):
    start, root, sunny, rain, *_, last = walk(client, "/explore/tree?data=play-tennis&pruning=cost")
    assert nodes(start) == ["? (5:9)"]
    assert nodes(root) == ["? (2:3)", "? (3:2)", "Outlook", "Yes (0:4)"]
    assert texts(sunny, "//tr[@class='lit']/td[1]") == ["1", "2", "8", "9", "11"]
    assert texts(sunny, "//g[rect[contains(@class, 'tagged')]]/text[1]") == ["Humidity"]
    assert len(nodes(rain)) == 8
    assert nodes(last) == ["t1: Yes (5:9)"]


def test_a_pasted_table_gives_the_plain_tree_on_all_its_rows(client):
    start, *_, last = walk(client, pasted(client, PLAY_TENNIS.read_text()))
    assert nodes(start) == ["? (5:9)"]
    # Quinlan's tree.
    leaves = ["No (2:0)", "No (3:0)", "Yes (0:2)", "Yes (0:3)", "Yes (0:4)"]
    assert nodes(last) == sorted(["Humidity", "Outlook", "Wind", *leaves])
    assert "Validation" not in last.text_content()


@pytest.mark.parametrize("method", ["post", "pre"])
def test_a_pasted_table_is_pruned_by_its_last_third(client, method):
    *before, last = walk(client, f"{pasted(client, NOISY)}&pruning={method}")
    marked = [n for p in before for n in texts(p, "//g[rect[contains(@class, 'tagged')]]/text[1]")]
    assert ("t2: Wind" if method == "post" else "Wind") in marked
    assert nodes(last) == ["No (0:3)", "Sky", "Yes (2:1)"]
    assert "3/3=100.0%" in last.text_content()


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.sweep
def test_every_sample_goes_through_with_every_algorithm_that_suits_it(client, sample):
    address = f"/explore/split?data={sample}"
    offered = page_at(client, address).xpath("//*[@id='algorithm']/*[not(@disabled)]/@value")
    assert offered == {"numbers": ["c45", "cart"], "missing": ["c45"]}.get(
        sample, ["id3", "c45", "cart"]
    )
    for algorithm in offered:
        for method in ("post", "pre", "cost"):
            query = f"data={sample}&algorithm={algorithm}&pruning={method}&book=li&lang=zh"
            assert "?" not in "".join(nodes(page_at(client, f"/explore/tree?{query}&step=99")))


@pytest.mark.slow
def test_odd_little_tables_show_every_step(client):
    rng, shown = random.Random(6), 0
    for _ in range(30):
        cells = rng.choice(["ab", "ab?", "123", "a"])
        rows = [
            f"{rng.choice(cells)},{rng.choice('uv')},{rng.choice('yn')}"
            for _ in range(rng.randint(2, 7))
        ]
        if address := pasted(client, "\n".join(["Sky,Wind,Walk", *rows])):
            address += (
                f"&book={rng.choice(['li', 'zhou'])}&algorithm={rng.choice(['id3', 'c45', 'cart'])}"
            )
            page_at(client, address.replace("/tree?", "/split?"))
            shown += bool(walk(client, f"{address}&pruning={rng.choice(['post', 'pre', 'cost'])}"))
    assert shown > 15


def test_pasted_html_stays_text(client):
    text = PLAY_TENNIS.read_text().replace("Outlook", '<img src=x>"').replace("Sunny", "</svg><i>")
    for name in ("split", "tree"):
        page = page_at(client, pasted(client, text, name) + "&step=2")
        assert page.xpath("//main//img | //main//i") == []
        assert '<img src=x>"' in texts(page, "//th")


def test_pasting_keeps_to_the_limits_and_loses_nothing(client):
    text = "Sky,Walk\n" + "Clear,Yes\nDull,No\n" * 16
    response = client.post("/explore/paste/tree", data={"table": text})
    assert response.status_code == 422
    assert "at most 30 rows" in response.text
    assert text in response.text


@pytest.mark.parametrize("address", ["forest", "tree?data=nonsense", "tree?data=gini.easy.li.en.1"])
def test_a_broken_link_is_not_found(client, address):
    assert client.get(f"/explore/{address}").status_code == 404


@pytest.mark.parametrize("address", ["/explore/paste/tree", "/practice/paste"])
@pytest.mark.parametrize(
    "text",
    ["天,风,玩\n晴,大,是\n雨,否", "天", "天,天,玩\n晴,大,是\n雨,小,否", "量,玩\n1,是\n2,否\n–,是"],
)
def test_a_faulty_table_is_refused_in_the_pages_language(client, address, text):
    page = html.fromstring(client.post(f"{address}?lang=zh", data={"table": text}).text)
    _, *problems = texts(page, "//*[@role='alert']/p")
    assert problems
    assert not any(letter.isascii() and letter.islower() for letter in "".join(problems))
