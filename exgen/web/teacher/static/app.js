// What every page of the teacher's has: drop zones, and panels that follow long work.

import { post } from "../server.js";

for (const form of document.querySelectorAll("form.drop")) {
  const input = form.querySelector("input[type=file]");
  const label = form.querySelector("b");
  const invitation = label.textContent;
  input.addEventListener("change", () => {
    if (!input.files.length) return;
    // The server could refuse it only once all of it had been sent.
    const bytes = [...input.files].reduce((sum, file) => sum + file.size, 0);
    if (bytes > Number(form.dataset.bytes) || input.files.length > Number(form.dataset.files)) {
      label.textContent = form.dataset.refusal;
      input.value = "";
      return;
    }
    label.textContent = form.dataset.sending;
    form.requestSubmit();
  });
  for (const name of ["dragenter", "dragleave", "drop"]) {
    input.addEventListener(name, () => form.classList.toggle("over", name === "dragenter"));
  }
  addEventListener("pageshow", () => {
    label.textContent = invitation;
    input.value = "";
  });
}

// A file that misses its zone would replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => {
    if (event.dataTransfer.types.includes("Files") && event.target.type !== "file") event.preventDefault();
  });
}

// Marking a large class holds up the next page for some seconds.
const working = document.getElementById("working");
const SLOW = ".stages a, #changes a, #changes form, #queue form, form.override, [data-slow]";
for (const name of ["click", "submit"]) {
  addEventListener(name, (event) => {
    const asked = event.target.closest(name === "click" ? "a" : "form");
    const isElsewhere = event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey;
    if (working && asked?.matches(SLOW) && !isElsewhere) working.textContent = working.dataset.text;
  });
}
// The teacher may have come back, or chosen to stay.
for (const name of ["pageshow", "keydown", "pointerdown"]) addEventListener(name, () => working?.replaceChildren());

async function follow(panel) {
  panel.querySelector("button").addEventListener("click", () => post(panel.dataset.job));
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const response = await fetch(panel.dataset.job).catch(() => null);
    if (!response?.ok) {
      panel.querySelector("p").textContent = document.body.dataset.offline;
      continue;
    }
    const fresh = document.createRange().createContextualFragment(await response.text()).firstElementChild;
    if (fresh.dataset.state !== "running") return location.reload();
    panel.querySelector("label").replaceWith(fresh.querySelector("label"));
  }
}

document.querySelectorAll('[data-job][data-state="running"]').forEach(follow);
