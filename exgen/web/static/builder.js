// The tree builder. It writes the tree into its box as text, and that text is the answer.

import { Picker } from "./picker.js";
import { button, element, filled, post } from "./server.js";
import {
  asText, caption, condition, nodeAt, places, reopened, testsTo, unfinishedTree, withNode,
} from "./tree.js";

const MOVES = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

export class Builder {
  constructor(host, tables) {
    Object.assign(this, { host, tables, tree: null, place: [], history: [], faults: new Map() });
    this.palette = JSON.parse(host.dataset.palette);
    this.words = JSON.parse(host.dataset.words);
    this.text = host.querySelector("textarea");
    this.written = "";
    this.picker = new Picker(this.palette, this.words, host.dataset.number, (node, event) =>
      this.put(node, event),
    );
    this.layOut();
    this.draw();
    this.load();
  }

  layOut() {
    const { words, host } = this;
    const quiet = { class: "quiet" };
    this.modes = [button(words.build, () => this.load()), button(words.type, () => this.show(false))];
    this.undoButton = button(words.undo, () => this.undo(), quiet);
    const given = this.palette.given;
    this.canvas = element("div", { class: "canvas" });
    this.count = element("span", { class: "faint count" });
    this.where = element("b");
    this.rows = element("span", { class: "rows" });
    this.excerpt = element("div", { class: "excerpt" });
    this.problem = element("p", { class: "fault", role: "alert" });
    const tools = element("div", { class: "bar" },
      this.undoButton,
      button(words.clear, () => this.change(withNode(this.tree, this.place, null), this.place), quiet),
      given && button(words.given, () => this.change(given, []), quiet),
      this.count,
    );
    const status = element("p", { class: "where", "aria-live": "polite" }, this.where, " ", this.rows);
    const panel = element("div", { class: "panel" }, status, this.picker.view);
    this.board = element("div", { class: "board" }, tools, this.canvas, panel, this.excerpt);
    host.prepend(element("div", { class: "modes" }, this.modes), this.problem, this.board);

    this.board.addEventListener("keydown", (event) => this.onKey(event));
    // What is typed in the picker is no change to the answer.
    this.board.addEventListener("input", (event) => event.stopPropagation());
    this.board.addEventListener("focusin", () => this.isLit || this.light());
    this.text.addEventListener("input", () => this.markFaults([]));
    // By its second click, a double click would find something else under the pointer.
    let wasInPicker = false;
    document.addEventListener("click", (event) => {
      if (event.detail < 2) wasInPicker = this.picker.view.contains(event.target.closest("button"));
      else if (wasInPicker) {
        event.preventDefault();
        event.stopPropagation();
      }
    }, true);
    new ResizeObserver(() => this.fit()).observe(host);
    this.show(true);
  }

  show(isBuilding) {
    this.board.hidden = !isBuilding;
    this.text.parentElement.hidden = isBuilding;
    this.modes.forEach((mode, n) => mode.setAttribute("aria-pressed", isBuilding === (n === 0)));
    if (isBuilding) this.fit();
    else for (const table of this.tables) table.light();
    this.isLit = false;
  }

  /** Take up the tree that the text holds. Text that cannot be read stays as it is, in view. */
  async load() {
    const text = this.text.value;
    this.problem.textContent = "";
    if (text !== this.written) {
      this.show(false);
      const { columns } = this.palette;
      let tree = unfinishedTree(text, columns);
      try {
        if (text.trim()) tree ??= (await post(this.host.dataset.tree, { columns, text })).tree;
      } catch (error) {
        this.problem.textContent = error.message;
        return;
      }
      if (text !== this.text.value) return;
      if (this.tree) this.history.push([this.tree, this.place]);
      this.tree = reopened(tree, columns);
      this.place = this.openPlaces()[0] ?? [];
      this.written = text;
      this.draw();
    }
    this.show(true);
  }

  /** Fill the chosen node, and go on to the next that is open. */
  put(node, event) {
    const tree = withNode(this.tree, this.place, node);
    const all = places(tree);
    const start = all.findIndex((place) => same(place, this.place));
    const next = [...all.slice(start), ...all].find((place) => !nodeAt(tree, place));
    const byPointer = event.detail > 0;
    const top = this.picker.view.getBoundingClientRect().top;
    this.change(tree, next ?? this.place);
    // The choices stay under the finger while the tree grows above them.
    if (byPointer) scrollBy(0, this.picker.view.getBoundingClientRect().top - top);
    this.chosenButton().focus({ preventScroll: byPointer });
  }

  change(tree, place) {
    this.history.push([this.tree, this.place]);
    this.become(tree, place);
  }

  undo() {
    if (this.history.length) this.become(...this.history.pop());
  }

  become(tree, place) {
    Object.assign(this, { tree, place });
    this.text.value = this.written = asText(tree);
    this.text.dispatchEvent(new Event("input", { bubbles: true }));
    this.draw();
    this.light();
  }

  select(place) {
    this.place = place;
    this.draw();
    this.light();
  }

