// An open paper: saving as it is typed, the clock, and handing in.

import { enliven, readAnswers, writeAnswers } from "../question.js";
import { element, filled } from "../server.js";
import { Line } from "./line.js";

// In milliseconds.
const AFTER_TYPING = 1000;
const AFTER_FAILING = 3000;
const WHEN_IDLE = 15_000;
const LAST_MOMENTS = 10_000;
const SHORT_OF_TIME = 5 * 60_000;

const paper = document.querySelector("#paper");
const words = JSON.parse(paper.dataset.words);
const [status, clock, trouble, confirming] = ["#saving", "[role=timer]", "#trouble", "#confirm"].map(
  (selector) => document.querySelector(selector),
);
const bar = paper.querySelector(".dock");
const line = new Line(paper);
const tries = JSON.stringify(line.state.tries);
let shown = {};
// In homework, the part that is handed in is one question.
let part = paper;
let [timer, due, isSending, hasFailed, isHandingIn, isLeaving, isUnlinked] = [];

/** What was typed here goes into the queue. */
function collect() {
  // The form is that of an earlier try.
  if (isLeaving) return;
  const now = readAnswers(paper);
  const changed = Object.keys(now).filter((box) => now[box] !== shown[box]);
  for (const box of changed) line.note(line.slot(box), now[box]);
  shown = now;
  if (changed.length) sendIn(hasFailed ? AFTER_FAILING : AFTER_TYPING);
  tell();
}

/** What was typed elsewhere, or before a reload, comes into the form. */
function spread() {
  const { texts } = line;
  const open = Object.keys(shown).filter((box) => line.isOpen(line.slot(box)));
  const news = open.map((box) => [box, texts[line.slot(box)]]).filter(([box, text]) => text !== shown[box]);
  writeAnswers(paper, Object.fromEntries(news));
  shown = readAnswers(paper);
}

function timeLeft() {
  return (line.state.closes ?? Infinity) - line.now();
}

/** No later than this. Close to the end, nothing is held back. */
function sendIn(delay) {
  if (line.waiting.length && !hasFailed && timeLeft() < LAST_MOMENTS) delay = 0;
  if (timeLeft() > 0) delay = Math.min(delay, timeLeft());
  if (due <= performance.now() + delay) return;
  clearTimeout(timer);
  due = performance.now() + delay;
  timer = setTimeout(send, delay);
}

async function send() {
  due = undefined;
  if (isSending) return;
  isSending = true;
  try {
    await line.send({ handIn: isHandingIn, question: JSON.parse(part.dataset.try ?? "null") });
    hasFailed = isUnlinked = false;
    if (line.state.phase !== "open" || JSON.stringify(line.state.tries) !== tries) return leave();
    spread();
  } catch (error) {
    if (error.status === 409) return leave();
    hasFailed = true;
    isUnlinked = error.status === 404;
  }
  isSending = false;
  tell();
  // By chance, so that a whole class does not come back in the same instant.
  if (isUnlinked) sendIn(WHEN_IDLE);
  else if (hasFailed) sendIn(AFTER_FAILING * (0.5 + Math.random()));
  else if (isHandingIn) sendIn(0);
  else sendIn(line.waiting.length || timeLeft() <= 0 ? AFTER_TYPING : WHEN_IDLE);
}

/** The server alone says that a paper is over, and its page then says why. */
function leave() {
  isLeaving = true;
  // The next page opens at its top, where it warns of unsent answers, or at the question.
  history.scrollRestoration = "manual";
  if (isHandingIn && part !== paper) {
    history.replaceState(null, "", `${location.pathname}#${part.id}`);
  }
  location.reload();
}

function tell() {
  const state = hasFailed ? "offline" : line.waiting.length || isHandingIn ? "saving" : "saved";
  status.dataset.state = state;
  status.textContent = words[state];
  const failure = isUnlinked ? words.unlinked : isHandingIn ? words.not_handed_in : words.kept_here;
  const warning = hasFailed ? failure : isShortOfTime() ? words.closing_soon : "";
  if (trouble.textContent !== warning) {
    trouble.textContent = warning;
    makeRoom();
    // The warning must not cover the box that is being typed in.
    if (warning) paper.querySelector("input:focus, textarea:focus")?.scrollIntoView({ block: "nearest" });
  }
  document.querySelector("#closing").textContent = line.state.closing;
  document.querySelector("#answered").textContent = filled(words.answered, {
    count: boxes().length - blanks().length,
    all: boxes().length,
  });
}

