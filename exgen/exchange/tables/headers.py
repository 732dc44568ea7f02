"""What the usual headings mean, in English and Chinese."""

import re
from enum import Enum
from functools import lru_cache

from exgen.core.files.plain_text import fold
from exgen.core.text.numerals import numerals_of
from exgen.marking.submissions import BONUS, SECTION, TOTAL


class Role(Enum):
    ID = "id"
    STUDENT = "student"  # ids or names, depending on the other columns
    ACCOUNT = "account"  # serves as the id where there is no better one
    NAME = "name"
    FIRST_NAME = "first name"
    LAST_NAME = "last name"
    EMAIL = "e-mail"
    GROUP = "class"
    PAPER = "paper"


_HEADINGS = {
    Role.ID: """
        id sid studentid studentno studentnumber studentnum studentidnumber studentcode stuid stuno
        idnumber idno sisuserid sisid orgdefinedid matricno matricnumber matriculationnumber rollno
        rollnumber registrationnumber regno 学号 學號 学生学号 学生编号 学生id 学生证号 学工号
        学号工号 学籍号 idnummer matrikelnummer""",
    Role.STUDENT: "student students 学生 學生",
    Role.ACCOUNT: """
        candidatenumber candidateno candidateid 考号 准考证号 考生号 userid username login loginid
        sisloginid netid 用户名 账号 编号""",
    Role.NAME: """
        name names fullname studentname studentsname studentfullname displayname candidatename
        姓名 学生姓名 學生姓名 考生姓名 名字""",
    Role.FIRST_NAME: """
        firstname firstnames first givenname givennames forename forenames 名 vorname""",
    Role.LAST_NAME: "lastname last surname familyname 姓 姓氏 nachname",
    Role.EMAIL: """
        email mail emailaddress studentemail emailid 邮箱 电子邮箱 电子邮件 邮件 邮箱地址 邮件地址
        电子邮件地址 email地址 郵箱 emailadresse""",
    Role.GROUP: """
        section class classname group groups tutorialgroup 班级 班級 班级名称 行政班 行政班级 教学班
        班 班别 班号 小组 分组 组别""",
    Role.PAPER: """
        paper papercode paperid paperno papernumber variant 试卷 试卷编号 试卷号 试卷代码 试卷代号
        卷号 卷别 試卷""",
}
_KNOWN = {
    heading: (role, rank)
    for role, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split())
}
_LONGEST_ROLE, _LONGEST_BOX_HEADING = 60, 200
_ROW_NUMBERS = """
    id no nr num number index idx row rowid rowno rownumber rid tid sn sno day example instance
    sample sampleid sampleno case record unnamed0
    编号 序号 行号 样本 样本编号 样本号 样例 編號 序號"""
_REMARKS = "remark remarks 备注 備註 备注说明 附注"
_REMARKS_OR_ATTRIBUTES = "note notes comment comments memo 说明 注 注释"
# Words that end or begin a heading, and seldom are one.
_LAST_WORDS = "borrower golf id label level no owner rating speed status tennis type"
_FIRST_WORDS = "annual buy buys can give gives has is marital monthly play taxable"


def squash(heading: str) -> str:
    """A heading's letters and digits alone, so that Student_ID and 学 号 are known."""
    return re.sub(r"[\W_]", "", fold(heading).replace("#", "no"))


def role_of(heading: str) -> Role | None:
    return _look_up(heading)[0]


def rank_of(heading: str) -> int:
    """Lower for the better of two headings with one role."""
    return _look_up(heading)[1]


@lru_cache(maxsize=1 << 12)
def _look_up(heading: str) -> tuple[Role | None, int]:
    if len(heading) > _LONGEST_ROLE:
        return None, 0
    if known := _KNOWN.get(squash(heading)):
        return known
    # In two languages, "学号 / Student ID", or with a remark, "Name (required)".
    text = fold(heading)
    chinese, latin = squash(re.sub("[a-z]", "", text)), re.sub("[^a-z]", "", text)
    if chinese in _KNOWN and latin in _KNOWN:
        return _KNOWN[chinese]
    role, rank = _KNOWN.get(squash(re.sub(r"[(\[].*[)\]]", "", text)), (None, 0))
    return role, rank + len(_KNOWN)


def may_number_rows(heading: str) -> bool:
    return squash(heading) in ("", *_ROW_NUMBERS.split())


