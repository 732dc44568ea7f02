// The line to the server. The browser keeps every answer, and sends whatever the server lacks:
// what was just typed, and what a restored backup has lost.

import { loadDraft, saveDraft, store, stored } from "../drafts.js";
import { post } from "../server.js";

const PATIENCE = 10_000;
// In characters. However they are escaped, this many stay within the server's limit.
const BATCH = 40_000;

const tryOf = (slot) => Number(slot.split("@")[1] ?? 1);

export class Line {
  constructor(host) {
    const state = JSON.parse(host.dataset.state);
    this.url = host.dataset.save;
    // Not the link, which may be replaced.
    this.key = `exgen-exam-${state.seat}`;
    // An earlier release kept unsent answers among the drafts.
    this.known = Object.fromEntries(Object.entries(loadDraft()).filter(([, answer]) => answer.stamp));
    this.hear(state);
    saveDraft();
  }

  /** By the server's clock, whatever this device's says. */
  now() {
    return Date.now() + this.skew;
  }

  get waiting() {
    const held = this.state.answers;
    const newer = Object.keys(this.known).filter((box) => this.known[box].stamp > (held[box]?.stamp ?? -1));
    return newer.filter((box) => this.isOpen(box) || (this.known[box].seal && this.hasBegun(box)));
  }

  /** In homework each try has its own answers: box 1a is kept as "1a@2" in the second. */
  slot(box) {
    const [latest] = this.triesAt(box);
    return latest > 1 ? `${box}@${latest}` : box;
  }

  isOpen(slot) {
    const [latest, isTrying] = this.triesAt(slot);
    return isTrying && tryOf(slot) === latest;
  }

  hasBegun(slot) {
    return tryOf(slot) <= this.triesAt(slot)[0];
  }

  /** The number of the question's latest try, and whether that is yet to be handed in. */
  triesAt(box) {
    return this.state.tries?.[parseInt(box)] ?? [1, true];
  }

  /** Those that the server once took. It takes them again even when the paper is not open. */
  get lost() {
    return this.waiting.filter((box) => this.known[box].seal);
  }

  /** The newest text of every box. */
  get texts() {
    return Object.fromEntries(Object.entries(this.known).map(([box, { text }]) => [box, text]));
  }

  /** Its stamp is later than any that is known for the box, even if a clock has gone back. */
  note(box, text) {
    const latest = this.known[box]?.stamp ?? 0;
    // The server refuses half of a character, and with it the whole save.
    this.known[box] = { text: text.toWellFormed?.() ?? text, stamp: Math.max(this.now(), latest + 1) };
    this.keep();
  }

  /** One exchange, at a time. The paper is handed in only along with the last of its answers. */
  async send({ handIn = false, question = null, boxes = this.waiting } = {}) {
    const answers = {};
    let size = 0;
    for (const box of boxes) {
      size += this.known[box].text.length;
      if (size <= BATCH || !Object.keys(answers).length) answers[box] = this.known[box];
    }
    const isAll = Object.keys(answers).length === this.waiting.length;
    // Only a reply shows what the server lacks, so it is told what it should hold.
    const stamps = Object.fromEntries(Object.entries(this.known).map(([box, { stamp }]) => [box, stamp]));
    const silence = new Promise((_, fail) => setTimeout(fail, PATIENCE, new Error()));
    const sent = { answers, hand_in: handIn && isAll, question, stamps };
    this.hear(await Promise.race([post(this.url, sent), silence]));
  }

  hear(state) {
    this.state = state;
    this.skew = state.now - Date.now();
    this.keep();
  }

  /** Another tab may have the same paper open, so what it has stored is kept too. */
  keep() {
    const { answers, seals } = this.state;
    const held = Object.entries(answers).map(([box, answer]) => [box, { ...answer, seal: seals[box] }]);
    for (const [box, answer] of [...Object.entries(stored(this.key) ?? {}), ...held]) {
      if (answer.stamp >= (this.known[box]?.stamp ?? -1)) this.known[box] = answer;
    }
    store(this.key, this.known);
  }
}
