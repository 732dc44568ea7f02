// A practice question. The server checks and hints, and sends HTML that it has escaped.

import { loadDraft, saveDraft } from "./drafts.js";
import { Search } from "./mistake.js";
import { builderOf, enliven, markFaults, readAnswers, spotlight, writeAnswers } from "./question.js";
import { button, element, filled, post } from "./server.js";
import { Steps } from "./steps.js";

const form = document.querySelector("#practice");
const outcome = document.querySelector("#outcome");
const solution = document.querySelector("#solution");
const boxes = [...form.querySelectorAll("[data-box]")];
const shown = new Map();
let queue = Promise.resolve();
let search = null;

/** One request at a time, since each reply renews the progress cookie. */
function inTurn(box, work) {
  queue = queue.then(work).catch((error) => {
    shown.delete(box);
    const place = box?.querySelector(".told") ?? outcome;
    place.replaceChildren(element("p", { class: "notice bad" }, error.message));
  });
}

function save() {
  const checked = [...shown.keys()].map((box) => box.dataset.box);
  saveDraft({ answers: readAnswers(form), checked, place: steps.place });
}

/** About one box, with all that is written so far. */
function ask(what, box, more = []) {
  const fields = new URLSearchParams([...Object.entries(readAnswers(form)), ...more]);
  return post(`${form.action}/${what}/${box.dataset.box}`, fields);
}

/** Only a tree that is checked node by node is sent unfinished. */
function growing(box) {
  const tree = steps.grows(box) && builderOf(box).unfinished();
  return tree ? [["growing", JSON.stringify(tree)]] : null;
}

function isUnchecked(box) {
  return !shown.has(box) && !growing(box) && readAnswers(form)[box.dataset.box].trim() !== "";
}

/** Boxes that were checked before are checked again: they may follow from these. */
async function check(wanted) {
  const answers = readAnswers(form);
  const fields = new URLSearchParams(answers);
  for (const box of new Set([...wanted, ...shown.keys()])) fields.append("check", box.dataset.box);
  const reply = await post(`${form.action}/check`, fields);
  const now = readAnswers(form);
  for (const box of boxes) {
    const id = box.dataset.box;
    if (reply.boxes[id] && now[id] === answers[id]) tell(box, reply.boxes[id]);
  }
  if (outcome.innerHTML !== reply.outcome) outcome.innerHTML = reply.outcome;
  save();
  if (wanted.includes(steps.box) && steps.box.dataset.status === "correct") await steps.furnish();
}

function tell(box, { status, html, canSearch }) {
  if (shown.get(box) === html) return;
  shown.set(box, html);
  show(box, status, html, canSearch);
  markFaults(box);
}

function show(box, status, html, canSearch) {
  box.dataset.status = status;
  box.querySelector(".told").innerHTML = html;
  box.querySelector(".find").hidden = !canSearch || search?.box === box;
  steps.update();
}

async function checkNode(box) {
  const tree = growing(box);
  if (!tree) return builderOf(box).board.hidden || !isUnchecked(box) ? null : check([box]);
  const { way, html } = await ask("node", box, tree);
  if (String(growing(box)) !== String(tree)) return;
  show(box, way ? "wrong" : "growing", html, Boolean(way));
  builderOf(box).markFaults(way ? [[way, "✗"]] : []);
  builderOf(box).selectFault();
}

/** The verdict and Find my mistake follow the box, which on a phone often ends the screen. */
function bringUp(box) {
  box.querySelector(".find:not([hidden])")?.scrollIntoView({ block: "nearest" });
  box.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
}

function closeSearch() {
  search?.close();
  search = null;
}

function find(box) {
  closeSearch();
  builderOf(box)?.selectFault();
  box.querySelector(".find").hidden = true;
  const own = (search = new Search(box, {
    send: (replies) => ask("mistake", box, [...replies.map((reply) => ["reply", reply]), ...(growing(box) ?? [])]),
    inTurn: (work) => inTurn(box, work),
    async mend(answers) {
      const mended = boxes.filter((each) => each.dataset.box in answers);
      writeAnswers(form, answers);
      if (mended.length) await check(mended);
      steps.offerNext();
    },
    dismiss() {
      closeSearch();
      (box.querySelector(".find:not([hidden])") ?? box.querySelector("[data-do=check]")).focus();
    },
  }));
  return own.turn([]);
}

async function hint(box) {
  const hints = box.querySelector(".hints");
  const rung = hints.querySelectorAll(".hint").length;
  const reply = await post(`${form.action}/hint/${box.dataset.box}/${rung}`);
  if (reply.solution) return unfold(reply);
  hints.querySelector(":scope > button")?.remove();
  hints.insertAdjacentHTML("beforeend", reply.html);
  hints.lastElementChild.focus();
  if (reply.next) {
    const text = filled(hints.dataset.more, { rung: reply.next });
    hints.append(button(text, (event) => {
      // A double click must not give away two rungs.
      if (event.detail < 2) inTurn(box, () => hint(box));
    }, { class: "quiet" }));
  }
}

function unfold(reply) {
  solution.lastElementChild.innerHTML = reply.solution;
  solution.hidden = false;
  solution.focus({ preventScroll: true });
  solution.scrollIntoView();
}

const actions = {
  async check(box) {
    await (growing(box) ? checkNode(box) : check([box]));
    bringUp(box);
    steps.offerNext();
  },
  find,
  all: () => check(boxes),
  solution: async () => unfold(await post(`${form.action}/solution`)),
  hint(box) {
    const hints = box.querySelector(".hints");
    if (!hints.children.length) return hint(box);
    hints.hidden = !hints.hidden;
  },
};

const draft = loadDraft();
enliven(document.querySelector("main"));
writeAnswers(form, draft.answers);
const steps = new Steps(form, boxes, {
  inTurn,
  isUnchecked,
  check,
  about: (box) => ask("step", box),
  moved() {
    closeSearch();
    spotlight(boxes[0], null);
    save();
  },
});
const checkedBefore = boxes.filter((box) => draft.checked?.includes(box.dataset.box) && isUnchecked(box));
if (checkedBefore.length) inTurn(null, () => check(checkedBefore));
steps.begin(draft.place ?? 0);

form.addEventListener("submit", (event) => event.preventDefault());

form.addEventListener("click", (event) => {
  const action = actions[event.target.dataset.do];
  const box = event.target.closest("[data-box]");
  if (action) inTurn(box, () => action(box));
  // What was written but never checked counts too.
  const link = event.target.closest("[data-onward]:not([data-settled])");
  if (link && boxes.some(isUnchecked) && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    inTurn(null, () => check(boxes.filter(isUnchecked)).finally(() => {
      link.dataset.settled = "";
      link.click();
      delete link.dataset.settled;
    }));
  }
});

form.addEventListener("input", (event) => {
  const box = event.target.closest("[data-box]");
  if (search?.box === box) closeSearch();
  shown.delete(box);
  // The remarks stay, faded, to be read while the answer is mended.
  box.dataset.status = "edited";
  box.querySelector(".find").hidden = true;
  steps.update();
  save();
  if (steps.grows(box)) inTurn(box, () => checkNode(box));
});

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input[name]")) return;
  const box = event.target.closest("[data-box]");
  inTurn(box, async () => {
    await check([box]);
    if (document.activeElement !== event.target) return;
    if (box.dataset.status !== "correct") return bringUp(box);
    if (steps.box) steps.offerNext();
    else steps.enter(boxes[boxes.indexOf(box) + 1]);
  });
});
