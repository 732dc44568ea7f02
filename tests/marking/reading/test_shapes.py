"""Trees as people and programs write them: each text is one known tree, or goes to review."""

import pytest

from exgen.core.rules import Rules
from exgen.marking.reading.outcome import Unreadable
from exgen.marking.reading.trees import ReadTree, read_tree
from tests.marking.reading.tables import NUMERIC, VOCABULARIES, shape, table_of
from tests.marking.reading.test_trees import BOOK, TENNIS, WIND, with_classes
from tests.marking.tennis import mark

LOANS = table_of(
    {"有工作": ["否", "是"], "有房": ["否", "是"], "信贷": ["一般", "好"], "类别": ["否", "是"]}
)
HOUSE = {"有房": {"是": "是", "否": {"有工作": {"是": "是", "否": "否"}}}}
GOLF = table_of({"Humidity": ["70", "75", "80", "90"], "Play": ["Yes", "No"]}, ("Humidity",))
CUT = {"Humidity": {"<= 77.5": "Yes", "> 77.5": "No"}}
PRICES = table_of({"Area": ["900", "1300", "1600"], "Price": ["36000", "84000"]}, ("Area", "Price"))
PRICE = {"Area": {"<= 1450.0": 40500, "> 1450.0": 82000}}
STEPS = table_of({"Dose": ["1", "2", "4", "7"], "y": ["4.5", "9"]}, ("Dose", "y"))
BOOLEAN = table_of({"A": ["F", "T"], "B": ["F", "T"], "f": ["F", "T"]})
DIGITS = table_of({"A": ["0", "1"], "C": ["0", "1", "2"], "Y": ["0", "1"]})
ONE_LINE = "Wind(Weak: Yes, Strong: No)"


def texts(block):
    return [text.strip("\n") for text in block.split("\n~\n")]


def read(text, table=TENNIS, rules=None):
    result = read_tree(text, table, rules)
    assert isinstance(result, ReadTree), f"{result}\n{text}"
    return shape(result.tree)


