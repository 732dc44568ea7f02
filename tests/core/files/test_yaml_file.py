import pytest

from exgen.core.errors import ExgenError
from exgen.core.files.yaml_file import Schema, YamlFile


class Pet(Schema):
    name: str
    legs: int = 4


class Home(Schema):
    title: str = "untitled"
    rent: float = 0
    garden: bool = False
    pets: tuple[Pet, ...] = ()


CLEAN = "title: 我们的家 is here\nrent: 2.5\npets:\n  - name: Rex\n    legs: 3\n"


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "home.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return YamlFile(path).read(Home)

    return read


@pytest.mark.parametrize("text", ["No", "Yes", "off", "010", "10:30", "1e3", "2026-03-12", "None"])
def test_a_scalar_stays_the_text_that_was_typed(read, text):
    assert read(f"title: {text}").title == text


def test_the_schema_gives_the_types(read):
    home = read("garden: yes\nrent: 010\npets: [{name: 7, legs: 2}]")
    assert home == Home(garden=True, rent=10, pets=[Pet(name="7", legs=2)])


@pytest.mark.parametrize(
    "text", ["", "# nothing", "title:", "title: ''", "title: ~", "title: null"]
)
def test_no_value_means_the_default(read, text):
    assert read(text) == Home()


def test_a_quoted_null_is_text(read):
    assert read('title: "null"').title == "null"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("gb18030"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("rent", "\u200brent"),
        f"---\n{CLEAN}...\n",
    ],
    ids=["bom", "utf-16", "gb18030", "crlf", "trailing", "no-break", "zero-width", "markers"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, content):
    assert read(content) == Home(title="我们的家 is here", rent=2.5, pets=[Pet(name="Rex", legs=3)])


def test_an_alias_is_written_out(read):
    assert read("pets:\n  - &rex {name: Rex}\n  - *rex").pets == (Pet(name="Rex"),) * 2


def test_all_faults_come_at_once_in_the_order_of_their_lines(read, tmp_path):
    text = "pets:\n  - name: Rex\n    lges: 3\n  - legs: 2.5\nrent: much\ntitle: a\ntitle: b\n"
    with pytest.raises(ExgenError) as refusal:
        read(text)
    expected = [(3, '"legs"?'), (4, '"name"'), (4, '"2.5"'), (5, '"much"'), (7, "twice")]
    for problem, (line, words) in zip(refusal.value.problems, expected, strict=True):
        assert problem.startswith(f"{tmp_path / 'home.yaml'}:{line}: ")
        assert words in problem


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("pets:\n\t- name: Rex", 2, "tabs"),
        ("rent: 1\ntitle：家\ngarden: no", 2, "full-width"),
        ("rent: 1\ntitle: Part 1: trees", 2, "quote"),
        ("pets:\n  - name: Rex\n   legs: 3", 3, "indentation"),
        ("```yaml\nrent: 1\n```", 1, "remove the lines"),
        ("rent: 1\npets: Rex", 2, "list"),
        ("rent: 1\ntitle: [a, b]", 2, "quotes"),
        ("rent: nan", 1, "finite"),
        ("- title", 1, "key: value"),
        ('rent: 1\ntitle: "Flat\ngarden: no', 2, "never closed"),
        ('title: "C:\\quizzes"', 1, "single quotes"),
        ("rent: 1\ntitle: *bold*", 2, r'starts with "\*"'),
        ("pets: [{name: Rex}\nrent: 1", 1, "close each bracket"),
        ("rent: 1\n---\ntitle: a", 2, '"---"'),
        ("rent: 1\ntitle: a\x07", 2, r"U\+0007"),
        ('rent: 1\ntitle: "\\ud800"', 2, r"U\+D800"),
        ("rent: [1, 2]", 1, "single value"),
    ],
)
def test_a_mistyped_file_names_the_line_and_the_cause(read, text, line, cause):
    with pytest.raises(ExgenError, match=rf"home\.yaml:{line}: .*{cause}"):
        read(text)


@pytest.mark.parametrize(
    "text", ["pets: &loop [*loop]", "pets: " + "[" * 600 + "]" * 600], ids=["alias", "brackets"]
)
def test_endless_nesting_is_refused(read, text):
    with pytest.raises(ExgenError, match="levels deep"):
        read(text)


def test_a_tag_builds_no_object(read):
    assert read("title: !!python/name:os.getcwd here").title == "here"


def test_a_file_that_is_not_text_is_refused(read):
    with pytest.raises(ExgenError, match=r"home\.yaml: .*text"):
        read(b"PK\x03\x04\x00\x00\x08\x00" + bytes(range(256)))


def test_a_number_sign_that_would_cut_the_text_is_refused(read):
    with pytest.raises(ExgenError, match=r'home\.yaml:1: "#1 of 3".*quotes'):
        read("title: Flat #1 of 3\n")
    assert read('title: "Flat #1"\nrent: 2 # 1 a week\n').title == "Flat #1"


def test_a_flood_of_unknown_keys_is_listed_whole_and_the_first_get_suggestions(read):
    with pytest.raises(ExgenError) as refusal:
        read("".join(f"title{n}: x\n" for n in range(150)))
    first, *others, last = refusal.value.problems
    assert first.endswith(':1: unknown key "title0"; did you mean "title"?')
    assert last.endswith(':150: unknown key "title149"; correct it or remove it')
    assert len(others) == 148


def test_a_fault_knows_the_way_to_its_value(read):
    with pytest.raises(ExgenError) as refusal:
        read("pets:\n  - name: Rex\n    legs: many")
    [fault] = refusal.value.diagnostics
    assert (fault.place.line, fault.place.keys) == (3, ("pets", 0, "legs"))


def test_a_long_file_reads_as_a_short_one_does(read):
    pets = "".join(f"  - name: 猫 {n}\n" for n in range(5000))
    home = read(CLEAN + pets)
    assert (home.title, home.pets[0].legs) == ("我们的家 is here", 3)
    assert [pet.name for pet in home.pets[1:]] == [f"猫 {n}" for n in range(5000)]
    with pytest.raises(ExgenError) as refusal:
        read(CLEAN + pets + "  - name: 猫 #1\n")
    [fault] = refusal.value.diagnostics
    assert (fault.code, fault.place.line) == ("yaml.lost_as_comment", 5006)


def test_a_flood_of_faults_is_told_in_part_and_counted_in_full(read):
    with pytest.raises(ExgenError) as refusal:
        read("".join(f"key{n}: value\n" for n in range(3000)))
    *told, rest = refusal.value.diagnostics
    assert [fault.facts["key"] for fault in told] == [f"key{n}" for n in range(50)]
    assert rest.facts == {"count": 2950}


def test_an_empty_text_stands_in_for_the_file_too(tmp_path):
    (path := tmp_path / "marking.yaml").write_text("void: [1]\n", encoding="utf-8")
    assert YamlFile(path, text="").data == {}
