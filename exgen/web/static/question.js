// A question form: its tables group, its trees can be built, and its answers are plain text by box.

import { Builder } from "./builder.js";
import { button, element } from "./server.js";
import { DataTable } from "./table.js";

const SEPARATOR = ", ";
const builders = new WeakMap();
const tablesOf = new WeakMap();

/** Call once, on an element that holds question forms. */
export function enliven(root) {
  for (const question of root.querySelectorAll(".question")) {
    const found = question.querySelectorAll(".prompt table:has(th.number)");
    const tables = [...found].map((table) => new DataTable(table));
    tablesOf.set(question, tables);
    const words = JSON.parse(question.dataset.words);
    found[0]?.parentElement.after(element("p", { class: "faint tip" }, words.group));
    if (!question.matches(".brief")) offerPeek(question, words);
    for (const host of question.querySelectorAll(".builder")) {
      builders.set(host.closest(".box"), new Builder(host, tables));
    }
  }
  // Enter in a box must never hand a paper in.
  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches(".question input")) event.preventDefault();
  });
  new ResizeObserver(() => reachScrollers(root)).observe(root);
}

export function builderOf(box) {
  return builders.get(box);
}

/** In a tree that is being built: the faults that the box's remarks list. */
export function markFaults(box) {
  const faults = [...box.querySelectorAll("[data-way]")];
  builderOf(box)?.markFaults(faults.map((li) => [JSON.parse(li.dataset.way), li.firstChild.textContent]));
}

/** Light the rows and columns that the server names; with none, put the lights out. */
export function spotlight(box, focus) {
  tablesOf.get(box.closest(".question")).forEach((table, place) => {
    const isIt = place === focus?.table;
    table.light(isIt ? focus.rows : []);
    table.pick(isIt ? focus.columns : null);
  });
}

export function readAnswers(root) {
  const answers = {};
  for (const box of root.querySelectorAll("[data-box]")) {
    const given = inputsOf(box).filter((input) => input.checked || !isOption(input));
    answers[box.dataset.box] = given.map((input) => input.value).join(SEPARATOR);
  }
  return answers;
}

/** Boxes that `answers` does not name stay as they are. */
export function writeAnswers(root, answers) {
  for (const box of root.querySelectorAll("[data-box]")) {
    const answer = answers[box.dataset.box];
    if (answer === undefined) continue;
    for (const input of inputsOf(box)) {
      if (input.type === "checkbox") input.checked = answer.split(SEPARATOR).includes(input.value);
      else if (input.type === "radio") input.checked = answer === input.value;
      else input.value = answer;
    }
    builders.get(box)?.load();
  }
}

function inputsOf(box) {
  return [...box.querySelectorAll(`[name="${box.dataset.box}"]`)];
}

function isOption(input) {
  return input.type === "radio" || input.type === "checkbox";
}

/** On a narrow screen the prompt scrolls away, so a button in each part brings it up. */
function offerPeek(question, words) {
  const prompt = question.querySelector(".prompt");
  const close = element("div", { class: "actions" }, button(words.close, () => dialog.close()));
  const dialog = element("dialog", { "aria-label": words.peek }, close);
  const open = () => {
    // The page behind must not jump.
    prompt.style.height = `${prompt.offsetHeight}px`;
    dialog.append(...prompt.children);
    dialog.showModal();
    reachScrollers(dialog);
  };
  dialog.addEventListener("close", () => {
    prompt.append(...[...dialog.children].slice(1));
    prompt.style.height = "";
  });
  for (const ask of question.querySelectorAll(".ask")) ask.after(button(words.peek, open, { class: "peek quiet" }));
  question.append(dialog);
}

/** What scrolls must be reachable by keyboard; what does not should cost no Tab. */
export function reachScrollers(root) {
  for (const part of root.querySelectorAll(".wide, .formula, .prompt, figure, pre")) {
    const scrolls = part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 4;
    if (scrolls) part.tabIndex = 0;
    else part.removeAttribute("tabindex");
  }
}
