// Which fields a question has, and how they are laid out.

import { button, element } from "../server.js";
import { Group } from "./writing-fields.js";
import { page, say } from "./writing-page.js";
import { chooseQuantity } from "./writing-quantities.js";

const line = (...fields) => element("div", { class: "line" }, fields);
const note = (key) => element("p", { class: "faint help" }, say(key));
const card = (title, ...children) => element("section", { class: "card" }, element("h2", {}, say(title)), ...children);
const item = (group, ...children) => group.slot([], { class: "item" }, ...children);

export function formOf(sheet) {
  const whole = new Group(sheet, sheet.form);
  const both = element("input", { type: "checkbox", id: "both", checked: sheet.isBilingual, onchange: () => sheet.setBilingual(both.checked) });
  const languages = element("label", { class: "tick" }, both, say("both"));
  return (page.sort === "problem" ? problem : concept)(whole, languages);
}

function problem(whole, languages) {
  const { values } = whole;
  const freshTable = () => {
    const name = [..."DVEFGHIJ"].find((letter) => ![...values.tables, ...page.shared].some((table) => table.name === letter));
    return { name, rows: "10", columns: [{}, {}, {}] };
  };
  return [
    card("wording", whole.words("title", "title"), whole.words("text", "opening", { rich: true, rows: 2, help: "text_help" }), languages),
    card("tables", page.shared.length > 0 && element("p", { class: "faint help" }, say("shared", { names: page.shared.map((t) => t.name).join(", ") })),
      whole.many("tables", "table", table, freshTable)),
    card("parts", whole.many("parts", "part", part)),
    varying(whole),
    element("section", { class: "card" }, whole.seldom(["points", "minutes", "tolerance", "explanation"], () => [
      line(whole.number("points", "all_points"), whole.number("minutes", "minutes"), whole.number("tolerance", "tolerance"), whole.choice("topic", "topic", [["", "—"], ...page.topics])),
      whole.words("explanation", "explanation", { rich: true }),
    ], "whole")),
  ];
}

function varying(whole) {
  const chosen = (purpose) => async () => {
    const formula = await chooseQuantity(whole.sheet.form, purpose);
    return formula && { is: formula };
  };
  const ways = page.sort === "problem" ? [chosen("condition"), ["add.typed_condition", () => ({})]] : [];
  const name = (group) => group.line("name", "name", { size: "small" });
  return card("varying", note("varying_help"),
    whole.many("draw", "draw", (one, _, tools) => item(one, line(name(one), one.line("from", "drawn_from", { example: "draw_example" }), tools), page.sort === "problem" && one.seldom([], () => []))),
    whole.many("let", "let", (one, _, tools) => item(one, line(name(one), one.formula("is", "stands_for", "value"), tools))),
    whole.many("where", "condition", (one, _, tools) => item(one, line(one.formula("is", "item.condition", "condition"), tools)), ...ways));
}

function sourceOf(table) {
  return table.scenario ? "scenario" : table.file ? "file" : Array.isArray(table.rows) ? "given" : "drawn";
}

