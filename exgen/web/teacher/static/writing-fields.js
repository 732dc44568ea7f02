// The form's fields. Each changes one value of a group, and has a place for its faults.

import { button, element, post } from "../server.js";
import { page, say } from "./writing-page.js";
import { chooseQuantity, completions, meaningOf } from "./writing-quantities.js";

const LANGUAGES = { en: "English", zh: "中文" };
let made = 0;

/** One group of the form's values, with its place in the form. `sheet` is the whole form's keeper. */
export class Group {
  constructor(sheet, values, path = []) {
    Object.assign(this, { sheet, values, path });
  }

  at(...keys) {
    return [...this.path, ...keys].join("/");
  }

  set(key, value) {
    this.values[key] = value;
    this.sheet.changed();
  }

  /** Where faults of this key, or of the group itself, are shown. */
  slot(keys, attributes, ...children) {
    return element("div", { ...attributes, "data-at": this.at(...keys) }, ...children, element("div", { class: "said", id: `said-${++made}` }));
  }

  field(key, label, control, { size = "grows", help } = {}) {
    return this.slot([key], { class: size }, element("label", { class: "field" }, say(label), control), help && element("p", { class: "faint help" }, say(help)));
  }

  line(key, label, { example, ...options } = {}) {
    const oninput = (event) => this.set(key, event.target.value);
    return this.field(key, label, element("input", { value: this.values[key] ?? "", placeholder: example && say(example), autocomplete: "off", oninput }), options);
  }

  number(key, label) {
    return this.line(key, label, { size: "small" });
  }

  /** A value from the file that is none of the `choices` stays among them. */
  choice(key, label, choices, after) {
    const now = this.values[key] ?? "";
    const all = choices.some(([value]) => value === now) ? choices : [[now, now || "—"], ...choices];
    const onchange = (event) => (this.set(key, event.target.value), after?.());
    return this.field(key, label, element("select", { onchange }, all.map(([value, name]) => element("option", { value, selected: value === now }, name))));
  }

  tick(key, label) {
    const box = element("input", { type: "checkbox", checked: Boolean(this.values[key]), onchange: () => this.set(key, box.checked || null) });
    return this.slot([key], {}, element("label", { class: "tick" }, box, say(label)));
  }

  /** A text in one language or both. One that is `rich` can show values and pictures. */
  words(key, label, { rich = false, rows = 1, help } = {}) {
    const texts = this.values[key] && typeof this.values[key] === "object" ? this.values[key] : { en: "", zh: "" };
    const shown = this.sheet.isBilingual ? new Set([page.language, ...Object.keys(LANGUAGES)]) : [page.language];
    const areas = [...shown].map((language) => {
      const name = this.sheet.isBilingual ? `${say(label)} · ${LANGUAGES[language]}` : say(label);
      const area = element("textarea", { rows, lang: language, oninput: () => this.set(key, Object.assign(texts, { [language]: area.value })) });
      area.value = texts[language];
      return element("div", { class: "wording" }, element("label", { class: "field" }, name, area), rich && this.tools(key, area));
    });
    return this.slot([key], { class: "grows" }, areas, help && element("p", { class: "faint help" }, say(help)));
  }

  tools(key, area) {
    const insert = (text) => {
      area.setRangeText(text, area.selectionStart, area.selectionEnd, "end");
      area.dispatchEvent(new Event("input"));
      area.focus();
    };
    const value = async () => {
      const formula = await chooseQuantity(this.sheet.form, "text");
      if (formula) insert(`<<${formula}>>`);
    };
    const picture = this.upload(key, say("picture"), ".png,.jpg,.jpeg,.svg", async (file) => {
      const { name } = await this.send("picture", { file, source: this.sheet.source });
      insert(`\n\n![${file.name.replace(/\.\w+$|[^\p{L}\p{N} -]/gu, "")}](${name})\n\n`);
    });
    return element("div", { class: "inserts" }, button(say("insert"), value, { class: "quiet" }), picture);
  }

  upload(key, name, accept, take) {
    const onchange = async () => {
      if (input.files.length) await this.trying(key, () => take(input.files[0]));
      input.value = "";
    };
    const input = element("input", { type: "file", accept, hidden: true, onchange });
    return element("span", {}, button(name, () => input.click(), { class: "quiet" }), input);
  }

  send(what, fields) {
    const data = new FormData();
    for (const [name, value] of Object.entries(fields)) data.append(name, value);
    return post(page.urls[what], data);
  }

  async trying(key, work) {
    try {
      await work();
    } catch (error) {
      this.sheet.tell([{ at: [...this.path, key], text: error.message }], "bad");
    }
  }

