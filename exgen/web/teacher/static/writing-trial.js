// Beside the form: a few variants with their keys, and answering one as a student would.
// The server sends HTML that it has escaped.

import { enliven, markFaults, readAnswers } from "../question.js";
import { button, element, post } from "../server.js";
import { page, say } from "./writing-page.js";

const PATIENCE = 3000;
const [tabs, others, answer, state, variety, variant, student, answerSheet, score] =
  ["tabs", "others", "answer", "state", "variety", "variant", "student", "sheet", "score"].map((id) => document.getElementById(id));

export class Trial {
  turn = 0;
  first = 0;
  chosen = 0;
  variants = [];

  constructor(sheet) {
    this.sheet = sheet;
    others.addEventListener("click", () => ((this.first += this.variants.length), this.run()));
    answer.addEventListener("click", () => this.answer());
    document.querySelector("#mark").addEventListener("click", () => this.mark());
    document.querySelector("#close").addEventListener("click", () => student.close());
    answerSheet.addEventListener("input", (event) => {
      event.target.closest("[data-box]").dataset.status = "edited";
      score.textContent = "";
    });
    answerSheet.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && event.target.matches("input[name]") && this.mark());
  }

  /** What is shown, and what is on its way, is out of date. */
  outdate() {
    clearTimeout(this.waiting);
    variant.dataset.state = "stale";
    others.disabled = answer.disabled = true;
    variety.textContent = "";
    return ++this.turn;
  }

  async run() {
    const turn = this.outdate();
    const work = structuredClone(this.sheet.work());
    // Nothing, if the form has changed meanwhile, or the reply was a refusal.
    const ask = async (what) => {
      const reply = await post(page.urls[what], { ...work, variant: this.first }).catch((error) => ({ unfinished: error.message }));
      if (turn !== this.turn) return;
      clearTimeout(this.waiting);
      if (reply.faults) return this.refused(reply.faults);
      if (reply.unfinished) return this.gaveUp(reply.unfinished);
      return reply;
    };
    if (!(await ask("check"))) return;
    this.sheet.clearFaults();
    state.replaceChildren(element("p", { class: "faint" }, say("drawing")));
    this.waiting = setTimeout(() => state.replaceChildren(element("p", { class: "notice" }, say("slow"), " ", button(say("stop"), () => this.stop(), { class: "quiet" }))), PATIENCE);
    const drawn = await ask("variants");
    if (!drawn) return;
    Object.assign(this, { work, variants: drawn.variants });
    state.replaceChildren(element("p", { class: "faint" }, drawn.size), ...this.listed(drawn.warnings, "notice"));
    this.sheet.tell(drawn.warnings, "warn");
    others.disabled = answer.disabled = false;
    this.show(this.chosen);
    variant.dataset.state = "fresh";
    for (let found; !found?.isFinal; ) {
      if (!(found = await ask("variety"))) return;
      variety.textContent = found.said;
      variety.className = found.isFew ? "notice" : "faint";
      variety.dataset.final = found.isFinal;
    }
  }

  stop() {
    this.outdate();
    this.gaveUp(say("stopped"));
    post(page.urls.stop).catch(() => {});
  }

  gaveUp(text) {
    state.replaceChildren(element("p", { class: "notice" }, text, " ", button(say("again"), () => this.run(), { class: "quiet" })));
  }

  refused(faults) {
    this.outdate();
    this.sheet.clearFaults();
    if (this.sheet.isBlank) return state.replaceChildren(element("p", { class: "faint" }, say("blank")));
    this.sheet.tell(faults, "bad");
    state.replaceChildren(...this.listed(faults, "notice bad"));
  }

  listed(faults, style) {
    const way = (fault) => fault.at.length > 0 && button(say("go_there"), () => this.sheet.goTo(fault.at), { class: "quiet" });
    return faults.map((fault) => element("p", { class: style }, fault.text, " ", way(fault)));
  }

  show(chosen) {
    this.chosen = chosen;
    tabs.replaceChildren(...this.variants.map((_, place) => button(
      String(this.first + place + 1),
      () => (this.show(place), tabs.children[place].focus()),
      { "aria-label": say("variant", { number: this.first + place + 1 }), "aria-pressed": String(place === chosen), class: "quiet" },
    )));
    const wasOpen = variant.querySelector("details")?.open;
    variant.innerHTML = this.variants[chosen].key;
    variant.querySelector("details").open = wasOpen;
  }

  answer() {
    student.showModal();
    const { form } = this.variants[this.chosen];
    if (this.answering === this.variants[this.chosen]) return;
    this.answering = this.variants[this.chosen];
    score.textContent = "";
    answerSheet.replaceChildren(Object.assign(element("div"), { innerHTML: form }));
    enliven(answerSheet.firstChild);
  }

  async mark() {
    const answers = readAnswers(answerSheet);
    const reply = await post(page.urls.marks, { ...this.work, variant: this.first + this.chosen, answers }).catch((error) => ({ unfinished: error.message }));
    score.textContent = reply.score ?? reply.unfinished ?? reply.faults[0].text;
    for (const box of reply.boxes ? answerSheet.querySelectorAll("[data-box]") : []) {
      const { status, html } = reply.boxes[box.dataset.box];
      box.dataset.status = status;
      box.querySelector(".told").innerHTML = html;
      markFaults(box);
    }
  }
}
