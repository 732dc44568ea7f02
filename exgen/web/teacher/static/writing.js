// Writing a question: the form's values, keeping them until they are saved, and showing their faults.

import { namedDrafts, saveNamedDraft, store, stored, TAB } from "../drafts.js";
import { button, element, post } from "../server.js";
import { formOf } from "./writing-form.js";
import { page, say } from "./writing-page.js";
import { Trial } from "./writing-trial.js";

const PAUSE = 500;
const CONTROLS = "input:not([hidden]), textarea, select";
const OTHER = page.language === "en" ? "zh" : "en";
const [host, notices, kept, undo, save, discard] = ["form", "notices", "kept", "undo", "save", "discard"].map((id) => document.getElementById(id));

/** Every text of a form, as { en, zh }. */
function textsIn(value) {
  if (!value || typeof value !== "object") return [];
  return "en" in value ? [value] : Object.values(value).flatMap(textsIn);
}

class Sheet {
  opened = new WeakSet();
  undoable = [];
  visit = String(Date.now());
  name = page.drafts + page.subject;
  trial = new Trial(this);

  open(draft) {
    // Where the question stands now counts, not where it stood when the draft was begun.
    this.source = draft && draft.subject !== page.subject ? draft.source : page.source;
    this.subject = draft?.subject ?? page.subject;
    this.name = page.drafts + this.subject;
    this.form = structuredClone(draft?.form ?? page.form);
    this.isBilingual = textsIn(this.form).some((text) => text[OTHER]);
    this.isBlank = !draft && page.sort === "concept" && !this.form.text[page.language] && !this.isBilingual;
    this.undoable = [];
    undo.replaceChildren();
    kept.textContent = draft ? say("restored") : "";
    discard.hidden = !draft;
    this.render();
    this.trial.run();
  }

  work() {
    return { source: this.source, form: this.form, visit: this.visit };
  }

  /** The tab keeps a copy of its own, so that two tabs on one question do not lose each other's. */
  keep(draft) {
    store(this.name, draft, TAB);
    return saveNamedDraft(this.name, draft);
  }

  draft() {
    return { source: this.source, form: this.form, subject: this.subject, address: page.address, sort: page.sort };
  }

