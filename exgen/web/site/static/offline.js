// The service worker. `site`, which the build writes above, names this edition and its files.

const SECONDS_FOR_THE_NETWORK = 3;
const root = registration.scope;
const shelf = `exgen ${root} ${site.edition}`;

addEventListener("install", (event) => event.waitUntil(keepAll().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOld().then(() => clients.claim())));

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split("#")[0];
  if (request.method !== "GET" || !address.startsWith(root)) return;
  if (["", "index.html"].includes(address.slice(root.length).split("?")[0])) event.respondWith(latestIndex(request));
  else event.respondWith(caches.match(address).then((kept) => kept ?? fetch(request)));
});

/** The index goes in last, so that it is never kept without all that it names. */
async function keepAll() {
  const cache = await caches.open(shelf);
  await Promise.all(site.files.map(async (name) => cache.put(name, (await caches.match(name)) ?? (await fresh(name)))));
  const index = await fresh("index.html", { cache: "no-cache" });
  if (!(await index.clone().text()).includes(site.edition)) throw new Error("The site is being replaced.");
  await cache.put("index.html", index);
}

/** A copy, since a response that came by a redirect may not answer a navigation. */
async function fresh(name, options) {
  const response = await fetch(name, options);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") } });
}

/** A tab that is open may still be on the edition before this one. */
async function dropOld() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`exgen ${root} `) && name !== shelf);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

async function latestIndex(request) {
  const asked = fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  const patience = new Promise((resolve) => setTimeout(resolve, 1000 * SECONDS_FOR_THE_NETWORK));
  const response = await Promise.race([asked.catch(() => null), patience]);
  if (response && response.status < 400) return response;
  return (await caches.match("index.html", { cacheName: shelf })) ?? asked;
}
