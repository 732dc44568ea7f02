// A practice question. The server checks and hints, and sends HTML that it has escaped.

import { loadDraft, saveDraft } from "./drafts.js";
import { builderOf, enliven, readAnswers, writeAnswers } from "./question.js";
import { button, element, filled, post } from "./server.js";

const form = document.querySelector("#practice");
const outcome = document.querySelector("#outcome");
const solution = document.querySelector("#solution");
const boxes = [...form.querySelectorAll("[data-box]")];
const shown = new Map();
let queue = Promise.resolve();

/** One request at a time, since each reply renews the progress cookie. */
function inTurn(box, work) {
  queue = queue.then(work).catch((error) => {
    shown.delete(box);
    const place = box?.querySelector(".told") ?? outcome;
    place.replaceChildren(element("p", { class: "notice bad" }, error.message));
  });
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
}

function tell(box, { status, html }) {
  if (shown.get(box) === html) return;
  shown.set(box, html);
  box.dataset.status = status;
  box.querySelector(".told").innerHTML = html;
  const faults = [...box.querySelectorAll("[data-way]")];
  builderOf(box)?.markFaults(faults.map((li) => [JSON.parse(li.dataset.way), li.firstChild.textContent]));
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
  check: (box) => check([box]),
  all: () => check(boxes),
  solution: async () => unfold(await post(`${form.action}/solution`)),
  hint(box) {
    const hints = box.querySelector(".hints");
    if (!hints.children.length) return hint(box);
    hints.hidden = !hints.hidden;
  },
};

enliven(document.querySelector("main"));
writeAnswers(form, loadDraft().answers ?? {});

form.addEventListener("submit", (event) => event.preventDefault());

form.addEventListener("click", (event) => {
  const action = actions[event.target.dataset.do];
  const box = event.target.closest("[data-box]");
  if (action) inTurn(box, () => action(box));
});

form.addEventListener("input", (event) => {
  const box = event.target.closest("[data-box]");
  shown.delete(box);
  // The remarks stay, faded, to be read while the answer is mended.
  box.dataset.status = "edited";
  saveDraft({ answers: readAnswers(form) });
});

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input[name]")) return;
  const box = event.target.closest("[data-box]");
  inTurn(box, async () => {
    await check([box]);
    if (box.dataset.status === "correct" && document.activeElement === event.target) {
      const next = boxes[boxes.indexOf(box) + 1];
      next?.querySelector("input[name], .node[aria-current], textarea")?.focus();
    }
  });
});
