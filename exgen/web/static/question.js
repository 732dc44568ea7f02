// A question form: its tables group, its trees can be built, and its answers are plain text by box.

import { Builder } from "./builder.js";
import { button, element } from "./server.js";
import { DataTable } from "./table.js";

const SEPARATOR = ", ";
const builders = new WeakMap();

/** Call once, on an element that holds question forms. */
export function enliven(root) {
  for (const question of root.querySelectorAll(".question")) {
    const found = question.querySelectorAll(".prompt table:has(th.number)");
    const tables = [...found].map((table) => new DataTable(table));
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

/** On a narrow screen the prompt scrolls away, so a button brings it up over the boxes. */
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
  question.querySelector(".parts").prepend(button(words.peek, open, { class: "peek" }));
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
