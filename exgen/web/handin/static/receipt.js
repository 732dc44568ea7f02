// A paper that is not open. The page follows the server: to the paper, or to feedback.

import { filled } from "../server.js";
import { Line } from "./line.js";

const WHEN_IDLE = 15_000;
const SPREAD = 2000;

const page = document.querySelector("#receipt");
const line = new Line(page);
const { phase, released, opens, closing } = line.state;

function askLater() {
  const untilOpen = phase === "early" ? Math.max(0, opens - line.now()) : Infinity;
  setTimeout(ask, Math.min(untilOpen, WHEN_IDLE) + SPREAD * Math.random());
}

async function ask() {
  await line.send({ quietly: true }).catch(() => null);
  const now = line.state;
  const isSame = now.phase === phase && now.released === released && now.opens === opens;
  if (isSame && now.closing === closing) askLater();
  else location.reload();
}

if (line.waiting.length) {
  const notice = page.querySelector("#unsent");
  const words = JSON.parse(page.dataset.words);
  notice.textContent = filled(words.unsent, { boxes: line.waiting.join(words.comma) });
  notice.hidden = false;
}
askLater();
