// One step at a time: the same form as the whole sheet, with one box in view.

import { store, stored } from "./drafts.js";
import { builderOf, reachScrollers, spotlight } from "./question.js";
import { button, element, filled } from "./server.js";

const KEY = "exgen-view";
const DONE = ["correct", "follow_through"];

export class Steps {
  /** `page` has inTurn(box, work), isUnchecked(box), check(boxes), about(box) and moved(). */
  constructor(form, boxes, page) {
    Object.assign(this, { form, boxes, page, place: 0, isOn: false, growing: null });
    const words = (this.words = JSON.parse(form.dataset.words));
    this.root = form.closest(".practice");
    this.toggle = this.root.querySelector("#view");
    this.count = element("p", { class: "rung", tabindex: -1 });
    this.marks = boxes.map((box, place) =>
      button("", () => this.go(place), { "aria-label": this.name(place), title: box.dataset.box }),
    );
    this.back = button(words.back, () => this.go(this.place - 1), { class: "quiet" });
    this.next = button(words.skip, (event) => event.detail < 2 && this.onward());
    this.bar = element("div", { class: "stepbar" }, this.count, element("div", { class: "track" }, this.marks));
    this.nav = element("div", { class: "stepnav" }, this.back, this.next);
    this.aside = element("div", { class: "aside" });
    this.toggle.addEventListener("click", () => {
      store(KEY, this.isOn ? "whole" : "steps");
      this.turn(!this.isOn);
    });
  }

  /** The box in view; none on the whole sheet, or after the last step. */
  get box() {
    return this.isOn ? this.boxes[this.place] : undefined;
  }

  /** Whether this box's tree is checked node by node. */
  grows(box) {
    return box === this.box && box === this.growing;
  }

  /** The student's own choice holds. Until they make one, it is for a beginner and for a phone. */
  begin(place) {
    if (this.boxes.length < 2) return;
    const parts = this.form.querySelector(".parts");
    parts.prepend(this.bar);
    parts.append(this.nav, this.aside);
    this.place = Math.min(place, this.boxes.length);
    this.toggle.hidden = false;
    const suits = "beginner" in this.form.dataset || matchMedia("(max-width: 40em)").matches;
    this.turn((stored(KEY) ?? (suits ? "steps" : "whole")) === "steps", true);
  }

  turn(isOn, isFirst) {
    this.isOn = isOn;
    this.root.classList.toggle("stepwise", isOn);
    this.toggle.textContent = isOn ? this.words.whole : this.words.stepwise;
    if (!isFirst) this.page.moved();
    this.draw();
  }

  go(place) {
    if (place < 0) return;
    this.place = place;
    this.page.moved();
    this.draw();
    this.count.focus({ preventScroll: true });
    this.enter(this.box, { preventScroll: true });
    if (this.bar.getBoundingClientRect().top < 0) this.root.scrollIntoView();
  }

  enter(box, options) {
    box?.querySelector("input[name], .node[aria-current], textarea")?.focus(options);
  }

  /** An answer that was never checked is checked first, and holds the student here if it is wrong. */
  onward() {
    const { box, page, place } = this;
    if (!page.isUnchecked(box)) return this.go(place + 1);
    page.inTurn(box, async () => {
      await page.check([box]);
      if (box === this.box && box.dataset.status === "correct") this.go(place + 1);
    });
  }

  offerNext() {
    if (DONE.includes(this.box?.dataset.status)) this.next.focus();
  }

  draw() {
    const { box, boxes, root } = this;
    for (const each of boxes) each.classList.toggle("here", each === box);
    for (const guide of root.querySelectorAll(".guide")) guide.classList.toggle("here", guide.dataset.for === box?.dataset.box);
    root.dataset.stage = !this.place ? "first" : box ? "later" : "end";
    this.count.textContent = box ? this.name(this.place) : this.words.end;
    for (const builder of boxes.map(builderOf)) builder?.board.append(builder.excerpt);
    this.aside.replaceChildren();
    this.update();
    if (this.isOn) this.page.inTurn(box, () => this.furnish());
  }

  /** The rows that this step needs, and the tree so far. */
  async furnish() {
    const { place, box } = this;
    const reply = await this.page.about(box ?? this.boxes[0]);
    if (place !== this.place || !this.isOn) return;
    this.aside.innerHTML = reply.html;
    const builder = box && builderOf(box);
    this.root.classList.toggle("needs-prompt", Boolean(box) && !reply.focus && !reply.grows);
    if (!box) this.sumUp();
    // The verdict on a node is to follow straight after the choices.
    else if (builder) this.aside.append(builder.excerpt);
    else spotlight(box, reply.focus);
    if (builder && reply.start) builder.start(reply.start);
    if (builder && reply.grows) this.growing = box;
    builder?.light();
    reachScrollers(this.form);
  }

  sumUp() {
    const count = this.boxes.filter((box) => box.dataset.status !== "correct" && !box.matches(".text")).length;
    this.aside.querySelector(".excerpt")?.remove();
    if (count) this.aside.prepend(element("p", {}, filled(this.words.open, { count })));
  }

  update() {
    const { box, words } = this;
    this.marks.forEach((mark, place) => {
      mark.dataset.status = this.boxes[place].dataset.status ?? "";
      // Back and Next serve the keyboard until the end.
      mark.tabIndex = box ? -1 : 0;
      mark.toggleAttribute("data-here", place === this.place);
    });
    const isDone = DONE.includes(box?.dataset.status);
    this.nav.hidden = !box;
    this.back.hidden = !this.place;
    this.next.textContent = isDone || (box && this.page.isUnchecked(box)) ? words.next : words.skip;
    this.next.className = isDone ? "primary" : "quiet";
  }

  name(place) {
    return filled(this.words.place, { number: place + 1, total: this.boxes.length });
  }
}
