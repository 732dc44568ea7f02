"""Moodle XML, read back and scored by Moodle's rules."""

import base64
import html
import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from xml.parsers import expat

import lxml.html
import pytest
from lxml import etree

from tests.exchange.lms import samples
from tests.exchange.lms.samples import AWKWARD, SAMPLES, asked, exported, text

# A } or ~ or # ends a piece unless a backslash or an ampersand stands before it.
END = r"(?<!\\)(?<!&)(?<!&amp;)"
GAP = re.compile(rf"\{{(\d*):(NM|SA|MC|MCV|MR|MRH):(.+?){END}\}}", re.S)


@dataclass
class Gap:
    weight: int
    kind: str
    alternatives: list  # (credit, answer, feedback)

    def hit(self, typed):
        """The first alternative that matches, not the best."""
        for credit, answer, feedback in self.alternatives:
            if self.kind == "NM":
                key, tolerance = map(Decimal, answer.split(":"))
                matches = abs(Decimal(typed) - key) <= tolerance
            else:
                pieces = (p.replace(r"\*", "*") for p in re.split(r"(?<!\\)\*", answer.strip()))
                matches = re.fullmatch(".*".join(map(re.escape, pieces)), typed, re.I)
            if matches:
                return credit, feedback
        return 0, ""

    def score(self, response):
        if isinstance(response, str):
            return self.hit(response)[0]
        return max(0, sum(self.alternatives[place][0] for place in response))


def read_gap(found):
    alternatives = []
    for alternative in re.split(f"{END}~", found[3]):
        marker, rest = re.match(r"(=|%-?[\d.]+%|)(.*)", alternative, re.S).groups()
        credit = 1 if marker == "=" else float(marker.strip("%") or 0) / 100
        answer, feedback = (
            html.unescape(piece).replace(r"\}", "}").replace(r"\#", "#")
            for piece in [*re.split(f"{END}#", rest, maxsplit=1), ""][:2]
        )
        alternatives.append((credit, answer, feedback))
    return Gap(int(found[1]), found[2], alternatives)


def page(markup):
    return lxml.html.fragment_fromstring(markup, create_parent="div")


@cache
def imported(sample):
    """Each question's category, element, page without its gaps, and gaps."""
    found = []
    for element in etree.parse(exported(sample, "moodle")).getroot():
        if element.get("type") == "category":
            category = element.findtext("category/text")
            continue
        source = element.findtext("questiontext/text")
        gaps = list(map(read_gap, GAP.finditer(source)))
        found.append((category, element, page(GAP.sub("", source)), gaps))
    return found


def fields(sample):
    for question, (*_, shown, gaps) in zip(
        samples.questions(sample), imported(sample), strict=True
    ):
        wanted = [field for field in asked(question, shown) if field.right]
        yield from zip(wanted, gaps, strict=True)


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.slow
def test_right_answers_earn_everything_and_wrong_ones_nothing(sample):
    for field, gap in fields(sample):
        for response in field.right:
            assert gap.score(response) == pytest.approx(1), (field.box["id"], response)
        for response in field.wrong:
            assert gap.score(response) == 0, (field.box["id"], response)


@pytest.mark.parametrize("sample", SAMPLES)
def test_weights_are_whole_and_in_proportion_to_the_points(sample):
    for question, (*_, shown, gaps) in zip(
        samples.questions(sample), imported(sample), strict=True
    ):
        total = sum(gap.weight for gap in gaps)
        shares = [f.points / question["points"] for f in asked(question, shown) if f.right]
        assert [gap.weight / total for gap in gaps] == pytest.approx(shares, abs=1e-4)
        assert total < 100_000
        # A gap that Moodle does not recognise is shown, with its key.
        assert not re.search(r":(NM|MCV?|MRH?):", text(shown))


def test_ticking_everything_earns_nothing():
    ticks = [gap for s in SAMPLES for _, gap in fields(s) if gap.kind.startswith("MR")]
    assert {gap.kind for gap in ticks} == {"MR", "MRH"}
    for gap in ticks:
        assert gap.score(set(range(len(gap.alternatives)))) == pytest.approx(0, abs=1e-5)


def test_a_slip_gets_its_feedback_and_never_hides_the_key():
    logs = 0
    for field, gap in fields("en"):
        if field.box["type"] != "number":
            continue
        assert gap.alternatives[0][0] == 1
        bands = [map(Decimal, answer.split(":")) for _, answer, _ in gap.alternatives]
        (key, tolerance), *others = map(tuple, bands)
        if "between" not in field.box:
            assert all(abs(value - key) > tolerance + width for value, width in others)
        for slip in field.box["slips"][:1]:
            if slip["code"] == "natural-log" and abs(slip["value"] - float(key)) > 2 * tolerance:
                credit, feedback = gap.hit(f"{slip['value']:.3f}")
                assert (credit, "natural logarithm" in feedback) == (0, True)
                logs += 1
    assert logs > 5


def test_a_key_of_zero_and_tied_attributes():
    by_key = {str(field.box["answer"]): gap for field, gap in fields("awkward")}
    assert [by_key["0.0"].score(typed) for typed in ("0", "-0.000", "0.01")] == [1, 1, 0]
    assert [by_key["a}b"].score({place}) for place in range(4)] == [0, 0, 1, 1]