  changed() {
    this.isUnkept = !this.keep(this.draft());
    this.isBlank = discard.hidden = false;
    kept.textContent = say(this.isUnkept ? "unkept" : "unsaved");
    this.trial.outdate();
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.trial.run(), PAUSE);
  }

  render() {
    const top = scrollY;
    host.replaceChildren(...formOf(this));
    for (const editor of host.querySelectorAll(".CodeMirror")) editor.CodeMirror.refresh();
    scrollTo(0, top);
  }

  /** After items have come, gone or moved. The focus goes to what is at `place`. */
  rearranged(place, control = CONTROLS) {
    this.render();
    this.changed();
    const slot = this.slotAt(place.split("/"));
    (slot?.querySelector(control) ?? slot?.querySelector(CONTROLS))?.focus();
  }

  setBilingual(isBilingual) {
    // A text that has only the other language moves over, since it would be lost.
    const before = isBilingual ? [] : textsIn(this.form).filter((text) => text[OTHER]).map((text) => [text, { ...text }]);
    for (const [text] of before) Object.assign(text, { [page.language]: text[page.language] || text[OTHER], [OTHER]: "" });
    this.isBilingual = isBilingual;
    this.rearranged("");
    document.querySelector("#both").focus();
    if (!before.length) return;
    this.offerUndo(say("language_removed"), () => {
      for (const [text, was] of before) text[OTHER] = was[OTHER];
      this.isBilingual = true;
    });
  }

  offerUndo(text, restore) {
    this.undoable.push({ text, restore });
    this.showUndo();
  }

  showUndo() {
    const last = this.undoable.at(-1);
    if (!last) return undo.replaceChildren();
    const back = () => {
      this.undoable.pop();
      last.restore();
      this.rearranged("");
      this.showUndo();
      undo.querySelector("button")?.focus();
    };
    undo.replaceChildren(element("span", {}, last.text), button(say("undo"), back), button("✕", () => undo.replaceChildren(), { "aria-label": say("close") }));
  }

  /** Under the line that has this field, until the form is next rearranged. */
  remark(place, texts) {
    this.slotAt(place.split("/")).parentElement.after(...texts.map((text) => element("p", { class: "notice", role: "status" }, text)));
  }

  /** The field at this place, or else the nearest group around it. */
  slotAt(at) {
    for (let length = at.length; length > 0; length--) {
      const place = CSS.escape(at.slice(0, length).join("/"));
      host.querySelector(`[data-holds~="${place}"]`)?.unfold();
      const slot = host.querySelector(`[data-at="${place}"]`);
      if (slot) return slot;
    }
  }

  tell(faults, tone) {
    for (const { at, text } of faults) {
      const slot = this.slotAt(at);
      if (!slot || slot.lastElementChild.textContent.includes(text)) continue;
      slot.lastElementChild.append(element("p", { class: tone }, text));
      if (tone !== "bad" || slot.matches(".item, .many")) continue;
      for (const control of slot.querySelectorAll(CONTROLS)) {
        control.setAttribute("aria-invalid", "true");
        control.setAttribute("aria-describedby", slot.lastElementChild.id);
      }
    }
  }

  clearFaults() {
    for (const said of host.querySelectorAll(".said")) said.replaceChildren();
    for (const control of host.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
  }

  goTo(at) {
    const slot = this.slotAt(at);
    slot?.querySelector(`${CONTROLS}, button`)?.focus({ preventScroll: true });
    slot?.scrollIntoView({ block: "center" });
  }

  async save(asNew = false) {
    if (save.ariaDisabled === "true") return;
    clearTimeout(this.pause);
    this.trial.outdate();
    // Whatever was typed meanwhile would be neither saved nor kept.
    host.inert = true;
    [save.ariaDisabled, this.isBlank, kept.textContent] = ["true", false, say("saving")];
    const reply = await post(page.urls.save, { ...this.work(), as_new: asNew }).catch((error) => ({ failed: error.message }));
    [save.ariaDisabled, host.inert] = ["false", false];
    if (reply.next) {
      this.keep(null);
      this.isUnkept = false;
      return location.replace(reply.next);
    }
    kept.textContent = say("not_saved");
    if (reply.faults) return this.trial.refused(reply.faults), this.goTo(reply.faults[0].at);
    const ways = reply.changed && element("div", { class: "actions" },
      button(say("save_as_new"), () => this.save(true)),
      button(say("take_theirs"), () => location.reload(), { class: "quiet" }));
    notices.replaceChildren(element("div", { class: "notice bad" }, element("p", {}, reply.changed ?? reply.failed), ways));
    scrollTo(0, 0);
    this.trial.run();
  }

  discard() {
    const draft = this.draft();
    this.keep(null);
    this.open();
    this.offerUndo(say("discarded"), () => this.open(draft));
  }
}

const sheet = new Sheet();
const drafts = namedDrafts(page.drafts);
sheet.open(stored(sheet.name, TAB) ?? drafts[sheet.name]);

// The question that a draft was begun on may since have been changed, or removed from the exam.
for (const draft of Object.values(drafts)) {
  if (draft.sort !== page.sort || draft.subject === page.subject || ![draft.address, "new"].includes(page.address)) continue;
  const { title, text, parts } = draft.form;
  const opening = [title, text, parts?.[0]?.text].flatMap((words) => Object.values(words ?? {})).find(Boolean) ?? "";
  const reopen = button(say("open_earlier"), () => (notices.replaceChildren(), sheet.open(draft)), { class: "quiet" });
  notices.append(element("p", { class: "notice" }, say("earlier", { title: opening.slice(0, 50) }), " ", reopen));
}

save.addEventListener("click", () => sheet.save());
discard.addEventListener("click", () => sheet.discard());
addEventListener("beforeunload", (event) => sheet.isUnkept && event.preventDefault());