  /** `faults` are [way, tag] pairs, as the server names them. */
  markFaults(faults) {
    this.faults = new Map();
    for (const [way, tag] of faults) {
      const place = places(this.tree).find((at) => {
        const tests = testsTo(this.tree, at);
        const takes = (test, n) => test.op === way[n] || test.values?.includes(way[n]);
        return tests.length === way.length && tests.every(takes);
      });
      if (place) this.faults.set(String(place), tag);
    }
    this.drawNodes();
  }

  selectFault() {
    for (const place of places(this.tree)) if (this.faults.has(String(place))) return this.select(place);
  }

  /** Begin with a tree from the server, whose leaves are all still to be chosen. */
  start(tree) {
    const opened = (node) =>
      node.branches ? { ...node, branches: node.branches.map((b) => ({ ...b, node: opened(b.node) })) } : null;
    const begun = opened(tree);
    if (begun && !this.text.value) this.change(begun, places(begun).find((place) => !nodeAt(begun, place)));
  }

  /** The tree while it is being built and has open nodes; else null. */
  unfinished() {
    return !this.board.hidden && this.tree && this.openPlaces().length ? this.tree : null;
  }

  onKey(event) {
    const onNode = event.target.matches(".node");
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && !event.target.matches("input")) {
      this.undo();
    } else if (onNode && event.key in MOVES) {
      const all = places(this.tree);
      const here = all.findIndex((place) => same(place, this.place));
      this.select(all[here + MOVES[event.key]] ?? this.place);
    } else if (onNode && (event.key === "Delete" || event.key === "Backspace")) {
      this.change(withNode(this.tree, this.place, null), this.place);
    } else if (event.key === "Escape") {
      this.draw();
    } else {
      return;
    }
    event.preventDefault();
    this.chosenButton().focus();
  }

  draw() {
    const { words } = this;
    const open = this.openPlaces().length;
    this.drawNodes();
    this.where.textContent = this.describe(this.place);
    this.count.textContent = open ? filled(words.left, { count: open }) : words.complete;
    this.undoButton.setAttribute("aria-disabled", !this.history.length);
    this.picker.offer(testsTo(this.tree, this.place));
  }

  drawNodes() {
    const hadFocus = this.canvas.contains(document.activeElement);
    this.canvas.replaceChildren(element("ul", {}, this.item([])));
    this.fit();
    if (hadFocus) this.chosenButton().focus({ preventScroll: true });
  }

  item(place) {
    const node = nodeAt(this.tree, place);
    const isChosen = same(place, this.place);
    const tag = this.faults.get(String(place));
    const name = node ? String(node.attribute ?? node.label) : null;
    const said = [name ?? this.words.open, this.describe(place), tag && filled(this.words.fault, { tag })];
    const control = button(name ?? "?", (event) => {
      this.select(place);
      if (event.detail === 0) this.picker.focus();
    }, {
      class: `node ${node ? (node.branches ? "test" : "leaf") : "open"}`,
      "aria-label": said.filter(Boolean).join(", "),
      "aria-current": isChosen && "true",
      "data-fault": tag,
      tabindex: isChosen ? 0 : -1,
    });
    const test = testsTo(this.tree, place).at(-1);
    const edge = test && element("span", { class: "edge" }, caption(test));
    const below = node?.branches?.map((_, branch) => this.item([...place, branch]));
    return element("li", {}, element("div", {}, edge, control), below && element("ul", {}, below));
  }

  /** From the top down where there is room, and else as an outline. */
  fit() {
    this.canvas.classList.remove("outline");
    this.canvas.classList.toggle("outline", this.canvas.scrollWidth > this.canvas.clientWidth);
  }

  async light() {
    this.isLit = true;
    const tests = testsTo(this.tree, this.place);
    const asking = (this.asking = Promise.all(this.tables.map((table) => this.reaching(table, tests))));
    const replies = await asking;
    if (asking !== this.asking || this.board.hidden) return;
    const { words } = this;
    const told = [];
    replies.forEach((reply, n) => {
      this.tables[n].light(reply?.rows, reply?.partly);
      if (!reply) return;
      const named = (row) => (reply.partly.includes(row) ? filled(words.partly, { row: row + 1 }) : row + 1);
      const rows = reply.rows.map(named).join(", ") || words.no_rows;
      told.push(filled(told.length ? words.more_rows : words.rows, { rows }));
    });
    this.rows.textContent = told.join(" · ");
    const shown = this.tables.filter((_, n) => replies[n]?.rows.length);
    this.excerpt.replaceChildren(...shown.map((t) => element("div", { class: "wide" }, t.excerpt())));
  }

  /** Null if the server cannot say: the tree can be built all the same. */
  reaching(table, tests) {
    const withCells = tests.map((test) => ({ ...test, cells: table.cells(test.attribute) }));
    if (withCells.some(({ cells }) => !cells)) return null;
    return post(this.host.dataset.rows, { count: table.rows.length, tests: withCells }).catch(() => null);
  }

  describe(place) {
    return testsTo(this.tree, place).map(condition).join(this.words.and) || this.words.root;
  }

  openPlaces() {
    return places(this.tree).filter((place) => !nodeAt(this.tree, place));
  }

  chosenButton() {
    return this.canvas.querySelector("[aria-current]");
  }
}

function same(place, other) {
  return String(place) === String(other);
}