def test_awkward_text_comes_through():
    _, _, shown, gaps = imported("awkward")[0]
    cells = {text(cell) for cell in shown.iter("td", "th")}
    assert cells >= {*AWKWARD, "<b>", "{#1}"}
    root = next(gap for gap in gaps if gap.kind == "MCV")
    options = [text(page(answer)) for _, answer, _ in root.alternatives]
    assert options == ["A. P(y)", "B. 31～40", "C. a}b", "D. c#d"]
    source = imported("awkward")[0][1].findtext("questiontext/text")
    assert "{#1}" not in source
    assert "$$" not in source


def test_options_keep_their_mathematics_and_feedback():
    [gap] = imported("awkward")[3][3]
    told = {text(page(a))[3:]: text(page(why or " ")) for _, a, why in gap.alternatives}
    assert told == {
        "a ≤ b & c": "31～40 #1 a}b",
        r"\(\frac{1}{2}\;\lbrace x\rbrace \)": "",
        "=1; so": "",
        "%5% R&": "R&",
    }


@pytest.mark.parametrize("sample", SAMPLES)
def test_no_text_is_left_to_the_smiley_and_link_filters(sample):
    for _, element, shown, gaps in imported(sample):
        pages = [shown, page(element.findtext("generalfeedback/text") or " ")]
        for gap in gaps:
            pages += [page(why) for *_, why in gap.alternatives if why]
            options = [answer for _, answer, _ in gap.alternatives]
            if gap.kind == "MC":
                assert not set("".join(options)) & set("<&\\():")
            elif gap.kind[0] == "M":
                pages += map(page, options)
        for one in pages:
            for bare in one.xpath(
                ".//text()[not(ancestor::span[@class='nolink'] | parent::style)]"
            ):
                # Moodle links no whole number below 1,000.
                assert re.fullmatch(r"\s*|0\.\d{3}|\d{1,3}(, \d{1,3})*", bare)
            assert not one.xpath(".//span//span")


@pytest.mark.parametrize("sample", SAMPLES)
def test_each_picture_is_a_file_in_the_field_that_shows_it(sample):
    count = 0
    for _, element, *_ in imported(sample):
        for field in element.xpath("questiontext | generalfeedback"):
            files = {f"@@PLUGINFILE@@/{f.get('name')}": f.text for f in field.iter("file")}
            assert set(re.findall(r'<img src="(.*?)"', field.findtext("text"))) == set(files)
            for image in page(field.findtext("text") or " ").iter("img"):
                drawing = etree.fromstring(base64.b64decode(files[image.get("src")]))
                assert drawing.tag == "{http://www.w3.org/2000/svg}svg"
                words = set(re.findall(r"[^\W\d]+", " ".join(drawing.xpath("*[@y]//text()"))))
                assert words
                assert all(word in image.get("alt") for word in words)
            count += len(files)
    assert count


def test_spaces_between_tags_survive_moodle_s_parser():
    """It drops each piece of text that is only white space, and entities part the pieces."""
    pieces = []
    parser = expat.ParserCreate()
    parser.CharacterDataHandler = pieces.append
    parser.Parse(exported("awkward", "moodle").read_bytes(), True)
    sources = [element.findtext("generalfeedback/text") for _, element, *_ in imported("awkward")]
    assert any("> <" in source for source in sources)
    kept = "".join(piece for piece in pieces if piece.strip())
    assert all(source in kept for source in sources)


def test_the_width_of_a_box_tells_nothing_of_its_key():
    gaps = [gap for sample in ("en", "awkward") for _, gap in fields(sample) if gap.kind == "NM"]
    widths = {max(len(a.split(":")[0]) for _, a, _ in gap.alternatives) for gap in gaps}
    assert len(widths) == 1


@pytest.mark.parametrize("sample", SAMPLES)
def test_no_option_cuts_short_the_download_of_responses(sample):
    for _, gap in fields(sample):
        for _, answer, _ in gap.alternatives if gap.kind[0] == "M" else ():
            assert not re.search("<[^ ]", page(answer).text_content())


def test_a_short_answer_is_an_essay_with_its_rubric():
    essay = imported("awkward")[2][1]
    assert (essay.get("type"), essay.findtext("defaultgrade")) == ("essay", "6")
    assert "Says so." in essay.findtext("graderinfo/text")


def test_a_category_for_each_question_holds_its_variants():
    categories = [category for category, *_ in imported("pooled")]
    assert len(set(categories)) == 4
    assert [categories.count(categories[n]) for n in (0, -1)] == [4, 1]
    names = re.split("(?<!/)/(?!/)", imported("awkward")[0][0])
    assert names[0] == "top"
    assert names[1].startswith("A//B ＜1＞ & 决策树")
    assert len(names) == 3


@pytest.mark.parametrize("sample", ("en", "zh"))
def test_nothing_invites_what_moodle_misreads(sample):
    for *_, shown, gaps in imported(sample):
        assert not re.search("% sign|带 % 的|one letter|一个字母", text(shown))
        assert ("0.375" in text(shown)) >= any(gap.kind == "NM" for gap in gaps)
