// The teacher's pages work without this. It asks before a grave step, and keeps a page current.

const REFRESH = 10_000;
const PATIENCE = 8000;
const FOCUSABLE = "a, button, input";
// After a refused form, the address is that form's.
const source = document.querySelector("[data-source]")?.dataset.source ?? location.href;
history.replaceState(null, "", source);

addEventListener("click", (event) => {
  const control = event.target.closest("[data-confirm], [data-print]");
  if (control?.dataset.confirm && !confirm(control.dataset.confirm)) event.preventDefault();
  if (control?.matches("[data-print]")) print();
});
// A form that was typed into stays as it is. If it has gone stale, the server says so.
addEventListener("input", (event) => event.target.closest("[data-live]")?.classList.add("edited"));

async function refresh() {
  if (document.hidden) return;
  const stale = document.querySelector("#stale");
  try {
    const reply = await fetch(source, { signal: AbortSignal.timeout(PATIENCE) });
    const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
    for (const part of document.querySelectorAll("[data-live]:not(.edited)")) {
      renew(part, fresh.getElementById(part.id));
    }
    stale.hidden = true;
  } catch {
    // No reply, or another page in place of this one.
    stale.hidden = false;
  }
}

function renew(part, fresh) {
  if (part.innerHTML === fresh.innerHTML) return;
  const focused = [...part.querySelectorAll(FOCUSABLE)].find((each) => each === document.activeElement);
  part.replaceChildren(...fresh.childNodes);
  const isSame = (each) => ["href", "name", "textContent"].every((key) => each[key] === focused?.[key]);
  [...part.querySelectorAll(FOCUSABLE)].find(isSame)?.focus({ preventScroll: true });
}

if (document.querySelector("[data-live]")) {
  setInterval(refresh, REFRESH);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("pageshow", (event) => event.persisted && refresh());
}