function table(one, _, tools) {
  const { values, sheet } = one;
  const source = sourceOf(values);
  const replace = (fields, said) => {
    const before = { ...values };
    const become = (next) => (Object.keys(values).forEach((key) => delete values[key]), Object.assign(values, next));
    become({ name: before.name, was: before.was, hidden: before.hidden, ...fields });
    sheet.rearranged(one.at("source"));
    sheet.offerUndo(say(said, { what: `${say("item.table")} ${before.name}` }), () => become(before));
  };
  const starts = { drawn: { rows: "10", columns: [{}, {}, {}] }, scenario: { scenario: "any" }, given: { rows: [], columns: [] } };
  const sources = [...new Set([...Object.keys(starts), source])];
  const select = element("select", { onchange: () => replace(starts[select.value], "replaced") },
    sources.map((value) => element("option", { value, selected: value === source }, say(`source.${value}`))));
  const head = line(one.line("name", "name", { size: "small" }), one.field("source", "source", select), source === "drawn" && one.line("rows", "rows", { size: "small" }), tools);
  const columns = () => one.many("columns", "column", column);
  const body = {
    drawn: () => [columns(), note("columns_help")],
    scenario: () => [line(one.choice("scenario", "scenario", [["any", say("any_scenario")], ...page.scenarios]), one.choice("difficulty", "level", [["", "—"], ...page.levels]))],
    file: () => [line(one.line("file", "file"), one.line("sample", "sample"))],
    given: () => [values.rows.length > 0 && cells(one), values.rows.length > 0 && one.line("sample", "sample", { example: "sample_example" }), paste(one, replace)],
  }[source]();
  const roles = () => [["target", "counts", "aside"], ["numeric", "nominal"]].map((keys) => line(...keys.map((key) => one.line(key, key))));
  return item(one, head, ...body, one.seldom(["target", "counts", "aside", "numeric", "nominal", "hidden"], () => [...(source === "scenario" ? [] : roles()), one.tick("hidden", "hidden")]));
}

function column(one, _, tools) {
  const fields = line(one.line("name", "item.column", { size: "medium" }), one.line("values", "values", { example: "values_example" }), tools);
  return item(one, fields, one.seldom(["is", "missing", "distinct", "sorted"], () => [
    line(one.formula("is", "worked_out"), one.number("missing", "missing")),
    line(one.tick("distinct", "distinct"), one.tick("sorted", "sorted")),
  ]));
}

function cells(one) {
  const { values: { rows, columns }, sheet } = one;
  const listed = columns.filter((column) => !column.is && column.values !== "id");
  const cell = (holder, key, name) => element("input", {
    value: holder[key] ?? "", "aria-label": name, autocomplete: "off", size: 6,
    oninput: (event) => ((holder[key] = event.target.value), sheet.changed()),
  });
  const remove = (list, place, what, undo) => button("✕", () => {
    const [gone] = list.splice(place, 1);
    const restore = undo?.();
    sheet.rearranged(one.at("rows"));
    sheet.offerUndo(say("removed", { what }), () => (list.splice(place, 0, gone), restore?.()));
  }, { class: "quiet", "aria-label": say("remove", { what }) });
  const withoutColumn = (at) => () => {
    const gone = new Map(rows.map((row) => [row, row.splice(at, 1)]));
    return () => rows.forEach((row) => row.splice(at, 0, ...(gone.get(row) ?? [""])));
  };
  const heads = listed.map((column, at) => element("th", {}, element("span", {},
    cell(column, "name", `${say("item.column")} ${at + 1}`),
    remove(columns, columns.indexOf(column), `${say("item.column")} ${column.name}`, withoutColumn(at)))));
  const lines = rows.map((row, place) => element("tr", {},
    listed.map((column, at) => element("td", {}, cell(row, at, `${column.name} ${place + 1}`))),
    element("td", {}, remove(rows, place, say("row", { number: place + 1 })))));
  const add = button(`+ ${say("add.row")}`, () => (rows.push(listed.map(() => "")), sheet.rearranged(one.at("rows"), "tbody tr:last-child input")), { class: "quiet" });
  const grid = element("table", {}, element("thead", {}, element("tr", {}, heads, element("td"))), element("tbody", {}, lines));
  return one.slot(["rows"], {}, element("div", { class: "cells" }, grid), element("div", { class: "adding" }, add));
}

function paste(one, replace) {
  const area = element("textarea", { rows: one.values.rows.length ? 1 : 4, wrap: "off", placeholder: say("paste_example") });
  const take = async (fields) => {
    const reply = await one.send("table", fields);
    replace(reply.fields, "replaced");
    one.sheet.remark(one.at("source"), reply.notes);
  };
  const read = () => one.trying("paste", () => take({ text: area.value }));
  area.addEventListener("input", (event) => event.inputType === "insertFromPaste" && read());
  const upload = one.upload("paste", say("upload"), ".csv,.tsv,.txt,.xlsx,.xls,.ods,.arff", (file) => take({ file }));
  return one.slot(["paste"], {}, element("label", { class: "field" }, say("paste"), area), element("div", { class: "adding" }, button(say("read_table"), read, { class: "quiet" }), upload));
}

