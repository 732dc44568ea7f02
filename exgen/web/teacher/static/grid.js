// The grid. What is typed waits in the tab's storage until the server has it.

import { stored, store, TAB } from "../drafts.js";
import { ask, element, filled, isFound, post } from "../server.js";
import { TabulatorFull as Tabulator } from "../vendor/tabulator-tables-6.7.1/tabulator_esm.min.js";

const [root, said, trouble, asRead, find, cursor] = [
  "grid", "said", "trouble", "as-read", "find", "cursor",
].map((id) => document.getElementById(id));
const [columns, words, verdicts] = ["columns", "words", "verdicts"].map((name) => JSON.parse(root.dataset[name]));
const labels = document.getElementById("labels").content;
const STORE = root.dataset.rows;
const RETRY = 3000;
const LONGEST = 20000;

/** By row, what the server last said of it. */
const known = new Map();
/** By cell, what it has yet to hear: { key, heading, text, was }. */
const unsaved = new Map(stored(STORE, TAB) ?? []);
const history = [];
let isSaving = false;
/** What a cell starts with when it is typed over, and not opened to be corrected. */
let opening = null;

const idOf = (key, heading) => JSON.stringify([key, heading]);
const cellOf = (key, heading) => known.get(key).cells[heading] ?? {};
const textOf = (key, heading) => (unsaved.get(idOf(key, heading)) ?? cellOf(key, heading)).text ?? "";
const placeOf = (cell) => [cell.getRow().getData().key, cell.getField()];
const activeCell = () => table.getRanges()[0]?.getStructuredCells()[0]?.[0];
const chosenCells = () => table.getRanges()[0]?.getStructuredCells() ?? [];

const dataOf = (key) => ({ key, ...Object.fromEntries(columns.map(({ heading }) => [heading, textOf(key, heading)])) });

function paint(cell) {
  const [key, heading] = placeOf(cell);
  const { verdict, shut } = unsaved.has(idOf(key, heading)) ? {} : cellOf(key, heading);
  const node = cell.getElement();
  node.classList.toggle("shut", Boolean(shut));
  if (verdict) node.dataset.verdict = verdict;
  else delete node.dataset.verdict;
}

function rowHead(key) {
  const { who, score, state } = known.get(key);
  return element("div", { class: "row-head" }, element("bdi", {}, who), element("span", { "data-state": state }, score));
}

/** In place, so that a cell which is being typed into is left alone. */
function redraw(keys) {
  for (const key of keys) {
    const row = rowsByKey.get(key);
    if (!row) continue;
    const data = dataOf(key);
    if (!row.getElement().hasChildNodes()) {
      Object.assign(row.getData(), data);
      continue;
    }
    const [head, ...cells] = row.getCells();
    head.getElement().replaceChildren(rowHead(key));
    const typing = cells.find((cell) => cell.getElement().classList.contains("tabulator-editing"));
    if (typing) delete data[typing.getField()];
    row.update(data);
    cells.forEach(paint);
  }
  explain();
}

function explain() {
  const cell = activeCell();
  if (!cell) return asRead.replaceChildren();
  const [key, heading] = placeOf(cell);
  const row = known.get(key);
  const column = columns.find((one) => one.heading === heading);
  const { verdict, read, points, why, shut } = unsaved.has(idOf(key, heading)) ? {} : cellOf(key, heading);
  const label = [...labels.children].find((one) => one.dataset.box === column?.box);
  asRead.replaceChildren(
    element("p", {},
      element(row.handle ? "a" : "span", { href: row.handle && root.dataset.student + row.handle }, row.who),
      row.paper && element("span", { class: "faint" }, filled(words.paper, row)),
      column && element("span", {}, element("b", {}, column.title), " ", label?.cloneNode(true)),
      read && element("span", {}, filled(words.read_as, { read })),
      verdict && element("b", { "data-verdict": verdict }, `${verdicts[verdict]} ${points ?? ""}`),
      shut && element("span", { class: "faint" }, words.shut)),
    element("p", { class: row.note ? "down" : "faint" }, row.note || why),
  );
}

/** `changes` are [key, heading, text]. */
function type(changes, isUndo = false) {
  const made = changes.filter(([key, heading, text]) =>
    columns.some((one) => one.heading === heading) && !cellOf(key, heading).shut && text !== textOf(key, heading));
  if (changes.some(([key, heading]) => cellOf(key, heading).shut)) trouble.textContent = words.shut;
  else trouble.textContent = "";
  if (!made.length) return;
  if (!isUndo) history.push(made.map(([key, heading]) => [key, heading, textOf(key, heading)]));
  for (const [key, heading, text] of made) {
    const id = idOf(key, heading);
    unsaved.set(id, { key, heading, text, was: unsaved.get(id)?.was ?? textOf(key, heading) });
  }
  redraw(new Set(made.map(([key]) => key)));
  save();
}

