// Talking to the server, and making elements without ever parsing a user's text as HTML.

/** The JSON of a reply. A failure is an Error whose message the reader can be shown. */
export async function ask(url, { headers, ...options } = {}) {
  let response, reply;
  try {
    response = await fetch(url, { headers: { Accept: "application/json", ...headers }, ...options });
    reply = await response.json();
  } catch {
    throw new Error(document.body.dataset.offline);
  }
  if (!response.ok) throw Object.assign(new Error(reply.error), { status: response.status });
  return reply;
}

/** Form fields, or JSON. */
export function post(url, data = {}) {
  if (data instanceof URLSearchParams || data instanceof FormData) return ask(url, { method: "POST", body: data });
  return ask(url, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(data) });
}

/** Open another page. On a static site, `location` would lead to no file. */
export function go(address) {
  if (dispatchEvent(new CustomEvent("go", { detail: address, cancelable: true }))) location.assign(address);
}

/** Attributes that are false or null are left out; those that start with "on" are listeners. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) made.setAttribute(name, value);
  }
  made.append(...children.flat().filter(Boolean));
  return made;
}

export function button(text, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, text);
}

/** A message of the catalogue, with its {fields} filled in. */
export function filled(wording, fields) {
  return wording.replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

/** Whether the text has every word that was typed into a search box. */
export function isFound(text, typed) {
  const folded = (words) => words.normalize("NFKC").toLowerCase();
  return folded(typed).split(/\s+/).every((word) => folded(text).includes(word));
}
