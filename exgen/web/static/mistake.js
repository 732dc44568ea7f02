// Find my mistake. The page keeps the replies, and the server goes through them afresh each turn.

import { reachScrollers, spotlight } from "./question.js";

export class Search {
  /** `page` has send(replies), inTurn(work), mend(answers) and dismiss(). */
  constructor(box, page) {
    Object.assign(this, { box, page, replies: [], isOpen: true });
    this.view = box.querySelector(".search");
    this.view.onclick = (event) => this.onClick(event);
    // What is typed here is no change to the box.
    this.view.oninput = (event) => event.stopPropagation();
    this.view.onkeydown = (event) => {
      if (event.key === "Enter" && !event.isComposing && event.target.matches("input")) this.replyTyped();
    };
  }

  onClick(event) {
    const control = event.target.closest("[data-reply]");
    // A double click must not answer two questions.
    if (!control || event.detail > 1) return;
    if (control.dataset.reply === "close") this.page.dismiss();
    else if (control.dataset.reply === "typed") this.replyTyped();
    else this.reply(control.value);
  }

  replyTyped() {
    const text = this.view.querySelector("input").value.trim();
    if (text) this.reply(text);
  }

  reply(text) {
    const before = this.replies;
    this.page.inTurn(() => before === this.replies && this.turn([...before, text]));
  }

  async turn(replies) {
    const { view, box } = this;
    const { html, focus, mended } = await this.page.send(replies);
    if (!this.isOpen) return;
    const read = replies.length ? view.querySelectorAll(".trail > li").length : 0;
    this.replies = replies;
    view.innerHTML = html;
    view.hidden = false;
    reachScrollers(view);
    spotlight(box, focus);
    const lines = view.querySelectorAll(".trail > li");
    const control = view.querySelector(".replying :is(input, button)") ?? lines[lines.length - 1];
    control?.focus({ preventScroll: true });
    // The later a part, the more it matters where the screen cannot hold them all.
    for (const part of [view.querySelector(".excerpt"), view.querySelector(".asking"), lines[read]]) part?.scrollIntoView({ block: "nearest" });
    if (!view.querySelector(".asking")) await this.page.mend(mended);
  }

  close() {
    const { view, box } = this;
    this.isOpen = false;
    view.hidden = true;
    view.replaceChildren();
    box.querySelector(".find").hidden = !["wrong", "partial"].includes(box.dataset.status);
    spotlight(box, null);
  }
}
