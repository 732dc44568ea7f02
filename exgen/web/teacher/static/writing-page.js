// What the server has told the page for writing a question.

import { filled } from "../server.js";

export const root = document.querySelector("#writing");
export const page = JSON.parse(root.dataset.page);
const words = JSON.parse(root.dataset.words);

export function say(key, fields = {}) {
  return filled(words[key], fields);
}
