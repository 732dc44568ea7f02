// What the chosen node of a tree can become: a split, a cut or a leaf.

import { button, element, filled, post } from "./server.js";
import { cutAt, splitOn, valuesLeft } from "./tree.js";

export class Picker {
  /** `choose(node, event)` is called with what the student settles on. */
  constructor(palette, words, numberUrl, choose) {
    Object.assign(this, { palette, words, numberUrl, choose });
    this.view = element("div", { class: "picker" });
  }

  /** Offer the choices for the node that these tests lead to. */
  offer(tests) {
    this.tests = tests;
    const target = this.palette.columns.at(-1);
    const splits = this.palette.columns.slice(0, -1).map((column) =>
      button(column.name, (event) => this.split(column, event), { class: "test" }),
    );
    const leaves = target.values
      ? target.values.map((label) => button(label, (e) => this.choose({ label }, e), { class: "leaf" }))
      : this.numberEntry(this.words.value, (label) => ({ label }));
    this.view.replaceChildren(this.row(this.words.split, splits), this.row(this.words.leaf, leaves));
  }

  focus(options) {
    this.view.querySelector("input, button").focus(options);
  }

  split(column, event) {
    const attribute = column.name;
    if (!column.values) {
      const title = filled(this.words.cut, { attribute });
      return this.ask(title, this.numberEntry(title, (threshold) => cutAt(attribute, threshold)));
    }
    const left = valuesLeft(column, this.tests);
    if (this.palette.twoWay && left.length > 2) {
      return this.ask(filled(this.words.subset, { attribute }), this.subsetEntry(attribute, left));
    }
    // Testing an attribute again is a mistake that the student is free to make.
    const values = left.length > 1 ? left : column.values;
    this.choose(splitOn(attribute, values.map((value) => [value])), event);
  }

  ask(title, controls) {
    const cancel = button(this.words.cancel, () => {
      this.offer(this.tests);
      this.focus();
    }, { class: "quiet" });
    this.view.replaceChildren(this.row(title, [...controls, cancel]));
    this.focus();
  }

  numberEntry(name, nodeOf) {
    const input = element("input", { "aria-label": name, autocomplete: "off", maxlength: 200 });
    return this.confirmed([input], async () => {
      try {
        return nodeOf((await post(this.numberUrl, { text: input.value })).number);
      } catch (error) {
        // Without a connection, a plain decimal needs no reading.
        if (!error.status && /^-?\d+(\.\d+)?$/.test(input.value)) return nodeOf(input.value);
        throw error;
      }
    });
  }

  subsetEntry(attribute, values) {
    const boxes = values.map(() => element("input", { type: "checkbox" }));
    const labels = values.map((value, n) => element("label", {}, boxes[n], value));
    return this.confirmed(labels, () => {
      const groups = [true, false].map((side) => values.filter((_, n) => boxes[n].checked === side));
      if (groups.some((group) => !group.length)) throw new Error(this.words.subset_fault);
      return splitOn(attribute, groups);
    });
  }

  /** The controls with an OK button. Enter in any of them presses it. */
  confirmed(controls, makeNode) {
    const fault = element("p", { class: "fault", role: "alert" });
    const ok = button(this.words.ok, async (event) => {
      try {
        const node = await makeNode();
        // Meanwhile the student may have gone to another node.
        if (ok.isConnected) this.choose(node, event);
      } catch (error) {
        fault.textContent = error.message;
      }
    }, { class: "primary" });
    for (const control of controls) {
      control.addEventListener("keydown", (event) => {
        if (event.key === "Enter" && !event.isComposing) ok.click();
      });
    }
    return [...controls, ok, fault];
  }

  row(title, controls) {
    const heading = element("span", { class: "faint", "aria-hidden": "true" }, title);
    return element("div", { class: "choices", role: "group", "aria-label": title }, heading, controls);
  }
}