STUMPS = texts(r"""
if (wind == Wind.WEAK) {
    play = "Yes";
} else {
    play = "No";
}
~
class Tree {
  String classify(String wind) {
    if (wind.equals("Weak")) play = "Yes";
    else play = "No";
  }
}
~
$ python id3.py
Best feature: Wind
OrderedDict([('Wind', OrderedDict([('Weak', 'Yes'), ('Strong', 'No')]))])

Process finished with exit code 0
~
Start with Wind (IG = 0.048, highest)
  1a) Weak? Yes
  1b) Strong [3+, 3-] No
~
Wind(Weak: True, Strong: False)
~
{"Wind": {"Weak": 1, "Strong": 0}}
~
Wind(Weak: 是, Strong: 否)
~
Wind
  Weak -> +
  Strong -> -
~
Wind(Weak: T, Strong: F)
~
Wind(Weak: play tennis, Strong: do not play tennis)
~
Wind(Weak: Play, Strong: Don't play)
~
{np.str_('Wind'): {np.str_('Weak'): np.True_, np.str_('Strong'): np.int64(0)}}
~
defaultdict(<class 'dict'>, {'Wind': {'Weak': 'Yes', 'Strong': 'No'}})
~
('Wind', {'Weak': 'Yes', 'Strong': 'No'})
~
['Wind', ['Weak', 'Yes'], ['Strong', 'No']]
~
('Wind', [('Weak', 'Yes'), ('Strong', 'No')])
~
\begin{forest}
[Wind [Weak [Yes]] [Strong [No]]]
\end{forest}
~
The tree is: Wind(Weak: Yes, Strong: No)
~
Resulting decision tree: {'Wind': {'Weak': 'Yes', 'Strong': 'No'}}
Training accuracy: 100%
~
Here is what I got:
-------------------
Wind(Weak: Yes, Strong: No)
All leaves are pure. Temperature is not used.
~
Gain(S, Wind) = 0.048
Wind has the highest gain, so it is the root.
Wind(Weak: Yes, Strong: No)
~
Root node is Wind
  Branch Weak -> Leaf: Yes (all Yes)
  Branch Strong -> Leaf node: No (3 samples, entropy 0)
~
Wind [root, Gain(S, Wind) = 0.048]
  Weak (6 Yes, 2 No): classify as Yes (majority)
  Strong {D2, D6}: classify as No
~
Split on Wind, gain = 0.048
  a) Weak: Yes
  b) Strong: No
~
(1) Wind = Weak => Yes
(2) Wind = Strong => No
~
If the wind is weak, yes. Otherwise, no.
~
When the wind is weak, we play. When the wind is strong, we do not play.
~
Yes if Wind = Weak
No otherwise
~
$\text{Wind} = \text{Weak} \Rightarrow \text{Yes}$
$\text{Wind} \neq \text{Weak} \Rightarrow \text{No}$
~
def classify(day: dict) -> str:
    return "Yes" if day["Wind"] == "Weak" else "No"
~
function classify(d) {
  return d.wind === 'Weak' ? 'Yes' : 'No';
}
~
if (!"Weak".equalsIgnoreCase(day.getWind()))
{
    System.out.println("No");
}
else
{
    System.out.println("Yes");
}
~
if (strcmp(wind, "Weak") == 0) printf("Yes\n"); else printf("No\n");
~
ifelse(d$Wind == "Weak", "Yes", "No")
~
=IF(Wind="Weak","Yes","No")
~
Wind = Weak: Yes {No=2, Yes=6}
Wind = Strong: No {No=3, Yes=3}
~
|--- cat__Wind_Strong <= 0.50
|   |--- class: Yes
|--- cat__Wind_Strong >  0.50
|   |--- class: No
~
Wind --Weak--> Yes
Wind --Strong--> No
~
graph LR; W(["Wind?"]) -- "Weak" --> Y((Yes)); W -.->|Strong| N[No]:::bad
~
@startuml
Wind --> Yes : Weak
Wind --> No : Strong
@enduml
~
digraph J48Tree {
N0 [label="Wind" ]
N0->N1 [label="= Weak"]
N1 [label="Yes (8.0/2.0)" shape=box style=filled ]
N0->N2 [label="= Strong"]
N2 [label="No (6.0/3.0)" shape=box style=filled ]
}
~
node), split, n, deviance, yval, (yprob)
1) root 14 18.250 Yes ( 0.3571 0.6429 )
  2) Wind: Weak 8  8.997 Yes ( 0.2500 0.7500 ) *
  3) Wind: Strong 6  8.318 No ( 0.5000 0.5000 ) *
~
CART Decision Tree

Wind=(Weak): Yes(6.0/2.0)
Wind!=(Weak): No(3.0/3.0)

Number of Leaf Nodes: 2
""")

