"""The QTI 2.1 package, validated, and run by a small player of its response processing."""

from functools import cache

import pytest
from lxml import etree

from tests.exchange.lms import samples
from tests.exchange.lms.samples import AWKWARD, SAMPLES, asked, exported, text, unzipped
from tests.needs import reference


@cache
def schema(name):
    return etree.XMLSchema(file=str(reference(f"schemas/qti21/{name}")))


@cache
def sections(sample):
    """For each question, its items, with the namespaces taken off."""
    files = unzipped(exported(sample, "qti21"))

    def read(name):
        root = etree.fromstring(files[name])
        for element in root.iter():
            element.tag = etree.QName(element).localname
        return root

    found = read("test.xml").findall("testPart/assessmentSection")
    assert all(section.find("selection").get("select") == "1" for section in found)
    return [[read(ref.get("href")) for ref in section[1:]] for section in found]


def play(item, number, response):
    """The outcomes when only one field is answered."""
    declaration = item.findall("responseDeclaration")[number]
    name = declaration.get("identifier")
    if declaration.get("baseType") == "identifier":
        choices = item.findall(f".//*[@responseIdentifier='{name}']/simpleChoice")
        response = [choices[place].get("identifier") for place in response]
        response = response if declaration.get("cardinality") == "multiple" else response[0]
    state = {name: float(response) if declaration.get("baseType") == "float" else response}

    def mapped():
        mapping = declaration.find("mapping")
        worth = {e.get("mapKey").casefold(): float(e.get("mappedValue")) for e in mapping}
        given = response if isinstance(response, list) else [response]
        total = sum(worth.get(one.casefold(), 0) for one in given)
        return min(max(total, float(mapping.get("lowerBound"))), float(mapping.get("upperBound")))

    def value(node):
        args = [value(child) for child in node]
        match node.tag:
            case "variable":
                return state.get(node.get("identifier"))
            case "baseValue":
                return float(node.text) if node.get("baseType") == "float" else node.text
            case "isNull":
                return args[0] is None
            case "or":
                return any(args)
            case _ if None in args:
                return None
            case "equal":
                below, above = map(float, node.get("tolerance").split())
                return args[0] - below <= args[1] <= args[0] + above
            case "multiple":
                return [x for arg in args for x in (arg if isinstance(arg, list) else [arg])]
        return {
            "not": lambda: not args[0],
            "sum": lambda: sum(args),
            "match": lambda: args[0] == args[1],
            "member": lambda: args[0] in args[1],
            "mapResponse": mapped,
        }[node.tag]()

    for rule in item.find("responseProcessing"):
        test, action = rule[0] if rule.tag == "responseCondition" else (None, rule)
        if test is None or value(test):
            state[action.get("identifier")] = value(action[0])
    return state


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.sweep
def test_every_file_is_valid_and_listed(sample):
    files = unzipped(exported(sample, "qti21"))
    manifest = etree.fromstring(files.pop("imsmanifest.xml"))
    schema("imscp_v1p1.xsd").assertValid(manifest)
    assert {file.get("href") for file in manifest.iterfind(".//{*}file")} == set(files)
    for name in (name for name in files if name.endswith(".xml")):
        root = etree.fromstring(files[name])
        schema("qtiv2p1/imsqti_v2p1.xsd").assertValid(root)
        assert {image.get("src") for image in root.iterfind(".//{*}img")} <= set(files)


@pytest.mark.parametrize("sample", SAMPLES)
def test_right_answers_earn_their_points_and_wrong_ones_nothing(sample):
    for question, [item] in zip(samples.questions(sample), sections(sample), strict=True):
        fields = asked(question, item.find("itemBody"))
        assert len(fields) == len(item.findall("responseDeclaration"))
        for number, field in enumerate(fields):
            for response in field.right[-1:]:
                assert play(item, number, response)["SCORE"] == pytest.approx(field.points)
            for response in field.wrong[:2]:
                assert play(item, number, response)["SCORE"] == 0


def test_the_very_edge_of_a_tolerance_is_right():
    [item] = sections("awkward")[0]
    fields = asked(samples.questions("awkward")[0], item)
    one = next(n for n, field in enumerate(fields) if field.box["asks"] == "entropy")
    assert (fields[one].box["answer"], fields[one].box["tolerance"]) == (1, 0.005)
    assert [bool(play(item, one, x)["SCORE"]) for x in ("0.995", "1.005", "1.006")] == [1, 1, 0]

    shown = play(item, one, "0.693")["FEEDBACK"]
    told = [text(f) for f in item.iter("modalFeedback") if f.get("identifier") in shown]
    assert len(told) == 2
    assert "natural logarithm" in told[0]


def test_ticking_everything_earns_nothing():
    [item] = sections("awkward")[3]
    assert play(item, 0, {0, 1, 2, 3})["SCORE"] == pytest.approx(0, abs=1e-8)


def test_awkward_text_comes_through_and_variants_are_pooled():
    [item] = sections("awkward")[0]
    assert {text(cell) for cell in item.iter("td", "th")} >= set(AWKWARD)
    assert len(sections("pooled")[0]) == 4
