// The way back to the latest mock exam, which only the browser knows of.

import { namedDrafts } from "./drafts.js";
import { element } from "./server.js";

const place = document.querySelector("#mocks");

function offer() {
  const [href, draft] = Object.entries(namedDrafts(place.dataset.from)).at(-1) ?? [];
  place.querySelector("a")?.remove();
  if (!draft) return;
  const [words, look] = draft.isMarked ? [place.dataset.marks, "quiet"] : [place.dataset.resume, "primary"];
  place.append(element("a", { class: `button ${look}`, href }, words));
}

offer();
addEventListener("pageshow", offer);
