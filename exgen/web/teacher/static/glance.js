// The glance. A card is replaced only once its decision is saved, and only a seen one is decided.

import { Builder } from "../builder.js";
import { filled, post } from "../server.js";

const root = document.getElementById("glance");
const [holder, done, said, trouble, left, undoButton, skippedButton] = [
  "card", "done", "said", "trouble", "left", "undo", "skipped",
].map((id) => document.getElementById(id));
const words = JSON.parse(root.dataset.words);
const history = [];
let skipped = [];
let pictures = new Map();
let card = null;
let isBusy = false;

/** One request at a time: a second Enter must not reach a box that nobody has seen. */
async function send(path, data, onSaved) {
  if (isBusy) return;
  isBusy = true;
  try {
    const reply = await post(root.dataset.home + path, { skipped, ...data });
    trouble.textContent = "";
    onSaved?.(reply);
    await show(reply);
  } catch (error) {
    trouble.textContent = error.message;
    if (error.status === 409) {
      // Someone else was first. What they decided is shown, and an undo would not be ours.
      if (history.at(-1)?.undo === data) history.pop();
      await post(`${root.dataset.home}cards`, { skipped, first: path }).then(show, () => {});
    }
  } finally {
    isBusy = false;
    root.dataset.turn = Number(root.dataset.turn ?? 0) + 1;
  }
}

async function show(reply) {
  const forms = reply.cards.map((html) => {
    const template = document.createElement("template");
    template.innerHTML = html;
    return template.content.firstElementChild;
  });
  const earlier = pictures;
  pictures = new Map();
  for (const picture of forms.map(closeUp).filter(Boolean)) {
    const address = picture.getAttribute("src");
    const loaded = earlier.get(address);
    const isBroken = loaded?.complete && !loaded.naturalWidth;
    pictures.set(address, loaded && !isBroken ? loaded : document.importNode(picture));
  }
  const [form] = forms;
  const placeholder = form && closeUp(form);
  if (placeholder) {
    const picture = pictures.get(placeholder.getAttribute("src"));
    await picture.decode().catch(() => (trouble.textContent = words.no_picture));
    placeholder.remove();
    holder.replaceChildren(form);
    form.querySelector(".close-up").append(picture);
  } else {
    holder.replaceChildren(...forms.slice(0, 1));
  }
  left.textContent = filled(words.left, { count: reply.left });
  undoButton.setAttribute("aria-disabled", !history.length);
  done.hidden = Boolean(form);
  skippedButton.hidden = !reply.left;
  card = form ? new Card(form) : null;
  if (!form) done.querySelector(".actions > :not([hidden])").focus();
}

function closeUp(form) {
  return form.querySelector(".close-up img");
}

function undo() {
  const last = history.at(-1);
  if (!last) return;
  send(last.name, last.undo, () => {
    history.pop();
    said.textContent = words.undone;
  });
}