BOOKS = texts(r"""
If Outlook is Sunny, check Humidity:
    If High, then No
    If Normal, then Yes
If Outlook is Overcast, Yes
If Outlook is Rain, look at Wind:
    If Weak, Yes
    If Strong, No
~
1 Outlook
1.1 Sunny: Humidity
1.1.1 High: No
1.1.2 Normal: Yes
1.2 Overcast: Yes
1.3 Rain: Wind
1.3.1 Weak: Yes
1.3.2 Strong: No
~
1. Outlook = Sunny
   a. Humidity = High → No
   b. Humidity = Normal → Yes
2. Outlook = Overcast → Yes
3. Outlook = Rain
   i. Wind = Weak → Yes
   ii. Wind = Strong → No
~
**My decision tree**

* **Outlook = Sunny**
    * Humidity = High → **No**
    * Humidity = Normal → **Yes**
* **Outlook = Overcast** → **Yes**
* **Outlook = Rain**
    * Wind = Weak → **Yes**
    * Wind = Strong → **No**
~
Outlook ─┬─ Sunny ── Humidity ─┬─ High ── No
         │                     └─ Normal ── Yes
         ├─ Overcast ── Yes
         └─ Rain ── Wind ─┬─ Weak ── Yes
                          └─ Strong ── No
~
                               ┌─ High → No
         ┌─ Sunny ── Humidity ─┤
         │                     └─ Normal → Yes
Outlook ─┼─ Overcast → Yes
         └─ Rain ── Wind ─┬─ Weak → Yes
                          └─ Strong → No
~
[Outlook] --- Sunny ---> [Humidity] --- High ---> No
          |                         \-- Normal -> Yes
          |-- Overcast -> Yes
          \-- Rain ---> [Wind] --- Weak ---> Yes
                               \-- Strong -> No
~
| Outlook | Humidity | Wind | PlayTennis |
|---|---|---|---|
| Sunny | High | - | No |
| Sunny | Normal | - | Yes |
| Overcast | - | - | Yes |
| Rain | | Weak | Yes |
| Rain | | Strong | No |
~
If sunny and high humidity then no
If sunny and normal humidity then yes
If it is overcast then yes
If rain and weak wind then yes
If rain and strong wind then no
~
public static String classify(String outlook, String humidity, String wind) {
    switch (outlook) {
        case "Sunny":
            if (humidity.equals("High"))
                return "No";
            else
                return "Yes";
        case "Overcast":
            return "Yes";
        default:
            switch (wind) {
                case "Weak": result = "Yes"; break;
                case "Strong": result = "No"; break;
            }
    }
}
~
match row.outlook:
    case "Sunny":
        return "No" if row.humidity == "High" else "Yes"
    case "Overcast":
        return True
    case _:
        if row.get("Wind") == "Weak":
            print("Yes")
        else:
            print("No")
~
CASE WHEN Outlook = 'Sunny' THEN CASE WHEN Humidity = 'High' THEN 'No' ELSE 'Yes' END
     WHEN Outlook = 'Overcast' THEN 'Yes'
     ELSE CASE WHEN Wind = 'Weak' THEN 'Yes' ELSE 'No' END
END
~
(Outlook
  (Sunny (Humidity (High . No) (Normal . Yes)))
  (Overcast . Yes)
  (Rain (Wind (Weak . Yes) (Strong . No))))
~
Model formula:
PlayTennis ~ Outlook + Humidity + Wind

Fitted party:
[1] root
|   [2] Outlook in Sunny
|   |   [3] Humidity in High: No (n = 3, err = 0.0%)
|   |   [4] Humidity in Normal: Yes (n = 2, err = 0.0%)
|   [5] Outlook in Overcast: Yes (n = 4, err = 0.0%)
|   [6] Outlook in Rain
|   |   [7] Wind in Weak: Yes (n = 3, err = 0.0%)
|   |   [8] Wind in Strong: No (n = 2, err = 0.0%)

Number of inner nodes:    3
~
flowchart TD
  %% the values are nodes too
  O[Outlook] --> Sunny --> H[Humidity]
  O --> Overcast --> Yes
  O --> Rain --> W[Wind]
  H --> High --> No
  H --> Normal --> Yes
  W --> Weak --> Yes
  W --> Strong --> No
  style O fill:#f9f
~
digraph {
  rankdir=LR
  "Outlook" -> "Humidity" [label="Sunny"]; Outlook -> Yes [label=Overcast]
  Outlook -> Wind [color=red, label=" Rain"]
  Humidity -> No [label=High]; Humidity -> Yes [label=Normal]
  Wind -> Yes [label=Weak]; Wind -> No [label=Strong]
}
""")

