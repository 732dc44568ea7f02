// A paper that is not open. The page follows the server: to the paper, or to feedback.

import { filled } from "../server.js";
import { Line } from "./line.js";

const WHEN_IDLE = 15_000;
const UNTIL_A_CLICK = 4000;
const SPREAD = 2000;

const page = document.querySelector("#receipt");
const words = JSON.parse(page.dataset.words);
const line = new Line(page);
const shown = summary();

function summary() {
  const { phase, released, opens, closing, answers } = line.state;
  return JSON.stringify([phase, released, opens, closing, answers]);
}

function askLater() {
  const { phase, opens } = line.state;
  const untilOpen = phase !== "early" ? Infinity : opens ? Math.max(0, opens - line.now()) : UNTIL_A_CLICK;
  setTimeout(ask, Math.min(untilOpen, WHEN_IDLE) + SPREAD * Math.random());
}

async function ask() {
  // If they are refused, the page must still learn how things stand.
  await line.send({ boxes: line.lost }).catch(() => line.send({ boxes: [] })).catch(() => null);
  if (summary() !== shown) return location.reload();
  tell();
  askLater();
}

function tell() {
  const notice = page.querySelector("#unsent");
  notice.textContent = filled(words.unsent, { boxes: line.waiting.map((slot) => slot.split("@")[0]).join(words.comma) });
  notice.hidden = !line.waiting.length;
}

// The warning is at the top, and a reload would bring back the paper's place.
history.scrollRestoration = "manual";
scrollTo(0, 0);
if (line.lost.length) ask();
else {
  tell();
  askLater();
}