class Card {
  constructor(form) {
    Object.assign(this, { form, ...form.dataset, isUnread: "unread" in form.dataset });
    this.reading = form.elements.reading;
    this.points = form.elements.points;
    this.items = [...form.querySelectorAll("[data-weight]")];
    this.building = form.querySelector(".building");
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.save();
    });
    form.addEventListener("click", ({ target }) => {
      const item = target.closest("[data-weight]");
      if (item) this.count(item);
      this[target.closest("[data-does]")?.dataset.does]?.();
    });
    const key = form.querySelector(".canvas");
    key?.classList.toggle("outline", key.scrollWidth > key.clientWidth);
    this.focus();
    if (this.building?.querySelector("textarea").value && !this.points.value) this.build();
    if (!closeUp(form)) this.page();
  }

  get isBuilding() {
    return Boolean(this.building && !this.building.hidden);
  }

  /** Letters are commands only while no field has the focus, which keeps an input method out too. */
  focus() {
    if (this.mode !== "read") return this.form.focus({ preventScroll: true });
    this.reading.focus({ preventScroll: true });
    this.reading.select();
  }

  save() {
    const points = this.points.value.trim() || null;
    if (this.isBuilding) {
      const reading = this.building.querySelector("textarea").value;
      if (reading.trim()) this.decide({ reading });
      else trouble.textContent = words.no_tree;
    } else if (this.mode === "read" && !this.reading.value && this.isUnread) {
      this.isUnread = false;
      trouble.textContent = words.really_empty;
    } else if (points || this.mode === "read" || this.isEdited) {
      this.decide({ reading: this.reading?.value, points });
    } else {
      trouble.textContent = words.no_points;
    }
  }

  get isEdited() {
    return Boolean(this.reading) && this.reading.value !== this.reading.defaultValue;
  }

  decide(ruling) {
    if (closeUp(this.form)?.naturalWidth === 0) return;
    send(this.name, { stamp: this.stamp, ...ruling }, (reply) => {
      history.push({ name: this.name, undo: reply.undo });
      said.textContent = reply.said;
    });
  }

  right() {
    this.decide({ reading: this.reading?.value, points: this.most });
  }

  wrong() {
    this.decide({ reading: this.reading?.value, points: "0" });
  }

  forget() {
    this.decide({});
  }

  skip() {
    if (isBusy) return;
    skipped.push(this.name);
    send("cards", {});
  }

  /** A wrong split takes its branches with it; any of them can be given back. */
  count(item) {
    if (item.matches(".node")) {
      const isWrong = !("fault" in item.dataset);
      for (const node of item.closest("li").querySelectorAll(".node")) {
        node.setAttribute("aria-pressed", isWrong);
        if (isWrong) node.dataset.fault = "×";
        else delete node.dataset.fault;
      }
    }
    const sum = (items) => items.reduce((total, one) => total + Number(one.dataset.weight), 0);
    const earned = this.items.filter((one) => one.checked ?? !("fault" in one.dataset));
    const share = sum(earned) / sum(this.items);
    this.points.value = share === 1 ? this.most : Math.round(share * this.most * 100) / 100;
  }

  page() {
    const whole = this.form.querySelector(".whole");
    if (!whole) return;
    this.form.querySelector(".close-up").hidden = whole.hidden;
    whole.hidden = !whole.hidden;
    const all = [...whole.querySelectorAll("img:not([src])")];
    for (const picture of all) picture.src = picture.dataset.src;
    Promise.allSettled(all.map((picture) => picture.decode())).then(() => {
      const own = whole.querySelector("[data-depth]");
      if (own) whole.scrollTop = own.offsetTop + own.height * own.dataset.depth - whole.clientHeight * 0.6;
    });
    if (!this.isBuilding) this.focus();
  }

  build() {
    if (!this.building) return;
    this.building.hidden = !this.building.hidden;
    this.form.querySelector(".by-eye").hidden = this.isBuilding;
    if (!this.isBuilding) return this.focus();
    this.builder ??= new Builder(this.building.querySelector(".builder"), []);
    this.builder.picker.focus();
  }

  /** What the key does, if anything. */
  command({ key, target, ctrlKey, metaKey }) {
    const isTyping = target.matches("textarea, input:not([type=checkbox])");
    const whole = this.form.querySelector(".whole");
    const isWhole = whole && !whole.hidden;
    if (key === "Enter" && (ctrlKey || metaKey)) return () => this.save();
    if (ctrlKey || metaKey) return null;
    if (key.toLowerCase() === "b" && !isTyping && this.building) return () => this.build();
    if (target.closest(".builder, .whole")) return null;
    if (key === "ArrowUp" || (key === "Escape" && isWhole)) return () => this.page();
    if (key === "ArrowDown") return () => this.skip();
    if (key.startsWith("Page") && isWhole) {
      return () => whole.scrollBy(0, whole.clientHeight * (key === "PageUp" ? -0.8 : 0.8));
    }
    if (key === "Enter" && (isTyping || target.matches("form, body, [data-weight]"))) return () => this.save();
    if (isTyping || this.mode === "read" || this.isBuilding) return null;
    if (key.toLowerCase() === "r") return () => this.right();
    if (key.toLowerCase() === "x") return () => this.wrong();
    if (key === "ArrowRight" || key === "ArrowLeft") {
      const next = this.items.indexOf(target) + (key === "ArrowRight" ? 1 : -1);
      return () => this.items[Math.max(next, 0)]?.focus();
    }
    if (!/^\d$/.test(key)) return null;
    if (this.mode === "rubric") return () => this.items[key - 1]?.click();
    // Someone who retypes a number that could not be read must not give it as points.
    const field = this.reading ?? this.points;
    return () => {
      field.value = key;
      field.focus();
    };
  }
}

document.addEventListener("keydown", (event) => {
  if (event.isComposing || event.altKey || event.defaultPrevented) return;
  const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
  const { target } = event;
  const ownsUndo = target.closest(".builder") || target.value !== (target.defaultValue ?? target.value);
  const command = isUndo ? !ownsUndo && undo : card?.command(event);
  if (command || (event.repeat && event.key === "Enter")) event.preventDefault();
  // A key that is held down must not rule on a whole class.
  if (command && !event.repeat) command();
});
undoButton.addEventListener("click", undo);
skippedButton.addEventListener("click", () => {
  skipped = [];
  send("cards", {});
});
// After a reload, the queue goes on: the box that was asked for has been dealt with.
if (root.dataset.first) window.history.replaceState(null, "", root.dataset.home);
send("cards", { first: root.dataset.first || null });
