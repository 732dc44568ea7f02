// Unfinished work on the latest pages, kept in the browser so that a reload loses nothing.

const KEY = "exgen-drafts";
const KEPT = 20;

export function loadDraft() {
  return drafts()[location.pathname] ?? {};
}

/** With no draft, this page's is dropped. */
export function saveDraft(draft) {
  const others = Object.entries(drafts()).filter(([page]) => page !== location.pathname);
  const all = draft ? [...others, [location.pathname, draft]] : others;
  try {
    localStorage.setItem(KEY, JSON.stringify(Object.fromEntries(all.slice(-KEPT))));
  } catch {
    // Storage is off or full; the page works without it.
  }
}

function drafts() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}
