from fractions import Fraction
from math import log, log2, log10

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exgen.marking.reading.arithmetic import without_logarithms
from exgen.marking.reading.numbers import ReadNumber, read_number
from exgen.marking.reading.outcome import Unreadable

TENNIS = -9 / 14 * log2(9 / 14) - 5 / 14 * log2(5 / 14)

EXACT = {
    "0.246": [".246", "0.940 − 0.694 ≈ 0.246", "0.940-0.694", "0,940 - 0,694", "0.94-0.694 ~ .246"],
    "0.247": [
        "0,247", "０．２４７", "0。247", "0.247 bits", "0.247比特", "0.247 (bits)", "'0.247",
        "+0.247",
        "0.247。", "0.247…", "\u200b0.247\u00a0", "$0.247$", "答：0.247", "增益为0.247比特",
        "0，247",
        "Gain is 0.247", "Gain(S, Wind): 0.247", "Gain(D, Outlook)\n= 0.94 - 0.693\n= 0.247",
        "H(D | Wind = Weak) = 0.247", "G = H(D) - 5/14 H(Sunny) = 0.247", "x => 0.247",
        "G = 0.247 bits = 0.247", "G = 1 x 0.247 = 0.247", "不纯度=0.247",
    ],
    "0": ["−0.0", "0·log 0", "0 log2 0", "-1*log(1,2)-0*log(0,2)", "-(0/4)log2(0/4)", "log(0)*0"],
    "24/49": ["24/49", "24 ÷ 49", "1-(3/7)²-(4/7)^2", "1-(3/7)**2-(4/7)**2", r"\frac{24}{49}"],
    "0.714": ["71.4%", "71,4 %", "10/14 ≈ 71.4％"],
    "0.25": [
        "≈0.25", "约0.25", "约等于0.25", "~0.25", "about 0.25", "¼", "½²", "2⁻²", "2^-2", "=1/4",
    ],
    "0.94": ["H(D) = 0.940", "0.940.", "H([9+,5-]) = 0.94", "-(9/14)log2(9/14 = 0.94"],
    "0.048": ["Gain(S, Wind)=0.048", "4.8E-02"],
    "0.05": ["5e-2"],
    "4855/14000": [
        "(5/14)(0.971)", "5/14 × 0.971", "5/14·0.971", "5/14 x 0.971", "5/14(0.971)", "(5/14)0.971",
        "[5/14]*0,971",
    ],
    "3": ["log(8,2)", "log(8, 2)", "log 8", "log8", "log₂8", "LOG2(8)", "lg 1000", "√9", "3 rows"],
    "1": ["-½log₂½-½log₂½", "-0,5*log(0,5)-0,5*log2(0,5)", "-1/2 log 1/2 - 1/2 log1/2"],
    "2": ["log(9,3)", "log_3 9", "log10(100)"],
    "-4": ["-2^2", "-2²"],
    "512": ["2^3^2"],
    "5": ["14-5-4", "Line 5", "row 5.", "第5行", "第 5 行", "答：第５行"],
    "1.459": ["1,459"],
}  # fmt: skip


@pytest.mark.parametrize(("text", "value"), [(t, v) for v, texts in EXACT.items() for t in texts])
def test_rational_answers_are_exact(text, value):
    assert read_number(text).value == Fraction(value)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("log2 3", log2(3)),
        ("log_2(3)", log2(3)),
        ("log₂(3)", log2(3)),
        ("ln 3 / ln 2", log2(3)),
        ("log3/log2", log2(3)),
        ("log2(3)/2", log2(3) / 2),
        ("log2(3)^2", log2(3) ** 2),
        ("ln(2)", log(2)),
        ("log(2, e)", log(2)),
        ("lg 2", log10(2)),
        ("log2/5", log2(2 / 5)),
        ("-9/14 log2 9/14 - 5/14 log2 5/14", TENNIS),
        ("-[9/14*log(9/14,2) + 5/14*log(5/14,2)]", TENNIS),
        ("−（9/14）log₂（9/14）−（5/14）log₂（5/14）", TENNIS),
        (r"-\frac{9}{14}\log_2\frac{9}{14} - \frac{5}{14}\log_{2}\frac{5}{14}", TENNIS),
    ],
)
def test_logarithms(text, value):
    assert float(read_number(text).value) == pytest.approx(value, abs=1e-12)


