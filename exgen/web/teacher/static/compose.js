// Composing: each change goes to the exam file at once, and in order.

import { ask, button, element, filled, post } from "../server.js";
import { openGallery } from "./compose-gallery.js";
import { redraw, showFaults } from "./compose-proof.js";

const PAUSE = 300;
const WATCH = 2000;

const page = document.getElementById("compose");
const [editor, saved, undo, toast, elsewhere] = ["editor", "saved", "undo", "toast", "elsewhere"].map((id) => document.getElementById(id));
const words = JSON.parse(page.dataset.words);
const { address } = page.dataset;

let { version } = page.dataset;
let queue = Promise.resolve();
let unsaved = 0;
let timer;
/** Changes that were made on a form which has since been replaced are not sent. */
let edition = 0;
const typedIn = new Set();

const asText = () => (document.getElementById("file") ? "&text" : "");

function take(reply, { keepsPlaces = true } = {}) {
  ({ version } = reply);
  undo.disabled = !reply.undo;
  if (reply.html) {
    const open = [...editor.querySelectorAll("details[open]")].filter((fold) => keepsPlaces || !fold.closest(".entry"));
    editor.innerHTML = reply.html;
    for (const { id } of open) document.getElementById(id)?.setAttribute("open", "");
    edition += 1;
    typedIn.clear();
    enliven();
  }
  redraw();
}

function tell(text, typed) {
  elsewhere.replaceChildren(
    element("p", {}, text, " ", button(words.dismiss, () => (elsewhere.hidden = true), { class: "quiet" })),
    typed ? element("label", { class: "field" }, words.typed, element("textarea", { readonly: "", rows: 3 }, typed)) : "",
  );
  elsewhere.hidden = false;
  elsewhere.scrollIntoView({ block: "nearest" });
}

/** Resolves to whether the change was saved. `request` is made when its turn has come. */
function send(request, { setting, typed, ...options } = {}) {
  const madeOn = edition;
  unsaved += 1;
  saved.textContent = words.saving;
  toast.replaceChildren();
  const done = queue.then(async () => {
    try {
      if (madeOn !== edition) return false;
      take(await request(), options);
      return true;
    } catch (error) {
      if (error.status === 409) {
        tell(error.message, typedOf(typedIn) || typed);
        await ask(`${address}editor?${asText()}`).then((reply) => take(reply, { keepsPlaces: false }), () => {});
      } else if (setting && !error.status) {
        typedIn.add(setting);
      } else if (setting) {
        showFaults([{ keys: JSON.parse(setting.dataset.keys ?? "[]"), text: error.message, whole: error.message }], []);
      } else {
        tell(error.message);
      }
      if (setting && error.status !== 409) setting.dataset.refused = error.message;
      return false;
    } finally {
      unsaved -= 1;
      const refused = editor.querySelector("[data-refused]")?.dataset.refused;
      saved.textContent = unsaved ? words.saving : refused ? `${words.unsaved} ${refused}` : words.saved;
      saved.classList.toggle("wrong", Boolean(refused));
    }
  });
  return (queue = done);
}

function valueOf(setting) {
  const control = setting.querySelector("input, select, textarea");
  if (setting.dataset.sort === "several") return [...setting.querySelectorAll(":checked")].map((box) => box.value);
  if (setting.dataset.sort === "tick") return control.checked ? "yes" : "no";
  return control.value;
}

const typedOf = (settings) => [...settings].map(valueOf).join("\n");

function changeOf(setting, typed = valueOf(setting)) {
  const { sort, keys } = setting.dataset;
  return sort === "file" ? { do: "rewrite", typed } : { do: "fill", keys: JSON.parse(keys), sort, typed };
}

function saveTyped() {
  clearTimeout(timer);
  for (const setting of typedIn) {
    const change = changeOf(setting);
    const typed = setting.querySelector("textarea, input:not([type])") && change.typed;
    delete setting.dataset.refused;
    send(() => post(`${address}change`, { ...change, version }), { setting, typed });
  }
  typedIn.clear();
}

/** For a change after which the form is made anew. Until then, the old one takes no clicks. */
async function reshape(request, { focus = document.activeElement.id, ...options } = {}) {
  saveTyped();
  editor.inert = true;
  const done = await send(request, options);
  if (!done) setBackDrag();
  editor.inert = false;
  if (focus && !document.querySelector("dialog[open]")) (document.getElementById(focus) ?? document.getElementById("add"))?.focus();
  return done;
}

const changed = (change) => () => post(`${address}change?redraw${asText()}`, { ...change, version });

async function move(index, to, focus) {
  if (await reshape(changed({ do: "move", index, to }), { keepsPlaces: false, focus })) {
    toast.append(filled(words.moved, { place: to + 1, count: editor.querySelectorAll(".entry").length }));
    toast.className = "unseen";
  }
}

