// Unfinished work on the latest pages, kept in the browser so that a reload loses nothing.

// By name: where storage is off, even looking at it throws.
const BROWSER = "localStorage";
export const TAB = "sessionStorage";
const KEY = "exgen-drafts";
const KEPT = 20;
const MOCKS_KEPT = 4;
// A choice is kept as its letter.
const WORDLESS = "[data-box]:is(.number, .rows, .choice, .multiple)";

/** Later work on the same page in the other language counts too, but for its words and trees. */
export function loadDraft() {
  const all = drafts();
  const own = all[location.pathname] ?? {};
  const latest = all[Object.keys(all).findLast(isThisPage)] ?? own;
  const answers = { ...own.answers };
  for (const box of document.querySelectorAll(WORDLESS)) {
    answers[box.dataset.box] = latest.answers?.[box.dataset.box];
  }
  return { ...latest, answers };
}

/** With no draft, this page's is dropped, in both languages. */
export function saveDraft(draft) {
  saveNamedDraft(location.pathname, draft, (page) => (draft ? page === location.pathname : isThisPage(page)));
}

function isThisPage(page) {
  const twin = document.querySelector("a.switch")?.pathname;
  return page === location.pathname || page === twin;
}

const drafts = () => stored(KEY) ?? {};

/** For a page whose address changes, as the teacher's do with each start of the app: drafts by name. */
export function namedDrafts(prefix) {
  return Object.fromEntries(Object.entries(drafts()).filter(([name]) => name.startsWith(prefix)));
}

/** With no draft, it is dropped. False if storage is off or full. */
export function saveNamedDraft(name, draft, goes = (other) => other === name) {
  const others = Object.entries(drafts()).filter(([other]) => !goes(other));
  const all = draft ? [...others, [name, draft]] : others;
  // A mock exam, which has a clock, outlasts any number of questions.
  const kept = new Set([...all.slice(-KEPT), ...all.filter(([, each]) => each.ends).slice(-MOCKS_KEPT)]);
  return store(KEY, Object.fromEntries(all.filter((entry) => kept.has(entry))));
}

/** Null if nothing is kept, or storage is off. */
export function stored(key, storage = BROWSER) {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

/** With no value, it is dropped. False if storage is off or full. */
export function store(key, value, storage = BROWSER) {
  try {
    if (value) window[storage].setItem(key, JSON.stringify(value));
    else window[storage].removeItem(key);
    return true;
  } catch {
    return false;
  }
}