REFUSED = {
    "reading.date": [
        "14-Sep", "Sep-14", "9月14日", "2026-09-14", "9/14/2026", "14.09.2026", "2026/9/14",
        "9/14/26",
        "2026-09-14 00:00:00", "14-Sep-26", "14. Sep", "2026年9月14日", "09-14", "14-09-26",
    ],
    "reading.number.several": [
        "0.9.7", "0.2 or 0.3", "0.2 0.3", "0.2\n0.3", "0.2或0.3", "0, 247", "0.2~0.3",
        "x = 0.2 or x = 0.3", "H = 0.94, Gain = 0.247", "H=0.94 Gain=0.247", "9/14 (0.643)", "3:1",
        "0.714 (71.4%)", "0.94 (0.5)", "(2) 0.94", "1 3/2", "1½ + 1", "0·247", "9/14,5/14", "1、2",
        "0.94 (-9/14 log2 9/14 - 5/14 log2 5/14)", "0.94 ± 0.01", "天气=0.247。风力=0.048",
        "Outlook=0.247 (best) Wind speed=0.048",
    ],
    "reading.number": [
        "", "Yes", "9/14 =", "0.94 = H(D)", "<= 0.5", "x != 1", "不是0.5", "①0.94", "0247", "nan",
        "inf", "__import__('os')", "0.5?",
    ],
    "reading.number.brackets": [
        "log23", "log 2 (9/14)", "log2 3 / 2", "log2*(9/14)", "1/0.5(2)", "log(2, 9/14)",
        "log(2,8)",
    ],
    "reading.brackets": ["(1+2", "1+2)"],
    "reading.number.undefined": ["1/0", "log 0", "log(-1)", "0^0", "(-8)^0.5", "1+log(0)"],
    "reading.number.too-large": ["9^9^9^9", "1e999999999", "(10^99)^99", "9" * 900, "1e99*1e99"],
    "reading.too-deep": ["(" * 200 + "1" + ")" * 200, "-" * 500 + "1"],
    "reading.too-long": ["1+" * 5000 + "1"],
}  # fmt: skip


@pytest.mark.parametrize(("text", "hint"), [(t, h) for h, texts in REFUSED.items() for t in texts])
def test_what_is_unclear_gets_a_fitting_hint(text, hint):
    assert read_number(text).hint == hint


@pytest.mark.parametrize(
    ("text", "places"),
    [("0.940", 3), ("1/3 = 0,33 bits", 2), ("-1", 0), ("1/4", None), ("25%", None), ("5e-2", None)],
)
def test_places_are_those_of_a_plain_decimal(text, places):
    assert read_number(text).places == places


@pytest.mark.parametrize(
    ("text", "fractions"),
    [
        ("4/14*1 + 5/14*0.97 + 4/14*0.81 = 0.86", ((4, 14), (5, 14), (4, 14))),
        ("H(9/14,5/14) = log(2/4,2)", ((9, 14), (5, 14), (2, 4))),
        ("0.247/1.577 = 0,5/2 = 1/2.5", ()),
        ("0/0 = 6/14.", ((6, 14),)),
    ],
)
def test_fractions_are_kept_unreduced_and_in_order(text, fractions):
    assert read_number(text).fractions == fractions


@pytest.mark.parametrize("text", ["0.5", "50%", "2/4", "½", "5e-1", "1 - log2(2)/2 = 0.5 bits"])
def test_a_final_number_does_where_expressions_do_not(text):
    assert read_number(text, expressions=False).value == Fraction(1, 2)


@pytest.mark.parametrize("text", ["1-0.5", "log 2", "0.247/1.577", "0.5 = 1 - 0.5", "(1/2)²"])
def test_an_exam_can_refuse_expressions(text):
    assert read_number(text, expressions=False) == Unreadable("reading.number.final")


def _combined(parts):
    (left, a), sign, (right, b) = parts
    value = {"+": a + b, "−": a - b, "×": a * b, "÷": a / (b or 1)}[sign]
    return f"({left} {sign} {right if b or sign != '÷' else 1})", value


@given(
    st.recursive(
        st.integers(0, 2000).map(lambda n: (f"{n / 1000:.3f}", Fraction(n, 1000))),
        lambda inner: st.tuples(inner, st.sampled_from("+−×÷"), inner).map(_combined),
        max_leaves=10,
    )
)
def test_arithmetic_agrees_with_fractions(example):
    text, value = example
    for spelling in (text, text.replace(".", ",")):
        read = read_number(spelling)
        assert isinstance(read, ReadNumber)
        assert read.value == value