async function save() {
  store(STORE, [...unsaved], TAB);
  root.dataset.unsaved = unsaved.size;
  said.textContent = unsaved.size ? words.saving : words.saved;
  if (isSaving || !unsaved.size) return;
  isSaving = true;
  const sent = new Map(unsaved);
  try {
    const { rows, stale } = await post(root.dataset.rows, { edits: [...sent.values()] });
    const refused = new Set(stale.map(({ key, heading }) => idOf(key, heading)));
    for (const [id, edit] of sent) {
      if (unsaved.get(id) === edit || refused.has(id)) unsaved.delete(id);
      else unsaved.get(id).was = edit.text;
    }
    if (trouble.dataset.failed) trouble.textContent = trouble.dataset.failed = "";
    if (stale.length) {
      const cells = stale.slice(0, 5).map(({ key, heading, text }) => `${key} ${heading}: ${text}`);
      trouble.textContent = filled(words.stale, { cells: cells.join("; ") });
    }
    for (const row of rows) known.set(row.key, row);
    redraw(rows.map(({ key }) => key));
    isSaving = false;
    save();
  } catch (error) {
    said.textContent = "";
    trouble.textContent = trouble.dataset.failed = `${words.unsaved} ${error.message}`;
    setTimeout(() => {
      isSaving = false;
      save();
    }, RETRY);
  }
}

function editor(cell, onRendered, success, cancel) {
  const field = element("textarea", { rows: 1, spellcheck: "false", maxlength: LONGEST, "aria-label": cell.getField() });
  const isFresh = opening !== null;
  field.value = opening ?? cell.getValue();
  opening = null;
  let isOver = false;
  const end = (keeps) => {
    if (isOver) return;
    isOver = true;
    if (!keeps) return cancel();
    success(field.value);
    type([[...placeOf(cell), field.value]]);
  };
  onRendered(() => {
    field.focus({ preventScroll: true });
    field.selectionStart = field.value.length;
  });
  field.addEventListener("blur", () => end(true));
  field.addEventListener("keydown", (event) => {
    if (event.isComposing) return event.stopImmediatePropagation();
    if (event.key === "Enter" && event.altKey) field.setRangeText("\n", field.selectionStart, field.selectionEnd, "end");
    else if (["Enter", "Tab", "Escape", "ArrowUp", "ArrowDown"].includes(event.key) || (isFresh && event.key.startsWith("Arrow"))) {
      if (event.key === "Escape") event.stopPropagation();
      end(event.key !== "Escape");
      holder().focus({ preventScroll: true });
    } else event.stopPropagation();
  });
  return field;
}