function part(one, place, tools) {
  const { values, sheet } = one;
  const chosen = async () => {
    const formula = await chooseQuantity(sheet.form, "ask");
    return formula && { is: formula };
  };
  const isWritten = values.rubric?.length > 0 || Object.values(values.answer ?? {}).some(Boolean);
  const write = button(`+ ${say("add.written")}`, () => ((values.rubric = [{}]), sheet.rearranged(one.at("answer"))), { class: "quiet" });
  const asks = one.many("ask", "ask", ask, chosen, ["add.typed", () => ({})]);
  if (!isWritten) asks.querySelector(":scope > .adding").append(write);
  return item(one,
    element("div", { class: "line head" }, element("h3", { class: "grows" }, `${say("item.part")} ${place + 1}`), tools),
    line(one.words("text", "part_text", { rich: true }), one.number("points", "points")),
    asks,
    isWritten && [one.words("answer", "model_answer", { rich: true, rows: 2 }), one.many("rubric", "rubric", rubricItem)],
    one.seldom(["explanation", "when", "lines"], () => [
      one.words("explanation", "explanation", { rich: true }),
      line(one.formula("when", "when"), one.formula("lines", "lines")),
    ]));
}

function ask(one, _, tools) {
  return item(one, line(one.formula("is", "item.ask", "ask"), tools), one.seldom(["label", "tolerance", "weight"], () => [
    line(one.words("label", "label"), one.number("tolerance", "tolerance"), one.number("weight", "weight")),
  ]));
}

function rubricItem(one, _, tools) {
  return item(one, line(one.words("text", "item.rubric"), page.sort === "problem" && one.number("points", "points"), tools), Boolean(one.values.more) && one.seldom([], () => []));
}

function concept(whole, languages) {
  const { values, sheet } = whole;
  const retyped = () => {
    // A truth and a model answer share one key.
    if ((typeof values.answer === "boolean") !== (values.type === "true-false")) [values.answer, values.otherAnswer] = [values.otherAnswer, values.answer];
    sheet.rearranged("type");
  };
  const options = () => {
    if (!values.options?.length) values.options = [{}, {}, {}, {}];
    return [whole.many("options", "option", option)];
  };
  const truth = (value, name) => element("label", { class: "tick" },
    element("input", { type: "radio", name: "truth", checked: values.answer === value, onchange: () => whole.set("answer", value) }), say(name));
  const answer = {
    single: options,
    multiple: options,
    "true-false": () => [whole.slot(["answer"], {}, line(truth(true, "true"), truth(false, "false")))],
    "fill-in": () => [whole.words("accept", "accept", { rows: 3 }), whole.formula("value", "or_value")],
    short: () => [whole.words("answer", "model_answer", { rich: true, rows: 3 }), whole.many("rubric", "rubric", rubricItem)],
  }[values.type?.toLowerCase()];
  return [
    card("wording",
      line(whole.choice("type", "type", page.types, retyped), whole.choice("topic", "topic", page.topics), whole.choice("difficulty", "level", page.levels), whole.number("points", "points")),
      whole.words("text", "question", { rich: true, rows: 2, help: "text_help" }), languages),
    card("answer", ...(answer?.() ?? []), whole.words("explanation", "explanation", { rich: true })),
    varying(whole),
    element("section", { class: "card" }, whole.seldom([], () => [], "whole")),
  ];
}

function option(one, _, tools) {
  const isNumber = Boolean(one.values.value);
  const value = () => one.formula("value", "option_value");
  return item(one,
    line(isNumber ? value() : one.words("text", "item.option"), one.tick("right", "right"), tools),
    one.words("why", "why"),
    one.seldom([], () => [isNumber ? one.words("text", "item.option") : value()]));
}