WORKED = {
    "0.246": [
        "0.940 - 0.694 0.246", "0.940 - 0.694 (0.246)", "(0.940 - 0.694) 0.246",
        "0.940 - (5/14)(0.971) - (5/14)(0.971) - (4/14)(0) 0.246", "0.940 - 0.694\n0.246",
        "0.940\n- 0.694\n= 0.246", "0.940 -\n0.694", "Gain = H(S) - H(S|Outlook)\n0.246",
        "H = 0.940\nH(S|Outlook) = 0.694\nGain = 0.246", "0.940 - 0.694, so 0.246",
        "H(S|A) = 0.694; Gain = 0.940 - 0.694 = 0.246", "0.940 - 0.694\nAnswer: 0.246",
        "条件熵=0.694，所以信息增益=0.940-0.694=0.246", "0.940-0.694，得0.246", "**0.246**",
        "Gain = 0.940 - 0.694 = **0.246**", r"\(0.940 - 0.694 \approx \boxed{0.246}\)", "`0.246`",
        r"\begin{aligned} G &= 0.94 - 0.694 \\ &= 0.246 \text{ bits} \end{aligned}",
        ">>> 0.94 - 0.694\n0.246", "[1] 0.246", "np.float64(0.246)", "ans =\n\n  0.246",
        "0.940 - 0.694 gives 0.246", "0.940 - 0.694 [0.246]",
        "Step 1: H = 0.940\nStep 2: Gain = 0.246",
    ],
    "0.25": ["(4/8) 0 + (4/8) 0.5", "0.5 (0) + 0.5 (0.5)", "1/2 (0.5) + 1/2 (0)", "pow(0.5, 2)"],
    "-0.2": ["0.5 - 0.7\n-0.2"],
    "10.5": ["10 1/2", "10½", "10又1/2", "21/2 = 10 1/2", "10 and 1/2"],
    "-2.25": ["-2 1/4"],
    "3": ["ld 8", "lb(8)", "np.log2(8)", "math.log(8, 2)", "Math.log2(8)"],
    "1234567": ["1,234,567", "1.234.567", "12,34,567"],
    "1234.5": ["1,234.5", "1.234,5"],
}  # fmt: skip


@pytest.mark.parametrize(("text", "value"), [(t, v) for v, texts in WORKED.items() for t in texts])
def test_worked_lines(text, value):
    assert read_number(text).value == Fraction(value)


@pytest.mark.parametrize("text", ["math.log(3)", "np.log((1 + 2))"])
def test_a_programs_log_is_natural(text):
    assert float(read_number(text).value) == pytest.approx(log(3))


@pytest.mark.parametrize(
    "text",
    [
        "0.940 - (5/14)(0.971) - (5/14)(0.971) - (4/14)(0) 0.694", "0.940 - 0.694 (0.5)",
        "0.940 - 0.694\n0.5", "-(9/14)log2(9/14) - (5/14)log2(5/14) 0.5", "(9/14) 0.643",
        "Gain = 0.694\nGain = 0.247", "Gain(Outlook) = 0.247\nGain(Wind) = 0.048",
        "x = 0.3 or\n0.2", "0.3, so 0.2", "0.5 - 0.7\n-0.3", "40 500",
        "0.940 - (5/14)(0.971) - (5/14)(0.971) - (0) 0.694",
    ],
)  # fmt: skip
def test_a_last_number_that_the_working_does_not_lead_to(text):
    assert isinstance(read_number(text), Unreadable)


@pytest.mark.parametrize(
    ("text", "near", "value"),
    [
        *(
            (text, 40500, "40500")
            for text in ("40,500", "40 500", "40\u202f500", "40'500", "40，500", "$40{,}500$")
        ),
        ("(36,000 + 45,000)/2", 40500, "40500"),
        ("0,5 * 81,000", 40500, "40500"),
        ("-1,500", -4500, "-1500"),
        ("40,5", 40500, "40.5"),
        ("5,625", 5.6, "5.625"),
        ("1,585", 0, "1.585"),
    ],
)
def test_the_size_expected_tells_thousands_from_decimals(text, near, value):
    assert read_number(text, near=[near]).value == Fraction(value)


def test_a_point_that_may_mark_thousands():
    assert read_number("40.500", near=[40500]).hint == "reading.number.thousands"


def test_a_text_is_read_alike_whether_or_not_logarithms_were_withheld_from_it_before():
    def withheld(text):
        with without_logarithms():
            return read_number(text)

    assert isinstance(withheld("log2(32)"), Unreadable)
    assert read_number("log2(32)").value == 5
    assert isinstance(withheld("log2(32)"), Unreadable)
