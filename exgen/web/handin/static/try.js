// A try that is handed in: its table can still be grouped, and brought up on a phone.

import { enliven } from "../question.js";

enliven(document.querySelector("main"));