/** As spreadsheets copy: tabs between cells, and quotes round one that has several lines. */
function pasted(text) {
  const rows = [[]];
  for (const [, quoted, plain, end] of text.replace(/\r\n?/g, "\n").replace(/\n?$/, "\n").matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n)/gy)) {
    rows.at(-1).push(plain ?? quoted.replaceAll('""', '"'));
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

function paste(text) {
  const start = activeCell();
  const block = pasted(text);
  if (!start) return;
  // The server would refuse it, and with it all that is typed afterwards.
  if (block.flat().some((cell) => cell.length > LONGEST)) {
    trouble.textContent = filled(words.too_long, { most: LONGEST.toLocaleString("en") });
    return;
  }
  if (block.flat().length === 1) return type(chosenCells().flat().map((cell) => [...placeOf(cell), block[0][0]]));
  const [key, heading] = placeOf(start);
  const keys = table.getData("active").map((row) => row.key);
  const top = keys.indexOf(key);
  const left = Math.max(0, columns.findIndex((one) => one.heading === heading));
  if (top + block.length > keys.length || block.some((row) => left + row.length > columns.length)) {
    trouble.textContent = words.too_large;
    return;
  }
  type(block.flatMap((row, down) => row.map((cell, across) => [keys[top + down], columns[left + across].heading, cell])));
}

function undo() {
  if (history.length) type(history.pop(), true);
}

const loaded = await ask(root.dataset.rows).catch((error) => void ([trouble.textContent, said.textContent] = [error.message, ""]));
for (const row of loaded?.rows ?? []) known.set(row.key, row);
for (const [id, { key }] of unsaved) if (loaded && !known.has(key)) unsaved.delete(id);

const rowsByKey = new Map();
const holder = () => root.querySelector(".tabulator-tableholder");
const table = new Tabulator(root, {
  data: [...known.keys()].map(dataOf),
  index: "key",
  height: "100%",
  rowHeight: 31,
  nestedFieldSeparator: false,
  selectableRange: 1,
  selectableRangeRows: true,
  selectableRangeAutoFocus: false,
  selectableRangeBlurEditOnNavigate: true,
  editTriggerEvent: "dblclick",
  columnDefaults: { headerSort: false, resizable: "header" },
  rowHeader: { field: "key", title: words.who, frozen: true, width: 270, formatter: (cell) => rowHead(cell.getValue()) },
  columns: columns.map(({ heading, title, width }) => ({
    field: heading,
    title,
    width,
    editor,
    editable: (cell) => !cellOf(...placeOf(cell)).shut,
    formatter: (cell) => {
      paint(cell);
      return element("span", {}, cell.getValue());
    },
  })),
});

table.on("tableBuilt", () => {
  for (const row of table.getRows()) rowsByKey.set(row.getData().key, row);
  // It takes the focus, so it must have a role that a grid may hold.
  holder().setAttribute("role", "rowgroup");
  holder().querySelector(".tabulator-table").setAttribute("role", "presentation");
  if (!loaded) return;
  cursor.focus({ preventScroll: true });
  explain();
  save();
});
table.on("rangeChanged", () => queueMicrotask(explain));
table.on("rangeAdded", () => queueMicrotask(explain));

function open(text) {
  const cell = activeCell();
  cursor.value = "";
  if (!cell || cell.getField() === "key") return;
  if (cellOf(...placeOf(cell)).shut) return void (trouble.textContent = words.shut);
  opening = text;
  cell.edit();
}

// An input method works only in a field. So this one has the focus until a cell is opened.
root.addEventListener("focusin", ({ target }) => target.matches("textarea") || cursor.focus({ preventScroll: true }));
cursor.addEventListener("keydown", (event) => {
  const isCommand = event.ctrlKey || event.metaKey;
  if (event.isComposing || event.key === "Process") return;
  if (event.key === "Escape") find.focus();
  else if (event.key === "F2") open(null);
  else if (isCommand && event.key === "z") undo();
  else if (["Delete", "Backspace"].includes(event.key)) type(chosenCells().flat().map((one) => [...placeOf(one), ""]));
  else if (event.key.length === 1 || holder().dispatchEvent(new KeyboardEvent("keydown", event))) return;
  event.preventDefault();
});
cursor.addEventListener("keyup", (event) => holder().dispatchEvent(new KeyboardEvent("keyup", event)));
cursor.addEventListener("input", (event) => event.isComposing || (cursor.value && open(cursor.value)));
cursor.addEventListener("compositionstart", () => {
  const { left, top, width, height } = (activeCell()?.getElement() ?? root).getBoundingClientRect();
  for (const [side, length] of Object.entries({ left, top, width, height })) cursor.style[side] = `${length}px`;
});
cursor.addEventListener("compositionend", () => cursor.value && open(cursor.value));
// A click leaves the page's selection on the cell, and a field without it takes no text.
root.addEventListener("click", () => document.activeElement === cursor && (cursor.blur(), cursor.focus({ preventScroll: true })));
for (const name of ["paste", "copy"]) {
  cursor.addEventListener(name, (event) => {
    event.preventDefault();
    if (name === "paste") return paste(event.clipboardData.getData("text/plain"));
    const quoted = (value) => (/[\t\n"]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);
    const lines = chosenCells().map((row) => row.map((cell) => quoted(cell.getValue())).join("\t"));
    event.clipboardData.setData("text/plain", lines.join("\n"));
  });
}
find.addEventListener("input", () => {
  table.setFilter(({ key }) => {
    const { who, paper } = known.get(key);
    return isFound(`${who} ${paper ?? ""} ${textOf(key, "student")}`, find.value);
  });
  // This puts the cursor on the first row that is left.
  table.redraw(true);
  explain();
});
find.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing && table.getDataCount("active")) cursor.focus();
});
find.addEventListener("focus", () => find.select());
document.getElementById("undo").addEventListener("click", undo);
addEventListener("beforeunload", (event) => {
  root.querySelector("textarea")?.blur();
  if (unsaved.size) event.preventDefault();
});
document.getElementById("leave").addEventListener("click", async (event) => {
  if (!unsaved.size) return;
  event.preventDefault();
  while (unsaved.size && !trouble.dataset.failed) await new Promise((resolve) => setTimeout(resolve, 100));
  location.assign(event.target.href);
});
