// The teacher's pages work without this. It asks before a grave step, and keeps the class current.

const REFRESH = 10_000;

for (const control of document.querySelectorAll("[data-confirm]")) {
  control.addEventListener("click", (event) => confirm(control.dataset.confirm) || event.preventDefault());
}
for (const control of document.querySelectorAll("[data-print]")) {
  control.addEventListener("click", () => print());
}

async function refresh(live) {
  if (document.hidden || live.contains(document.activeElement)) return;
  const reply = await fetch(location.href).catch(() => null);
  document.querySelector("#stale").hidden = Boolean(reply?.ok);
  if (!reply?.ok) return;
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  live.replaceChildren(...fresh.querySelector("#live").childNodes);
}

const live = document.querySelector("#live");
if (live) setInterval(refresh, REFRESH, live);