function tick() {
  const seconds = Math.max(0, Math.ceil(timeLeft() / 1000));
  clock.parentElement.hidden = seconds === Infinity;
  const [days, hours] = [Math.floor(seconds / 86_400), Math.floor(seconds / 3600) % 24];
  const two = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  const time = `${hours ? `${hours}:` : ""}${two(seconds / 60)}:${two(seconds)}`;
  clock.textContent = days ? filled(words.days, { days, hours }) : time;
  if (clock.parentElement.matches(".short") === isShortOfTime()) return;
  clock.parentElement.classList.toggle("short");
  tell();
}

function isShortOfTime() {
  return timeLeft() <= SHORT_OF_TIME;
}

/** Whatever else sticks to the top goes below the bar. A phone's keyboard pushes the top away. */
function makeRoom() {
  const { style } = document.documentElement;
  style.setProperty("--pushed", `${visualViewport.scale > 1.01 ? 0 : visualViewport.offsetTop}px`);
  style.setProperty("--bar", `${bar.offsetHeight}px`);
}

function boxes(within = paper) {
  return [...within.querySelectorAll(".question [data-box]")].map((box) => box.dataset.box);
}

function blanks(within = paper) {
  return boxes(within).filter((box) => !shown[box].trim());
}

function hasOpenNode(box) {
  return paper.querySelector(`[data-box="${box}"] .board:not([hidden]) .node.open`);
}

function askToHandIn(event) {
  const signature = paper.querySelector("[name=student]");
  if (signature && !signature.reportValidity()) return;
  collect();
  part = event.target.closest("[data-try]") ?? paper;
  const blank = blanks(part);
  const unfinished = boxes(part).filter((box) => !blank.includes(box) && hasOpenNode(box));
  const gaps = [[words.blank, blank], [words.unfinished, unfinished]].filter(([, ids]) => ids.length);
  const notice = confirming.querySelector(".notice");
  notice.hidden = !gaps.length;
  notice.replaceChildren(
    ...gaps.map(([wording, ids]) => element("div", {}, filled(wording, { boxes: ids.join(words.comma) }))),
  );
  confirming.showModal();
}

function handIn() {
  confirming.close();
  isHandingIn = true;
  lock(true);
  tell();
  sendIn(0);
}

function lock(isLocked) {
  paper.querySelector("#sheet").inert = isLocked;
  for (const button of paper.querySelectorAll("[data-hand-in]")) button.disabled = isLocked;
}

/** A fresh table may take some seconds. What is unsent stays in the browser, and is sent after it. */
function awaitTable({ submitter }) {
  isLeaving = true;
  lock(true);
  submitter.textContent = submitter.dataset.drawing;
}

enliven(paper);
shown = readAnswers(paper);
spread();
lock(false);
tell();
tick();
setInterval(tick, 500);
sendIn(line.waiting.length ? 0 : WHEN_IDLE);
new ResizeObserver(makeRoom).observe(bar);
for (const event of ["scroll", "resize"]) visualViewport.addEventListener(event, makeRoom);
paper.addEventListener("input", collect);
for (const button of paper.querySelectorAll("[data-hand-in]")) button.addEventListener("click", askToHandIn);
paper.addEventListener("submit", awaitTable);
addEventListener("pageshow", (event) => event.persisted && isLeaving && location.reload());
// After a reload, `:target` matches nothing yet.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
confirming.querySelector(".primary").addEventListener("click", handIn);
confirming.querySelector("[autofocus]").addEventListener("click", () => confirming.close());
addEventListener("online", () => sendIn(0));
document.addEventListener("visibilitychange", () => sendIn(0));
addEventListener("beforeunload", (event) => {
  if (isLeaving || !(line.waiting.length || isHandingIn)) return;
  send();
  event.preventDefault();
});
