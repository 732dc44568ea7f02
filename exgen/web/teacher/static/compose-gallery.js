// The gallery of questions: by topic, or by a search.

import { filled, isFound } from "../server.js";

const [gallery, enlarged] = ["gallery", "enlarged"].map((id) => document.getElementById(id));
const [search, stock, added] = ["[type=search]", ".stock", ".added"].map((part) => gallery.querySelector(part));
const all = (selector, within = stock) => [...within.querySelectorAll(selector)];

let add;
let topic = "";

// The server draws each picture when it is first seen. One at a time leaves it free to save.
const inSight = new Set();
let isLoading = false;
const sight = new IntersectionObserver((seen) => {
  for (const { target, isIntersecting } of seen) isIntersecting ? inSight.add(target) : inSight.delete(target);
  loadNext();
});

function loadNext() {
  const next = all("img[data-src]").find((picture) => inSight.has(picture.parentNode));
  if (isLoading || !next) return;
  isLoading = true;
  next.src = next.dataset.src;
  delete next.dataset.src;
  next.decode().catch(() => next.remove()).then(() => {
    isLoading = false;
    loadNext();
  });
}

function narrow() {
  for (const shelf of all("section")) {
    const offers = all(".offer", shelf);
    for (const offer of offers) offer.hidden = !isFound(offer.dataset.words, search.value);
    shelf.hidden = offers.every((offer) => offer.hidden) || (topic && shelf.dataset.topic !== topic);
    for (const concepts of all("details", shelf)) {
      concepts.open = Boolean(search.value.trim() || topic);
      concepts.hidden = shelf.querySelector(".picking").hidden = !concepts.querySelector(".offer:not([hidden])");
    }
  }
  for (const choice of all(".topic")) choice.setAttribute("aria-pressed", choice.dataset.topic === topic);
  stock.querySelector(".nothing").hidden = all("section").some((shelf) => !shelf.hidden);
  stock.querySelector(".shelves").scrollTop = 0;
}

/** Resolves when it is closed, to how many entries were added. `save` resolves to whether one was. */
export function openGallery(html, words, save) {
  let count = 0;
  let isSaving = false;
  sight.disconnect();
  inSight.clear();
  stock.innerHTML = html;
  search.value = added.textContent = topic = "";
  for (const look of all(".look")) sight.observe(look);
  add = async (entry, name, pressed) => {
    if (isSaving) return;
    isSaving = true;
    const done = await save(entry);
    isSaving = false;
    if (!done) return gallery.close();
    count += 1;
    added.textContent = `✓ ${filled(words.added, { name, count })}`;
    pressed.classList.add("taken");
    if (pressed.dataset.once) {
      pressed.textContent = pressed.dataset.once;
      pressed.setAttribute("aria-disabled", "true");
    }
  };
  gallery.showModal();
  return new Promise((resolve) => gallery.addEventListener("close", () => resolve(count), { once: true }));
}

search.addEventListener("input", () => {
  topic = "";
  narrow();
});

stock.addEventListener("click", ({ target, detail }) => {
  const pressed = target.closest("button:not([aria-disabled])");
  if (pressed?.matches(".topic")) {
    ({ topic } = pressed.dataset);
    search.value = "";
    narrow();
  } else if (pressed?.matches(".look") && pressed.firstChild) {
    const picture = pressed.firstChild;
    Object.assign(enlarged.querySelector("img"), { src: picture.dataset.src ?? picture.src, alt: pressed.ariaLabel });
    enlarged.showModal();
  } else if (pressed?.dataset.use && detail < 2) {
    add({ use: pressed.dataset.use }, pressed.closest(".offer").querySelector("h4").firstChild.data.trim(), pressed);
  }
});

stock.addEventListener("submit", (event) => {
  event.preventDefault();
  const shelf = event.target.closest("section");
  const entry = { pick: event.target.querySelector("input").value, topic: shelf.dataset.topic };
  add(entry, shelf.querySelector("h3").textContent, event.target.querySelector("button"));
});

for (const dialog of [gallery, enlarged]) {
  dialog.addEventListener("click", ({ target }) => (target === dialog || "close" in target.dataset) && dialog.close());
}
