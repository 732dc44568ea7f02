// A mock exam's clock and answers. They are the student's own, so the browser keeps them.

import { loadDraft, saveDraft, saveNamedDraft } from "./drafts.js";
import { enliven, readAnswers, writeAnswers } from "./question.js";
import { filled, go, post } from "./server.js";

const SHORT_OF_TIME = 5 * 60;
const main = document.querySelector("main");
const form = document.querySelector("#mock");

/** The marks take the paper's place at the same address, so Back and a reload find them again. */
async function showMarks(answers, isAgain) {
  const fields = new URLSearchParams(Object.entries(answers).filter(([, answer]) => answer));
  if (isAgain) fields.append("again", "");
  const problem = form.querySelector(":scope > [role=alert]");
  try {
    const { html } = await post(form.action, fields);
    if (!isAgain) saveDraft({ answers, ends: Date.now(), isMarked: true });
    const marks = document.createElement("div");
    marks.innerHTML = html;
    main.replaceChildren(marks);
    enliven(marks);
  } catch (error) {
    problem.textContent = error.message;
    problem.hidden = false;
    problem.scrollIntoView();
    return;
  }
  // In the other language, a tree or words would be lost.
  document.querySelector("a.switch").hidden = true;
  const resit = main.querySelector("#resit");
  resit.hidden = false;
  resit.addEventListener("click", () => {
    saveDraft();
    go(location.pathname);
  });
  for (const link of main.querySelectorAll("[data-find]")) link.addEventListener("click", () => carryOver(link));
  if (!isAgain) main.querySelector("h1").focus();
}

/** The link leads to the same question alone, which opens with these answers at the first mistake. */
function carryOver(link) {
  const answers = readAnswers(link.closest("section"));
  saveNamedDraft(link.pathname, { answers, checked: Object.keys(answers), place: Number(link.dataset.find) });
}

function sit({ answers, ends = Date.now() + 60_000 * form.dataset.minutes, left: leftAt = Date.now() }) {
  const clock = form.querySelector("[role=timer]");
  const timer = setInterval(tick, 500);
  let handingIn = null;

  function save() {
    if (form.isConnected) saveDraft({ answers: readAnswers(form), ends, left: (leftAt = Date.now()) });
  }

  /** The clock stands still while the page is closed. */
  function resume() {
    ends += Date.now() - leftAt;
    save();
    tick();
  }

  function handIn() {
    handingIn ??= showMarks(readAnswers(form), false).finally(() => (handingIn = null));
  }

  function tick() {
    const seconds = Math.max(0, Math.ceil((ends - Date.now()) / 1000));
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.parentElement.classList.toggle("short", seconds <= SHORT_OF_TIME);
    if (seconds && form.isConnected) return;
    clearInterval(timer);
    if (form.isConnected) handIn();
  }

  writeAnswers(form, answers);
  resume();
  form.addEventListener("input", save);
  document.addEventListener("visibilitychange", () => document.hidden && save());
  addEventListener("pagehide", save);
  addEventListener("pageshow", (event) => event.persisted && resume());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const count = Object.values(readAnswers(form)).filter((answer) => !answer.trim()).length;
    if (!count || confirm(filled(form.dataset.blank, { count }))) handIn();
  });
  Object.assign(form.querySelector("#finish"), { hidden: false, disabled: false });
}

enliven(main);
const draft = loadDraft();
if (form && draft.isMarked) {
  form.classList.add("handed-in");
  showMarks(draft.answers, true);
} else if (form) sit(draft);