async function remove(entry) {
  const index = Number(entry.dataset.index);
  const name = entry.querySelector(".name").textContent;
  if (await reshape(changed({ do: "remove", index }), { keepsPlaces: false, focus: `remove-${entry.nextElementSibling ? index : index - 1}` })) {
    toast.append(filled(words.removed, { name }), button(words.undo, takeBack));
    toast.className = "";
  }
}

const takeBack = () => editor.inert || reshape(changed({ do: "undo" }), { keepsPlaces: false });

async function browse() {
  saveTyped();
  await queue;
  try {
    const { html } = await ask(`${address}gallery`);
    const added = await openGallery(html, words, async (entry) => {
      await queue;
      return reshape(changed({ do: "add", entry }));
    });
    document.getElementById("add")?.focus();
    if (added) editor.querySelector(".entry:last-child")?.scrollIntoView({ block: "center" });
  } catch (error) {
    tell(error.message);
  }
}

function upload(setting, file) {
  const [, index, name] = JSON.parse(setting.dataset.keys);
  reshape(() => {
    const body = new FormData();
    body.append("version", version);
    body.append("files", file);
    return post(`${address}questions/${index}/${name}`, body);
  });
}

function setBackDrag() {
  const list = document.getElementById("entries");
  list?.append(...[...list.children].sort((a, b) => a.dataset.index - b.dataset.index));
}

function enliven() {
  const list = document.getElementById("entries");
  if (!list) return;
  Sortable.create(list, {
    handle: ".entry > header",
    filter: "button",
    preventOnFilter: false,
    animation: 150,
    onUpdate: ({ oldIndex, newIndex }) => move(oldIndex, newIndex, `up-${newIndex}`),
  });
}

editor.addEventListener("input", ({ target, isComposing }) => {
  const setting = target.closest(".setting");
  if (!target.matches("textarea, input:not([type])")) return;
  if (target.id === "at-title") document.querySelector(".where-to").textContent = target.value;
  typedIn.add(setting);
  clearTimeout(timer);
  // Half a line of pairs would be refused, and half a Chinese word is Latin letters.
  if (setting.dataset.sort !== "pairs" && !isComposing) timer = setTimeout(saveTyped, PAUSE);
});
editor.addEventListener("compositionend", ({ target }) => target.dispatchEvent(new InputEvent("input", { bubbles: true })));

editor.addEventListener("change", ({ target }) => {
  const setting = target.closest(".setting");
  if (target.type === "file") return target.files.length && upload(setting, target.files[0]);
  if ("reshapes" in target.dataset) return reshape(changed(changeOf(setting)), { setting });
  if (target.matches("select, [type=checkbox]")) typedIn.add(setting);
  saveTyped();
});

editor.addEventListener("click", ({ target }) => {
  const pressed = target.closest("[data-do]:not([aria-disabled])");
  if (!pressed) return;
  const entry = pressed.closest(".entry");
  const index = Number(entry?.dataset.index);
  ({
    browse,
    up: () => move(index, index - 1, `up-${index - 1}`),
    down: () => move(index, index + 1, `down-${index + 1}`),
    remove: () => remove(entry),
    clear: () => reshape(changed(changeOf(pressed.closest(".setting"), "")), { focus: pressed.parentNode.querySelector("input").id }),
  })[pressed.dataset.do]();
});

undo.addEventListener("click", takeBack);

function watch() {
  // What could not reach the server is tried again.
  if ([...typedIn].some((setting) => setting.dataset.refused)) return saveTyped();
  if (document.hidden || unsaved || typedIn.size || Sortable.active) return;
  queue = queue.then(async () => {
    const reply = await ask(`${address}editor?version=${version}${asText()}`).catch(() => ({}));
    if (!reply.html || unsaved || typedIn.size) return;
    const { id } = document.activeElement;
    toast.replaceChildren();
    take(reply, { keepsPlaces: false });
    tell(words.elsewhere);
    // Among the questions, the same id may be another's by now.
    if (!id.includes("questions") && !/-\d+$/.test(id)) document.getElementById(id)?.focus();
  });
}

setInterval(watch, WATCH);
// A table or the bank may have been changed meanwhile, too.
addEventListener("focus", () => {
  watch();
  redraw();
});

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !(unsaved || typedIn.size) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  saveTyped();
  if (await queue) location.assign(link.href);
});
addEventListener("beforeunload", (event) => {
  saveTyped();
  if (unsaved || editor.querySelector("[data-refused]")) event.preventDefault();
});

enliven();
redraw();
// Coming back from writing a question.
editor.querySelectorAll(".entry")[new URLSearchParams(location.search).get("entry")]?.scrollIntoView({ block: "center" });
