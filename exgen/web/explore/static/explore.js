// As a control moves, ask for the page that its form would give, and swap in the parts that change.

import { reachScrollers } from "../../static/question.js";
import { go } from "../../static/server.js";

const fault = document.getElementById("fault");
let waiting = null;
let busy = false;

function addressOf(form, submitter) {
  return `${location.pathname}?${new URLSearchParams(new FormData(form, submitter))}`;
}

/** One request at a time, and then only the latest, however fast a slider is dragged. */
async function ask(next) {
  waiting = next;
  if (busy) return;
  busy = true;
  while (waiting) {
    const { address, source } = waiting;
    waiting = null;
    try {
      const response = await fetch(address);
      if (!response.ok) {
        go(address);
        break;
      }
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      // A control that has moved again since must not be put back.
      if (!waiting || source.type === "range") swap(page, source);
      if (!waiting) keepAddress();
      fault.hidden = true;
    } catch {
      fault.textContent = document.body.dataset.offline;
      fault.hidden = false;
    }
  }
  busy = false;
}

function swap(page, source) {
  const { id, name } = document.activeElement;
  const isUnfolded = document.getElementById("folded")?.open;
  for (const part of document.querySelectorAll("[data-swap]")) {
    if (source.type === "range" && part.contains(source)) continue;
    part.replaceChildren(...page.getElementById(part.id).childNodes);
  }
  if (isUnfolded) document.getElementById("folded")?.setAttribute("open", "");
  const focused = id ? document.getElementById(id) : document.getElementsByName(name)[0];
  focused?.focus({ preventScroll: true });
  settle();
}

/** The link to the other language spells out the whole state. */
function keepAddress() {
  const address = new URL(document.querySelector("#switch a").href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
}

function settle() {
  reachScrollers(document);
  const stage = document.querySelector(".stage");
  if (!stage) return;
  // A tree wider than the screen shows the node that the step is about.
  const node = (stage.querySelector(".tagged") ?? stage.firstElementChild).getBoundingClientRect();
  const frame = stage.getBoundingClientRect();
  if (!stage.querySelector(".piece")) stage.scrollLeft += (node.left + node.right - frame.left - frame.right) / 2;
}

document.addEventListener("input", ({ target }) => ask({ address: addressOf(target.form), source: target }));
document.addEventListener("submit", (event) => {
  event.preventDefault();
  ask({ address: addressOf(event.target, event.submitter), source: event.target });
});
new ResizeObserver(() => reachScrollers(document)).observe(document.body);
settle();

// On a slow line a control can be moved before this script arrives.
const moved = [...document.querySelectorAll("input, select")].find((control) =>
  control.type === "range"
    ? control.value !== control.defaultValue
    : control.matches(":checked:not([checked]), :has([selected]:not(:checked))"),
);
if (moved) ask({ address: addressOf(moved.form), source: moved });
