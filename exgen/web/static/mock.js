// A mock exam's clock. It is the student's own, so the browser keeps it.

import { loadDraft, saveDraft } from "./drafts.js";
import { enliven, readAnswers, writeAnswers } from "./question.js";
import { filled } from "./server.js";

const SHORT_OF_TIME = 5 * 60;

function sit(form) {
  const { answers = {}, ends = Date.now() + 60_000 * form.dataset.minutes } = loadDraft();
  const save = () => saveDraft({ answers: readAnswers(form), ends });
  const clock = form.querySelector("[role=timer]");
  const timer = setInterval(tick, 500);

  function tick() {
    const seconds = Math.max(0, Math.ceil((ends - Date.now()) / 1000));
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.parentElement.classList.toggle("short", seconds <= SHORT_OF_TIME);
    if (seconds) return;
    clearInterval(timer);
    form.submit();
  }

  writeAnswers(form, answers);
  save();
  tick();
  form.addEventListener("input", save);
  form.addEventListener("submit", (event) => {
    const count = Object.values(readAnswers(form)).filter((answer) => !answer.trim()).length;
    if (count && !confirm(filled(form.dataset.blank, { count }))) event.preventDefault();
  });
}

enliven(document.querySelector("main"));
const form = document.querySelector("#mock");
if (form) sit(form);
else saveDraft();