HOUSES = texts("""
根节点：有房
· 是 —— 叶节点（是）
· 否 —— 内部节点（有工作）
    · 是 —— 叶节点（是）
    · 否 —— 叶节点（否）
~
（1）有房=是，叶结点，类标记为“是”
（2）有房=否
   ①有工作=是，类别为是
   ②有工作=否，类别为否
~
①有房=是⇒是；②有房=否∧有工作=是⇒是；③有房=否∧有工作=否⇒否
~
{'有房': {0: {'有工作': {0: 'no', 1: 'yes'}}, 1: 'yes'}}
~
最终得到的决策树是：
有房（信息增益=0.420）
├─ 有 → 是（6个样本，纯）
└─ 无 → 再看有工作
    ├─ 有 → 是
    └─ 无 → 否
该树在训练集上的准确率为100%。
~
1、有房=是：判为是
2、有房=否
  （1）有工作=是：判为是
  （2）有工作=否：判为否
~
若有房，则是；若没有房且有工作，则是；若没有房且无工作，则否。
~
当有房为是时，类别为是。
当有房为否且有工作为是时，类别为是。
当有房为否且有工作为否时，类别为否。
~
根节点为有房
- 是：叶子节点：是
- 否：按有工作划分
  - 是：叶子节点：是
  - 否：叶子节点：否
~
有房 ─┬─ 是 ── 是
      └─ 否 ── 有工作 ─┬─ 是 ── 是
                       └─ 否 ── 否
~
graph TD
A{有房？} -->|是| B[类别：是]
A -->|否| C{有工作？}
C -->|是| D[类别：是]
C -->|否| E[类别：否]
~
|--- 有房 <= 0.50
|   |--- 有工作 <= 0.50
|   |   |--- class: 0
|   |--- 有工作 >  0.50
|   |   |--- class: 1
|--- 有房 >  0.50
|   |--- class: 1
""")

CUTS = texts(
    r"""
Humidity <= 77.5(Yes, No)
~
digraph Tree {
0 [label=<Humidity &le; 77.5<br/>samples = 4<br/>value = [2, 2]<br/>class = No>, fillcolor="#fff"] ;
1 [label=<samples = 2<br/>value = [0, 2]<br/>class = Yes>] ;
2 [label=<samples = 2<br/>value = [2, 0]<br/>class = No>] ;
0 -> 1 ; 0 -> 2 ;
}
~
(Humidity (<= 77.5 Yes) (> 77.5 No))
~
digraph Tree {
node [shape=box, fontname="helvetica"] ;
0 [label="Humidity <= 77.5\nentropy = 1.0\nsamples = 4\nvalue = [2, 2]\nclass = No"] ;
1 [label="entropy = 0.0\nsamples = 2\nvalue = [0, 2]\nclass = Yes"] ;
0 -> 1 [labeldistance=2.5, labelangle=45, headlabel="True"] ;
2 [label="entropy = 0.0\nsamples = 2\nvalue = [2, 0]\nclass = No"] ;
0 -> 2 [headlabel="False"] ;
}
~
graph TD
A{"Humidity &le; 77.5?"} -->|Yes| B[Yes]
A -->|No| C[No]
~
Decision tree for classification
1  if Humidity<77.5 then node 2 elseif Humidity>=77.5 then node 3 else Yes
2  class = Yes
3  class = No
~
DecisionTreeClassificationModel: uid=dtc_1, depth=1, numNodes=3, numClasses=2, numFeatures=1
  If (feature 0 <= 77.5)
   Predict: 1.0
  Else (feature 0 > 77.5)
   Predict: 0.0
~
RandomTree
==========

Humidity < 77.5 : Yes (2/0)
Humidity >= 77.5 : No (2/0)

Size of the tree : 3
"""
)

