// A tree under construction. It has the shape of exgen's JSON, and a node not yet chosen is null.
// A node's place is the list of the branch numbers that lead to it.

export function nodeAt(tree, place) {
  return place.reduce((node, branch) => node.branches[branch].node, tree);
}

/** A new tree, so that the old one can serve for undo. */
export function withNode(tree, place, node) {
  if (!place.length) return node;
  const [first, ...rest] = place;
  const branches = tree.branches.map((branch, number) =>
    number === first ? { ...branch, node: withNode(branch.node, rest, node) } : branch,
  );
  return { ...tree, branches };
}

/** Every place, parents first. */
export function places(tree, place = []) {
  const below = (tree?.branches ?? []).flatMap((branch, n) => places(branch.node, [...place, n]));
  return [place, ...below];
}

/** The tests on the way to a place: {attribute, values} or {attribute, op, threshold}. */
export function testsTo(tree, place) {
  return place.map((branch, depth) => testOf(nodeAt(tree, place.slice(0, depth)), branch));
}

export function splitOn(attribute, groups) {
  return { attribute, branches: groups.map((values) => ({ values, node: null })) };
}

export function cutAt(attribute, threshold) {
  return { attribute, threshold, branches: ["<=", ">"].map((op) => ({ op, node: null })) };
}

/** The values of a column that can still arrive after these tests. */
export function valuesLeft(column, tests) {
  const own = tests.filter((test) => test.attribute === column.name && test.values);
  return column.values.filter((value) => own.every((test) => test.values.includes(value)));
}

/** A tree that was read from text, with an open node for each branch that the text left out. */
export function reopened(node, columns, tests = []) {
  const tested = columns.slice(0, -1).find(({ name }) => name === node?.label);
  if (tested && !columns.at(-1).values?.includes(node.label)) {
    // A split none of whose branches was finished is read as a leaf that bears its name.
    node = tested.values ? { attribute: tested.name, branches: [] } : null;
  }
  if (!node?.branches) return node;
  let branches = node.branches;
  if ("threshold" in node) {
    branches = ["<=", ">"].map((op) => branches.find((b) => b.op === op) ?? { op, node: null });
  } else {
    const column = columns.find(({ name }) => name === node.attribute);
    const left = column.values ? valuesLeft(column, tests) : [];
    const lacking = left.filter((value) => !branches.some(({ values }) => values.includes(value)));
    branches = [...branches, ...lacking.map((value) => ({ values: [value], node: null }))];
    const rank = ({ values }) => left.indexOf(values[0]);
    if (lacking.length) branches.sort((a, b) => rank(a) - rank(b));
  }
  const whole = { ...node, branches };
  const below = (branch, n) => reopened(branch.node, columns, [...tests, testOf(whole, n)]);
  return { ...whole, branches: branches.map((branch, n) => ({ ...branch, node: below(branch, n) })) };
}

export function caption({ op, threshold, values }) {
  if (op) return `${op === "<=" ? "≤" : ">"} ${threshold}`;
  return values.length === 1 ? values[0] : `{${values.join(", ")}}`;
}

export function condition(test) {
  const sign = test.op ? "" : test.values.length === 1 ? "= " : "∈ ";
  return `${test.attribute} ${sign}${caption(test)}`;
}

/** One branch a line: a form that the grader reads, and that a student can go on typing. */
export function asText(tree) {
  if (!tree?.branches) return tree ? String(tree.label) : "";
  const lines = places(tree).slice(1).map((place) => {
    const node = nodeAt(tree, place);
    const ending = node?.branches ? "" : node ? `: ${node.label}` : ":";
    return "|   ".repeat(place.length - 1) + condition(testsTo(tree, place).at(-1)) + ending;
  });
  return lines.join("\n");
}

/**
 * The inverse of `asText` for a tree with open nodes, which the grader's reader would leave out.
 * Null for any other text.
 */
export function unfinishedTree(text, columns) {
  if (!/:$/m.test(text)) return null;
  const parents = [];
  for (const line of text.split("\n")) {
    const [, indent, rest] = line.match(/^((?:\| {3})*)(.*)/);
    const depth = indent.length / 4;
    const found = branchOf(rest, columns);
    if (!found || depth > parents.length) return null;
    if (depth === parents.length) {
      parents.push({ ...found.split, branches: [] });
      if (depth) parents[depth - 1].branches.at(-1).node = parents[depth];
    }
    parents.length = depth + 1;
    parents[depth].branches.push(found.branch);
  }
  return asText(parents[0]) === text ? parents[0] : null;
}

/** Names may hold any sign, so the line is matched against them rather than cut up. */
function branchOf(line, columns) {
  const classes = columns.at(-1).values;
  const label = classes
    ? classes.find((name) => line.endsWith(`: ${name}`))
    : line.match(/: (-?\d+(\.\d+)?)$/)?.[1];
  const node = label ? { label } : null;
  const written = label ? line.slice(0, -label.length - 2) : line.replace(/:$/, "");
  for (const { name: attribute, values: known } of columns.slice(0, -1)) {
    if (!written.startsWith(`${attribute} `)) continue;
    const test = written.slice(attribute.length + 1);
    const [, sign, threshold] = test.match(/^([≤>]) (-?\d+(\.\d+)?)$/) ?? [];
    if (sign && !known) {
      return { split: { attribute, threshold }, branch: { op: sign === ">" ? ">" : "<=", node } };
    }
    const values = test.startsWith("∈") ? test.slice(3, -1).split(", ") : [test.slice(2)];
    if (values.every((value) => known?.includes(value))) {
      return { split: { attribute }, branch: { values, node } };
    }
  }
  return null;
}

function testOf(node, branch) {
  const { op, values } = node.branches[branch];
  const attribute = node.attribute;
  return op ? { attribute, op, threshold: node.threshold } : { attribute, values };
}
