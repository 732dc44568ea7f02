// Making a formula: by choosing from the list of quantities, or by typing with completion.

import { button, element } from "../server.js";
import { page, root, say } from "./writing-page.js";

const WORD = /[\p{L}\p{N}_]*$/u;
const NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;
const RESERVED = /^(and|or|not|in|is|if|else|for|as|class|from|with|pass|return|None|True|False)$/;
const COMPARISONS = [[">", ">"], [">=", "≥"], ["<", "<"], ["<=", "≤"], ["==", "="], ["!=", "≠"]];
const byName = new Map(page.quantities.map((quantity) => [quantity.name, quantity]));
const measures = page.quantities.filter((quantity) => quantity.is_measure);

/** What the outermost function of a formula gives. */
export function meaningOf(formula) {
  return byName.get(formula.match(/^\s*(\w+)\(/)?.[1])?.meaning ?? "";
}

/** The names that the form has made so far, each written as a formula needs it. */
function namesIn(form) {
  const named = (items) => (items ?? []).filter((item) => item.name).map((item) => item.name);
  const tables = [...(form.tables ?? []), ...page.shared];
  const own = [...named(form.draw), ...named(form.let)];
  const taken = [...named(tables), ...own, "a", "c", "v"];
  const written = (word) => (NAME.test(word) && !RESERVED.test(word) && !taken.includes(word) ? word : JSON.stringify(word));
  const found = { tables: named(tables), own, columns: [], attributes: [], values: [], classes: [] };
  for (const table of tables) {
    const columns = (table.columns ?? []).filter((column) => column.name);
    const target = table.target || columns.at(-1)?.name;
    for (const [place, column] of columns.entries()) {
      const cells = Array.isArray(table.rows) ? table.rows.map((row) => row[place] ?? "") : (column.values ?? "").split(/[,，、]/);
      const values = cells.map((cell) => cell.trim()).filter((cell) => cell && !cell.includes("..")).map(written);
      found.columns.push(written(column.name));
      if (column.name === target) found.classes.push(...values);
      else found.attributes.push(written(column.name)), found.values.push(...values);
    }
  }
  return Object.fromEntries(Object.entries(found).map(([sort, names]) => [sort, [...new Set(names)]]));
}

/** For CodeMirror's show-hint. A function is also found by the words of its meaning. */
export function completions(editor, form) {
  const cursor = editor.getCursor();
  const typed = editor.getLine(cursor.line).slice(0, cursor.ch).match(WORD)[0];
  const sought = typed.toLowerCase();
  const names = namesIn(form);
  const entry = (text, shown, meaning) => ({
    text, shown, meaning,
    render: (line) => line.append(element("b", {}, shown), " ", meaning),
  });
  const all = [
    ...["tables", "own", "columns", "values", "classes"].flatMap((sort) => names[sort].map((name) => entry(name, name, say(`name.${sort}`)))),
    ...page.quantities.map((quantity) => entry(`${quantity.name}(`, quantity.signature, quantity.meaning)),
  ];
  const begun = all.filter((one) => one.shown.replace(/^"/, "").toLowerCase().startsWith(sought));
  const isTelling = sought.length > 3 || /[^\w]/.test(sought);
  const meant = isTelling ? all.filter((one) => one.text.endsWith("(") && one.meaning.toLowerCase().includes(sought)) : [];
  const isWhole = all.some((one) => one.text === typed) || RESERVED.test(typed) || /^([a-z]|\d+)$/.test(typed);
  return { list: isWhole ? [] : [...new Set([...begun, ...meant])], from: { line: cursor.line, ch: cursor.ch - typed.length }, to: cursor };
}

/** The choices for one argument: what to write, what it is called, and the loop that it needs. */
function choicesFor({ sort }, names, mayLoop) {
  const plain = (list) => list.map((name) => [name, name.replace(/^"|"$/g, "")]);
  const table = names.tables[0] ?? "D";
  const each = (name, list) => (mayLoop ? [[name, say(`each.${sort}`), list]] : []);
  const grown = [`grow(${table}, gain)`, say("grown_tree")];
  const lists = {
    rows: () => plain([...names.tables, ...names.own]),
    column: () => [...each("a", "attributes"), ...plain([...names.attributes, ...names.own]), [`best(${table}, gain)`, say("best_attribute")]],
    class: () => [...each("c", "classes"), ...plain([...names.classes, ...names.own])],
    value: () => plain([...names.values, ...names.own]),
    measure: () => measures.map((quantity) => [quantity.name, `${quantity.name}: ${quantity.meaning}`]),
    tree: () => [...plain(names.own), grown],
    model: () => [...plain([...names.own, ...names.attributes]), grown],
    example: () => plain(names.own),
  };
  return lists[sort]?.() ?? [];
}

/** A formula, or undefined. `purpose` is "ask", "condition", "value" or "text". */
export function chooseQuantity(form, purpose) {
  const names = namesIn(form);
  const search = element("input", { type: "search", "aria-label": say("search"), placeholder: say("search"), oninput: () => list() });
  const found = element("div", { class: "found" });
  const detail = element("form", { class: "detail", method: "dialog" }, element("p", { class: "faint" }, say("choose_first")));
  const heading = element("div", { class: "topline" }, element("h2", { class: "grows" }, say("choose")), button(say("close"), () => dialog.close(), { class: "quiet" }));
  const dialog = element("dialog", { class: "quantities", "aria-label": say("choose") }, heading, element("div", { class: "halves" }, element("div", {}, search, found), detail));
  let formula;

  function list() {
    const sought = search.value.trim().toLowerCase();
    const bare = [...(purpose === "text" ? names.tables : []), ...names.own].map((name) => (
      { signature: name, meaning: say(names.own.includes(name) ? "name.own" : "name.tables") }
    ));
    if (purpose === "text" && form.tables?.some((table) => table.scenario)) bare.unshift({ signature: "story", meaning: say("name.story") });
    const fitting = [...bare, ...(page.sort === "problem" ? page.quantities : [])].filter((one) => `${one.signature} ${one.meaning}`.toLowerCase().includes(sought));
    found.replaceChildren(...fitting.map((one) => {
      const line = button([element("span", {}, one.meaning), element("code", {}, one.name ?? one.signature)], () => {
        found.querySelector("[aria-current]")?.removeAttribute("aria-current");
        line.setAttribute("aria-current", "true");
        show(one);
      });
      return line;
    }));
    if (!fitting.length) found.append(element("p", { class: "faint" }, say("nothing_found")));
  }

  function show(quantity) {
    const labelled = (name, control) => element("label", { class: "field" }, name, control);
    const takes = (quantity.parameters ?? []).map((parameter) => {
      const isLooped = quantity.parameters.filter(({ sort }) => sort === parameter.sort).length === 1;
      const choices = choicesFor(parameter, names, isLooped && parameter.is_needed && (purpose === "ask" || purpose === "condition"));
      if (choices.length && !parameter.is_needed) choices.unshift(["", "—"]);
      const control = choices.length
        ? element("select", {}, choices.map(([, name]) => element("option", {}, name)))
        : element("input", { required: parameter.is_needed, autocomplete: "off" });
      return { parameter, control, chosen: () => choices[control.selectedIndex] ?? [control.value.trim()] };
    });
    const sign = element("select", {}, [...COMPARISONS, ["", say("holds")]].map(([value, name]) => element("option", { value }, name)));
    const bound = element("input", { value: "0", autocomplete: "off" });
    const outcome = element("code");
    const compose = () => {
      const given = takes.filter((take) => take.chosen()[0]);
      const rows = takes.find((take) => take.parameter.sort === "rows")?.chosen()[0] ?? names.tables[0];
      const loops = given.map((take) => take.chosen()).filter((choice) => choice[2]).map(([name, , over]) => ` for ${name} in ${over}(${rows})`).join("");
      const written = given.map((take, place) => (take.parameter.is_needed || (!quantity.takes_names && takes[place] === take) ? "" : `${take.parameter.name}=`) + take.chosen()[0]);
      let text = quantity.name ? `${quantity.name}(${written.join(", ")})` : quantity.signature;
      if (purpose === "condition" && sign.value) text += ` ${sign.value} ${bound.value.trim()}`;
      outcome.textContent = purpose === "condition" && loops ? `all(${text}${loops})` : text + loops;
    };
    detail.replaceChildren(
      element("h3", {}, quantity.meaning),
      ...takes.map((take) => labelled(take.parameter.label, take.control)),
      ...(purpose === "condition" ? [element("div", { class: "line" }, labelled(say("must_be"), sign), labelled(say("compared_with"), bound))] : []),
      element("p", {}, outcome),
      element("button", { class: "primary" }, say("use_it")),
    );
    detail.oninput = compose;
    detail.onsubmit = () => void (formula = outcome.textContent);
    compose();
    detail.querySelector("select, input, button").focus();
  }

  list();
  root.append(dialog);
  dialog.showModal();
  search.focus();
  return new Promise((resolve) => dialog.addEventListener("close", () => (dialog.remove(), resolve(formula))));
}