PRICED = texts(r"""
Area(<= 1,450: 40,500, > 1,450: 82,000)
~
Area(<= 1 450: $40,500.00, > 1 450: $82,000.00)
~
IF 1,450 >= Area THEN Price = 40,500
IF Area > 1,450 THEN (80,000 + 84,000)/2 = 82,000
~
Area<1,450(40,500, 82,000)
~
1) root 5 2.1e+09 57100
  2) Area< 1450 3 58500000 40500 *
  3) Area>=1450 2  8000000 82000 *
~
digraph Tree {
0 [label="Area <= 1450.0\nsquared_error = 4.0\nsamples = 5\nvalue = 57100.0"] ;
1 [label="squared_error = 2.0\nsamples = 3\nvalue = 40500.0"] ;
0 -> 1 ;
2 [label="squared_error = 1.0\nsamples = 2\nvalue = 82000.0"] ;
0 -> 2 ;
}
""")

PIECEWISE = texts(r"""
f(x) = 4.72 if x <= 3; 5.57 if 3 < x <= 5.5; 8 otherwise
~
y = {4.72, Dose ≤ 3; 5.57, 3 < Dose ≤ 5.5; 8, Dose > 5.5}
~
4.72 for x <= 3, 5.57 for x <= 5.5, 8 for x > 5.5
~
       ⎧ 4.72,  x ≤ 3
f(x) = ⎨ 5.57,  3 < x ≤ 5.5
       ⎩ 8,     其他
~
$$f(x) = \begin{cases} 4.72 & x \le 3 \\ 5.57 & \text{if } 3 < x \leq 5.5 \\
8 & x > 5.5 \end{cases}$$
~
T(x) = 4.72 (x ≤ 3)
T(x) = 5.57 (3 < x ≤ 5.5)
T(x) = 8 (x > 5.5)
""")

KNOWN = [
    *((text, TENNIS, WIND) for text in STUMPS),
    *((text, TENNIS, BOOK) for text in BOOKS),
    *((text, LOANS, HOUSE) for text in HOUSES),
    *((text, GOLF, CUT) for text in CUTS),
    *((text, PRICES, PRICE) for text in PRICED),
]


@pytest.mark.parametrize(("text", "table", "tree"), KNOWN, ids=range(len(KNOWN)))
def test_a_known_tree(text, table, tree):
    assert read(text, table) == tree


@pytest.mark.parametrize("text", PIECEWISE)
def test_a_piecewise_function(text):
    result = read_tree(text, STEPS)
    tree = {"Dose": {"<= 3.0": 4.72, "> 3.0": {"Dose": {"<= 5.5": 5.57, "> 5.5": 8}}}}
    assert tree in [shape(each) for each in (result.tree, *result.others)]


def test_the_first_branch_is_yes():
    assert read("A(B(F, T), F)", BOOLEAN) == {"A": {"T": {"B": {"T": "F", "F": "T"}}, "F": "F"}}
    plane = table_of({"X1": ["-1", "2"], "X2": ["-1", "2"], "y": ["3"]}, ("X1", "X2", "y"))
    inner = {"X1": {"<= 0.0": 3, "> 0.0": {"X2": {"<= 0.0": 10, "> 0.0": 0}}}}
    tree = {"X1": {"<= 1.0": {"X2": {"<= 1.0": inner, "> 1.0": 15}}, "> 1.0": 5}}
    for text in ("X1<1(X2<1(X1<0(3, X2<0(10, 0)), 15), 5)", "X1<1(X2<1(X1<0(3,X2<0(10,0)),15),5)"):
        assert read(text, plane) == tree
    assert not read_tree("A(B(F, T), F)", BOOLEAN).is_assumed


@pytest.mark.parametrize(
    "text",
    [
        "A(0, C(1, 0, 1))",
        "A(0: 0, 1: C(0: 1, 1: 0, 2: 1))",
        "A(0: False, 1: C(0: True, 1: no, 2: yes))",
        "A = 0: 0\nA = 1\n  1. C = 0: 1\n  2. C = 1: 0\n  3. C = 2: 1",
        "A <= 0.5: 0\nA > 0.5: C(0: 1, 1: 0, 2: 1)",
    ],
)
def test_values_that_are_digits(text):
    assert read(text, DIGITS) == {"A": {"0": "0", "1": {"C": {"0": "1", "1": "0", "2": "1"}}}}


