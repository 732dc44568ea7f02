import lxml.html
import pytest

from exgen.core.blocks import Bullets, Code, Grid, Heading, Paragraph
from exgen.core.exam import Front
from exgen.core.text.spans import Mono, Strong
from exgen.exchange.lms.markup import Html

SYNTAX = "<b>&amp;</p>\"' <!--1--> ]]>"


@pytest.mark.parametrize("lms", ["moodle", "canvas"])
def test_text_stays_text_in_every_block(lms):
    text = (SYNTAX, Strong(SYNTAX), Mono(SYNTAX))
    blocks = [Heading(text), Paragraph(text), Bullets((text,)), Grid((text,), ((text,),))]
    page = Html(lms, Front(title="", language="en")).page([*blocks, Code(SYNTAX + "\x00")])
    parsed = lxml.html.fragment_fromstring(page, create_parent=True)
    assert parsed.text_content() == SYNTAX * 16 + "\ufffd"
    blocks = parsed.xpath("*[not(self::span)] | span/*")
    assert [block.tag for block in blocks] == ["h4", "p", "ul", "table", "pre"]


@pytest.mark.parametrize("smiley", ["P(y)", "f(n)", "( )", ":)", ":-D", "8-.", "B-)", "}-]", "V-."])
def test_a_smiley_is_guarded_within_its_own_block(smiley):
    blocks = [Paragraph(("a",)), Paragraph((smiley,)), Grid((("b",),), (((smiley,),),))]
    page = Html("moodle", Front(title="", language="en")).page(blocks)
    for holder in ("p", "td"):
        assert f'<{holder}><span class="nolink">{smiley}</span></{holder}>' in page


@pytest.mark.parametrize("halves", [("$", "$"), ("\\", "(")])
def test_two_texts_do_not_join_to_open_a_formula(halves):
    blocks = [Paragraph(halves), Grid((halves,), ((halves,),))]
    assert "".join(halves) not in Html("moodle", Front(title="", language="en")).page(blocks)
