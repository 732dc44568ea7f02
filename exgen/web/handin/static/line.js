// The line to the server. Answers wait in the browser until a reply shows that it holds them.

import { loadDraft, saveDraft } from "../drafts.js";
import { post } from "../server.js";

const PATIENCE = 10_000;
// In characters. However they are escaped, this many stay within the server's limit.
const BATCH = 40_000;

export class Line {
  constructor(host) {
    this.url = host.dataset.save;
    this.unsent = {};
    this.hear(JSON.parse(host.dataset.state));
  }

  /** By the server's clock, whatever this device's says. */
  now() {
    return Date.now() + this.skew;
  }

  get waiting() {
    return Object.keys(this.unsent);
  }

  /** The newest text of every box. */
  get texts() {
    const all = Object.entries({ ...this.state.answers, ...this.unsent });
    return Object.fromEntries(all.map(([box, { text }]) => [box, text]));
  }

  /** Its stamp is later than any that is known for the box, even if a clock has gone back. */
  note(box, text) {
    const latest = (this.unsent[box] ?? this.state.answers[box])?.stamp ?? 0;
    // The server refuses half of a character, and with it the whole save.
    this.unsent[box] = { text: text.toWellFormed?.() ?? text, stamp: Math.max(this.now(), latest + 1) };
    this.keep();
  }

  /** One exchange, at a time. The paper is handed in only along with the last of its answers. */
  async send({ handIn = false, quietly = false } = {}) {
    const answers = {};
    let size = 0;
    for (const box of quietly ? [] : this.waiting) {
      size += this.unsent[box].text.length;
      if (size <= BATCH || !Object.keys(answers).length) answers[box] = this.unsent[box];
    }
    const isAll = Object.keys(answers).length === this.waiting.length;
    const silence = new Promise((_, fail) => setTimeout(fail, PATIENCE, new Error()));
    this.hear(await Promise.race([post(this.url, { answers, hand_in: handIn && isAll }), silence]));
  }

  hear(state) {
    this.state = state;
    this.skew = state.now - Date.now();
    this.keep();
  }

  /** Another tab may have the same paper open, so what it has queued is kept too. */
  keep() {
    const unsent = {};
    for (const [box, answer] of [...Object.entries(loadDraft()), ...Object.entries(this.unsent)]) {
      if (answer.stamp > ((unsent[box] ?? this.state.answers[box])?.stamp ?? -1)) unsent[box] = answer;
    }
    this.unsent = unsent;
    saveDraft(this.waiting.length ? unsent : undefined);
  }
}