def test_signs_in_order():
    assert read("x1(+, -)", VOCABULARIES["signs"]) == {"x1": {"+": "+", "-": "-"}}


def test_a_decimal_comma_and_thousands_in_one_tree():
    table = table_of({"x": ["1", "7"], "y": ["36000", "84000"]}, ("x", "y"))
    tree = {"x": {"<= 5.625": 40500, "> 5.625": 82000}}
    assert read("x(<= 5,625: 40,500, > 5,625: 82,000)", table) == tree
    assert read("x(<= 4,500: 1,250, > 4,500: 6)", NUMERIC["regression"])["x"]["<= 4.5"] == 1.25


@pytest.mark.parametrize(
    ("leaves", "target", "classes"),
    [
        (("好瓜", "坏瓜"), "好瓜", ("是", "否")),
        (("是好瓜", "不是好瓜"), "好瓜", ("是", "否")),
        (("打球", "不打球"), "是否打球", ("是", "否")),
        (("yes", "no"), "y", ("+", "-")),
        (("Yes", "No"), "Class", ("P", "N")),
        (("light", "no"), "coat", ("light", "none", "heavy")),
    ],
)
def test_classes_in_other_words(leaves, target, classes):
    table = table_of({"Wind": ["Weak", "Strong"], "wet": ["yes", "no"], target: classes})
    result = read_tree("Wind(Weak: {}, Strong: {})".format(*leaves), table)
    assert shape(result.tree) == {"Wind": {"Weak": classes[0], "Strong": classes[1]}}
    assert not result.is_assumed


@pytest.mark.parametrize(
    ("leaf", "classes"),
    [("no", ("soft", "hard", "no lenses")), ("TRUE", ("Bus", "Car")), ("low", ("low risk", "bad"))],
)
def test_a_value_that_may_mean_a_class_is_not_marked_wrong(leaf, classes):
    table = with_classes(*classes, other=["no", "TRUE", "low"])
    assert read_tree(f"Wind(Weak: {leaf})", table).hint == "reading.tree.class"


def test_an_assumed_reading_costs_no_marks():
    right, other = "Outlook(Humidity(No, Yes), Yes, Wind(Yes, No))", "Wind(No, Yes)"
    statuses = [mark({"1k": text})["1k"].status for text in (right, other)]
    assert statuses == ["correct", "review"]


UNCLEAR = texts(f"""
{ONE_LINE}
but swap the leaves
~
{ONE_LINE}
The tree is the other way round when it rains.
~
This tree is wrong:
{ONE_LINE}
~
{ONE_LINE}
Final tree:
Humidity(High: No, Normal: Yes)
~
Wind
    Weak: Yes
    Strong:
Leaf: No
Leaves: Yes
~
Wind(Weak: Yes (not pure, or No), Strong: No)
~
Wind(Weak: Yes (probably), Strong: No)
~
Wind(Weak: 1, Strong: 2)
~
1
~
Outlook(Yes, No)
~
If Outlook = Sunny and Rain then No
~
graph TD
Wind -->|Weak| Yes
Humidity -->|High| No
~
graph TD
A[Wind] -->|Weak| B[Yes]
A -->|Strong| B[No]
~
digraph {{ Wind -> Wind [label=Weak]; Wind -> No [label=Strong] }}
~
|--- Outlook <= 0.50
|   |--- class: Yes
|--- Outlook >  0.50
|   |--- class: No
~
1) root 14 5 Yes (0.4 0.6)
  2) Wind=Weak 8 2 Yes (0.2 0.8) *
  3) and so on
""")


@pytest.mark.parametrize("text", UNCLEAR)
def test_what_may_mean_another_tree_goes_to_review(text):
    assert isinstance(read_tree(text, TENNIS, Rules()), Unreadable)
