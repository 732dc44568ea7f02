// The paper beside the form, and the faults beside their fields.

import { ask, element, filled, post } from "../server.js";

const byId = (id) => document.getElementById(id);
const { address } = byId("compose").dataset;
const words = JSON.parse(byId("compose").dataset.words);
const [editor, pages] = [byId("editor"), byId("pages")];
const wanted = { variant: 0, side: "sheet" };

let isDrawing = false;
let isOutdated = false;
let issuedTimer;

/** One request at a time: what changes meanwhile is drawn by one more. */
export async function redraw() {
  isOutdated = true;
  if (isDrawing) return;
  isDrawing = true;
  pages.setAttribute("aria-busy", "true");
  const slow = setTimeout(() => (byId("drawing").textContent = words.drawing), 250);
  while (isOutdated) {
    isOutdated = false;
    try {
      const proof = await post(`${address}proof`, { ...wanted, shown: [...pages.children].map((page) => page.dataset.id) });
      if (!isOutdated) show(proof);
    } catch (error) {
      hold(error.message);
    }
  }
  clearTimeout(slow);
  byId("drawing").textContent = "";
  pages.removeAttribute("aria-busy");
  isDrawing = false;
  clearTimeout(issuedTimer);
  if (byId("issued")) issuedTimer = setTimeout(checkIssued, 300);
}

async function checkIssued() {
  const said = await ask(`${address}issued`).catch(() => ({}));
  if (!said.text || isDrawing) return;
  byId("issued").textContent = said.text;
  byId("issued").classList.toggle("bad", said.differs);
}

function hold(why) {
  byId("held").textContent = why;
  byId("held").hidden = !why;
  pages.classList.toggle("held", Boolean(why));
}

function show(proof) {
  const isEmpty = Boolean(byId("empty"));
  showFaults(proof.faults.filter(({ keys }) => !(isEmpty && keys[0] === "questions")), proof.remarks);
  hold(proof.pages.length ? "" : isEmpty ? words.no_questions : words.held);
  showTotal(proof.total);
  editor.querySelectorAll(".entry").forEach((entry, index) => {
    entry.querySelector(".numbers").textContent = proof.shares[index]?.numbers ?? "";
    entry.querySelector(".size").textContent = proof.shares[index]?.size ?? "";
  });
  if (proof.pages.length || isEmpty) showPages(proof.pages);
}

function showTotal(total) {
  const allowed = Number(byId("at-duration")?.value);
  const isLong = Boolean(total && allowed && total.minutes > allowed);
  byId("total").replaceChildren(total?.text ?? "", isLong ? element("span", { class: "long" }, filled(words.too_long, { count: allowed })) : "");
}

function showPages(fresh) {
  const sources = new Map([...pages.children].map((page) => [page.dataset.id, page.src]));
  fresh.forEach(({ id, svg }, index) => {
    const page = pages.children[index] ?? pages.appendChild(element("img", { alt: filled(words.page, { count: index + 1 }), decoding: "async" }));
    if (page.dataset.id === id) return;
    page.dataset.id = id;
    page.src = svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : sources.get(id);
  });
  while (pages.children.length > fresh.length) pages.lastChild.remove();
}

/** The field that the keys lead to; else its question; else the top of the form. */
function homeOf(keys) {
  const homes = [...editor.querySelectorAll("[data-keys]")].map((home) => [home, JSON.parse(home.dataset.keys)]);
  const onTheWay = homes.filter(([, own]) => own.every((key, depth) => key === keys[depth]));
  return onTheWay.sort((a, b) => b[1].length - a[1].length)[0][0];
}

export function showFaults(faults, remarks) {
  for (const old of editor.querySelectorAll(".said")) old.remove();
  for (const control of editor.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  }
  [...faults, ...remarks].forEach((fault, number) => {
    const isFault = number < faults.length;
    const home = homeOf(fault.keys);
    const said = element("p", { id: `said-${number}`, class: `said notice${isFault ? " bad" : ""}`, tabindex: -1, "aria-live": "polite" });
    if (home.matches(".setting")) {
      said.append(fault.bare ? filled(words.of_field, { name: home.dataset.label, fault: fault.bare }) : fault.text);
      lastInRow(home).after(said);
      const control = home.querySelector("input, select, textarea");
      if (isFault) Object.entries({ "aria-invalid": true, "aria-errormessage": said.id }).forEach((pair) => control.setAttribute(...pair));
    } else {
      said.append(home.matches(".entry") ? fault.text : fault.whole);
      if (fault.line && byId("file")) said.append(" ", element("button", { type: "button", class: "quiet", onclick: () => goToLine(fault.line) }, words.go_to_line));
      (home.querySelector(".faults") ?? home).append(said);
    }
  });
  byId("to-fault").hidden = !faults.length;
  byId("to-fault").textContent = filled(faults.length === 1 ? words["faults.one"] : words.faults, { count: faults.length });
}

/** A message takes a whole line of the grid, so it waits for the end of its field's. */
function lastInRow(setting) {
  for (let fold = setting.closest("details"); fold; fold = fold.parentNode.closest("details")) fold.open = true;
  return [...setting.parentNode.querySelectorAll(".setting")].findLast((other) => other.offsetTop === setting.offsetTop) ?? setting;
}

function goToLine(line) {
  const text = byId("file");
  const lines = text.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  text.scrollTop = (text.scrollHeight * (line - 1)) / lines.length - text.clientHeight / 2;
}

byId("to-fault").addEventListener("click", () => {
  const first = editor.querySelector("[aria-invalid]") ?? editor.querySelector(".said.bad");
  first?.focus({ preventScroll: true });
  first?.scrollIntoView({ block: "center" });
});

byId("another").addEventListener("click", () => {
  wanted.variant += 1;
  redraw();
});

const sides = document.querySelectorAll("[data-side]");
for (const side of sides) {
  side.addEventListener("click", () => {
    wanted.side = side.dataset.side;
    for (const other of sides) other.setAttribute("aria-pressed", other === side);
    redraw();
  });
}