  /** With a `purpose`, it can be chosen from the list. */
  formula(key, label, purpose) {
    const meaning = element("p", { class: "faint help" }, meaningOf(this.values[key] ?? ""));
    const [host, editor] = this.editor(key, label, { placeholder: say("formula_example") });
    const complete = () => editor.showHint({ hint: () => completions(editor, this.sheet.form), completeSingle: false });
    editor.addKeyMap({ Enter: () => {}, "Ctrl-Space": complete });
    editor.on("beforeChange", (_, change) => change.update?.(change.from, change.to, [change.text.join(" ")]));
    editor.on("change", () => (meaning.textContent = meaningOf(editor.getValue())));
    editor.on("inputRead", (_, change) => /[\p{L}_]$/u.test(change.text[0]) && complete());
    const choose = async () => {
      const formula = await chooseQuantity(this.sheet.form, purpose);
      if (formula) editor.setValue(formula);
    };
    const chooser = purpose && page.sort === "problem" && button(say("choose_short"), choose, { class: "quiet" });
    return this.slot([key], { class: "grows" }, element("div", { class: "field" }, say(label)), element("div", { class: "formula-line" }, host, chooser), meaning);
  }

  /** The keys that have no field. */
  more() {
    const [host] = this.editor("more", "more", { placeholder: "" });
    return this.slot(["more"], {}, element("div", { class: "field" }, say("more")), host);
  }

  editor(key, label, options) {
    const host = element("div", { class: "editor" });
    const editor = CodeMirror(host, {
      value: (this.values[key] ?? "").replace(/\n$/, ""), lineWrapping: true, viewportMargin: Infinity, scrollbarStyle: "null",
      screenReaderLabel: say(label), extraKeys: { Tab: false, "Shift-Tab": false }, ...options,
    });
    editor.on("change", () => this.set(key, editor.getValue()));
    return [host, editor];
  }

  /** What few questions need. It is made when it is opened, or when a fault lies in it. */
  seldom(keys, fields, label = "seldom") {
    const holds = (value) => (value && typeof value === "object" ? Object.values(value).some(holds) : Boolean(value));
    const count = [...keys, "more"].filter((key) => holds(this.values[key])).length;
    const details = element("details", { class: "seldom", "data-holds": [...keys, "more"].map((key) => this.at(key)).join(" ") },
      element("summary", {}, say(label), count > 0 && element("span", { class: "count" }, say("in_use", { count }))));
    details.unfold = () => {
      if (details.children.length === 1) details.append(...fields(), this.more());
      details.open = true;
      this.sheet.opened.add(this.values);
      for (const host of details.querySelectorAll(".CodeMirror")) host.CodeMirror.refresh();
    };
    details.addEventListener("toggle", () => (details.open ? details.unfold() : this.sheet.opened.delete(this.values)));
    if (this.sheet.opened.has(this.values)) details.unfold();
    return details;
  }

  /** A list. `show(group, place, tools)` makes each item; `fresh()` gives a new one, or nothing. */
  many(key, name, show, fresh = () => ({}), ...others) {
    const items = (this.values[key] ??= []);
    const lines = items.map((item, place) => {
      const what = `${say(`item.${name}`)} ${item.name || place + 1}`;
      const move = (by, sign, label) => button(sign, () => {
        items.splice(place + by, 0, ...items.splice(place, 1));
        this.sheet.rearranged(this.at(key, place + by), `[data-move="${by}"]:enabled`);
      }, { class: "quiet", "aria-label": say(label, { what }), title: say(label, { what }), "data-move": by, disabled: !items[place + by] });
      const remove = button("✕", () => {
        items.splice(place, 1);
        this.sheet.rearranged(this.at(key), ":scope > .adding button");
        this.sheet.offerUndo(say("removed", { what }), () => items.splice(place, 0, item));
      }, { class: "quiet", "aria-label": say("remove", { what }), title: say("remove", { what }) });
      const tools = element("span", { class: "item-tools" }, move(-1, "↑", "up"), move(1, "↓", "down"), remove);
      return show(new Group(this.sheet, item, [...this.path, key, place]), place, tools);
    });
    const adder = ([label, make]) => button(`+ ${say(label)}`, async () => {
      const item = await make();
      if (item) this.sheet.rearranged(this.at(key, items.push(item) - 1));
    }, { class: "quiet" });
    return this.slot([key], { class: `many of-${name}` }, lines, element("div", { class: "adding" }, [[`add.${name}`, fresh], ...others].map(adder)));
  }
}