def holds_remarks(heading: str) -> bool:
    return squash(heading) in _REMARKS.split()


def may_hold_remarks(heading: str) -> bool:
    return holds_remarks(heading) or squash(heading) in _REMARKS_OR_ATTRIBUTES.split()


def continues_heading(before: str, word: str) -> bool:
    """Whether two words are likely to be one heading, such as "Marital Status"."""
    return squash(before) in _FIRST_WORDS.split() or squash(word) in _LAST_WORDS.split()


BOX_LABEL = (
    r"(?:q|question|第)?\s*(?P<question>[0-9]{1,4})\s*题?[\s._-]*"
    r"(?:\(\s*(?P<bracketed>[a-z]{1,2})\s*\)|(?P<bare>[a-z]{1,2})(?![a-z]))"
)
_MARK = r"[\s._:(-]*(?:total|marks?|score|points?|pts|grade|得分|总分|分数|评分|成绩)"
_WORTH = r"(?:\s*[(\[]\s*(?:(?:/|max|out of|满分)\s*)?[\d.]+\s*(?:marks?|points?|pts?|分)?[)\]])?"
_BOX_HEADING = re.compile(rf"{BOX_LABEL}[).:]?(?P<mark>{_MARK}\)?)?{_WORTH}")
_TOTAL_HEADING = re.compile(
    rf"(?:q|question|第)?\s*(?P<question>[0-9]{{1,4}})\s*题?(?:{_MARK}){{1,2}}\)?{_WORTH}"
)


def box_id(label: re.Match[str]) -> str:
    """The id in a match of BOX_LABEL."""
    return f"{int(label['question'])}{label['bracketed'] or label['bare']}".lower()


def _folded_if_short(cell: str) -> str:
    """Every cell of a table is tried as a heading, however long the answer in it."""
    return fold(cell) if len(cell) <= _LONGEST_BOX_HEADING else ""


def answer_heading(heading: str) -> str | None:
    """The box id in a heading such as 1a, 1(A) or Q1a."""
    match = _BOX_HEADING.fullmatch(_folded_if_short(heading))
    return box_id(match) if match and not match["mark"] else None


def mark_heading(heading: str) -> str | None:
    """The box id in a heading such as "1k mark", or the question number in "Q1 total"."""
    text = _folded_if_short(heading)
    if total := _TOTAL_HEADING.fullmatch(text):
        return str(int(total["question"]))
    match = _BOX_HEADING.fullmatch(text)
    return box_id(match) if match and match["mark"] else None


_SECTIONS = {fold(numeral): place for place in range(1, 31) for numeral in numerals_of(place)}
_NUMERAL = "[ivx]+|[一二三四五六七八九十]+"
_AS_PRINTED = (
    r"\s*\((?:[\d.]+ points? each, )?[\d.]+ points? in all\)"
    r"|\s*\((?:每小题 ?[\d.]+ ?分, ?)?共 ?[\d.]+ ?分\)"
)
_JOINT_HEADING = re.compile(
    rf"(?:(?P<total>total|总分|合计|卷面(?:分|总分|成绩))|(?P<bonus>bonus|extra credit|加分|附加分)"
    rf"|(?:section |part |第|大题|题)?(?P<numeral>{_NUMERAL})(?:大?题|部分|[.、][^(\[]*?)?"
    rf"|(?:section|part|大题) ?(?P<place>\d\d?)|第(?P<ordinal>\d\d?)大题)"
    rf"(?:{_MARK}\)?)?(?P<worth>{_AS_PRINTED}|{_WORTH})"
)
_BARE_QUESTION = re.compile(r"(?:q|question|第)?\s*\d+\s*题?")


def joint_heading(heading: str) -> tuple[str, str] | None:
    """The item in a heading such as "Section II", "二、判断题" or "Total (100)", and its worth."""
    match = _JOINT_HEADING.fullmatch(_folded_if_short(heading))
    if not match:
        return None
    if match["bonus"]:
        return BONUS, ""
    place = int(match["place"] or match["ordinal"] or _SECTIONS.get(match["numeral"], 0))
    most = "".join(re.findall(r"[\d.]+", match["worth"])[-1:])
    return (TOTAL, most) if match["total"] else (f"{SECTION}{place}", most) if place else None


def names_a_question(heading: str) -> bool:
    """As "q1" does, which says neither that it holds answers nor marks."""
    return bool(_BARE_QUESTION.fullmatch(_folded_if_short(heading)))
