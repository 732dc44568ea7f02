// The page that never unloads. It stands in for the network, the cookie jar and the address bar.
// It is no module, so that it also runs when it is opened as a file, and can say why that fails.

(() => {
  const site = JSON.parse(document.body.dataset.site);
  const root = new URL(".", location.href).href;
  const [JAR, SHOWN] = ["exgen-cookies", `exgen-shown ${root}`];
  const MOST_REDIRECTS = 5;
  const QUIET = 400;

  // Storage. Where it is off or full, this tab remembers.

  const unsaved = new Map();

  function stored(key) {
    try {
      return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key)) ?? {};
    } catch {
      return {};
    }
  }

  function store(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
      unsaved.delete(key);
    } catch {
      unsaved.set(key, value);
    }
  }

  const cookies = () => ({ [site.cookies.book]: site.book, ...stored(JAR) });

  function language() {
    const wishes = [cookies()[site.cookies.language], site.language, ...navigator.languages];
    return wishes.map((wish) => wish?.slice(0, 2)).find((wish) => wish in site.words) ?? "en";
  }

  /** All that a page depends on, but for its address. */
  function identity() {
    const jar = Object.entries(cookies()).map((cookie) => cookie.join("="));
    return { Cookie: jar.join("; "), "Accept-Language": language() };
  }

  const header = (reply, name) => reply.headers.find(([key]) => key === name)?.[1];

  function keepCookies(reply) {
    for (const [, cookie] of reply.headers.filter(([key]) => key === "Set-Cookie")) {
      const [, name, value] = cookie.match(/^([^=]*)=([^;]*)/);
      store(JAR, { ...stored(JAR), [name]: value || undefined });
    }
  }

  // The line at the foot

  const [foot, status, retry] = ["foot", "status", "retry"].map((id) => document.getElementById(id));

  function tell(key, share) {
    const words = site.words[language()];
    foot.hidden = !key;
    foot.dataset.state = key;
    if (key && status.textContent !== words[key]) status.textContent = words[key];
    retry.textContent = words.retry;
    const bar = foot.querySelector("progress");
    if (share < 1) bar.value = share;
    else bar.removeAttribute("value");
  }

  /** A file is gone when the teacher has published over it. */
  async function failed() {
    tell("failed");
    const index = await fetch(`${root}index.html`, { cache: "no-cache" }).catch(() => null);
    const text = index?.ok ? await index.text() : "";
    if (text.includes("data-site") && !text.includes(site.edition) && history.state?.outdated !== site.edition) {
      history.replaceState({ ...history.state, outdated: site.edition }, "");
      location.reload();
    }
  }

  // The marker

  let marker = null;
  let isReady = false;
  let queue = Promise.resolve();
  let shareLoaded = 0;

  function tellOfLoading(share = shareLoaded) {
    tell(latest.isWaiting ? "waiting" : "loading", (shareLoaded = share));
  }

  /** Gives the function that asks it. After a failure, the next request starts another. */
  function startMarker() {
    tellOfLoading(0);
    return new Promise((resolve, reject) => {
      const worker = new Worker(`${root}${site.pages}worker.js`, { type: "module" });
      let waiting = { reject };
      const ask = (message) =>
        new Promise((resolve, reject) => {
          waiting = { resolve, reject };
          worker.postMessage(message);
        });
      worker.onmessage = ({ data }) => {
        if (data.reply) return waiting.resolve(data.reply);
        if (!data.isReady) return tellOfLoading(data.share);
        isReady = true;
        resolve(ask);
        // Its first work is slow too.
        queue.then(() => isReady && tell(""));
        keepForOffline();
      };
      worker.onerror = (error) => {
        worker.terminate();
        [marker, isReady] = [null, false];
        waiting.reject(error);
        failed();
      };
      worker.postMessage({ site, root });
    });
  }

  /** Each request sees the cookies that the one before it set. */
  function inTurn(work) {
    const done = queue.then(async () => work(await (marker ??= startMarker())));
    queue = done.catch(() => {});
    return done;
  }

  function put(ask, { method = "GET", address, headers = {}, body = new Uint8Array() }, who = identity()) {
    return ask({ head: { method, address: address.split("#")[0], headers: { ...headers, ...who } }, body });
  }

  // A drawing may differ in its last decimal.
  const wordsIn = (html) => html.replace(/<[^>]*>/g, "");

  function send(request, from) {
    return inTurn(async (ask) => {
      // The page was written beforehand, and the marker has another question at its address.
      if (from?.early && wordsIn(from.early.html) !== wordsIn(textOf(await put(ask, from, from.early.who)))) {
        from.isVoid = true;
        if (from === current) open({ address: from.address }, "replace");
      }
      if (from) from.early = null;
      if (from?.isVoid) throw new Error("The page is out of date.");
      if (!request) return;
      const reply = await put(ask, request);
      keepCookies(reply);
      rememberSoon();
      return reply;
    });
  }

  /** Only once the marker is in, so that nothing is downloaded twice. */
  async function keepForOffline() {
    try {
      const registration = await navigator.serviceWorker.register(`${root}offline.js`, { updateViaCache: "none" });
      await registration.update();
    } catch {
      // Plain HTTP has no service workers, and offline there is nothing newer.
    }
  }

  // Pages that need no marker: a newcomer's, written with the site, and the ones last seen.

  let firstPages;

  async function loadFirstPages() {
    const response = await fetch(`${root}${site.course}first-pages.bin`);
    return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).json();
  }

  async function written(address) {
    const { stamp, pages } = stored(SHOWN);
    if (stamp === stampNow() && pages[address]) return { status: 200, headers: [], body: pages[address] };
    const { [site.cookies.language]: _, [site.cookies.book]: book, ...more } = cookies();
    if (book !== site.book || Object.keys(more).length) return;
    const url = new URL(address, root);
    const query = new URLSearchParams([...url.searchParams].filter(([, value]) => value));
    query.sort();
    firstPages ??= loadFirstPages().catch(() => ({}));
    return (await firstPages)[`${language()} ${url.pathname}?${query}`];
  }

  const stampNow = () => JSON.stringify([site.edition, identity()]);

  const rememberSoon = whenQuiet(() =>
    inTurn(async (ask) => {
      const [stamp, before, pages] = [stampNow(), stored(SHOWN), {}];
      for (const address of new Set(["/", addressNow()])) {
        const known = before.stamp === stamp && before.pages[address];
        const reply = known ? { status: 200, body: known } : await put(ask, { address });
        if (reply.status === 200) pages[address] = textOf(reply);
      }
      store(SHOWN, { stamp, pages });
    }),
  );

  function whenQuiet(work) {
    let timer;
    return () => {
      clearTimeout(timer);
      timer = setTimeout(work, QUIET);
    };
  }

  // Going from page to page

  let current = null;
  let latest = null;

  const textOf = ({ body }) => (typeof body === "string" ? body : new TextDecoder().decode(body));
  const linkTo = (address) => `${location.href.split("#")[0]}#${address}`;
  // Two slashes would name another host.
  const addressNow = () => (/^#\/(?![/\\])/.test(location.hash) ? location.hash.slice(1) : "/");
  const withFiles = (html) => html.replace(/ (href|src)="\/((?:\w+\/)*static\/)/g, (_, name, path) => ` ${name}="${root}${site.pages}${path}`);

  async function open(request, how, from) {
    const own = (latest = { request, how });
    if (isReady) tell("");
    const slow = setTimeout(() => isReady && tell("working"), QUIET);
    try {
      for (let left = MOST_REDIRECTS; left; left--) {
        const early = isReady || request.method === "POST" ? null : await written(request.address);
        const who = identity();
        if (early) keepCookies(early);
        own.isWaiting = !early;
        if (marker && !isReady) tellOfLoading();
        const reply = early ?? (await send(request, request.method === "POST" ? from : null));
        if (own !== latest) return;
        if (header(reply, "Location")) request = { address: header(reply, "Location") };
        else if (header(reply, "Content-Disposition")) return save(reply);
        else return show(request.address, textOf(reply), how, early && who);
      }
    } catch {
      // The foot says so, and offers another try.
      own.hasFailed = true;
    } finally {
      clearTimeout(slow);
      if (own === latest && foot.dataset.state === "working") tell("");
    }
  }

  function save(reply) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([reply.body], { type: header(reply, "Content-Type") }));
    link.download = header(reply, "Content-Disposition").match(/filename="?([^";]+)/)[1];
    link.click();
  }

  const noteSoon = whenQuiet(note);

  /** Safari allows only so many changes to the history a second. */
  function note() {
    if (current?.isOnTop) history.replaceState({ ...history.state, top: current.top }, "", linkTo(current.address));
  }

  /** A frame of its own gives each page what a real load would: fresh scripts, and no old listeners. */
  function show(address, html, how, who) {
    const frame = document.createElement("iframe");
    const top = how === "replace" ? (history.state?.top ?? 0) : 0;
    const visit = {
      address,
      top,
      linkTo,
      early: who && { html, who },
      lacksFile: failed,
      go: (request) => open(request, request.address === visit.address && !request.method ? "replace" : "push", visit),
      begin() {
        for (const other of document.querySelectorAll("main > *")) if (other !== frame) other.remove();
        current = visit;
        return withFiles(html);
      },
      async send(request) {
        const reply = await send(request, visit);
        return header(reply, "Content-Type")?.startsWith("text/html") ? { ...reply, body: withFiles(textOf(reply)) } : reply;
      },
      moved(to, isNew) {
        if (isNew) history.pushState(null, "", linkTo(to));
        visit.address = to;
        noteSoon();
      },
      scrolled(to) {
        visit.top = to;
        noteSoon();
      },
    };

    note();
    if (current) current.isOnTop = false;
    if (how === "push") history.pushState(null, "", linkTo(address));
    visit.isOnTop = true;
    if (address !== addressNow()) history.replaceState(history.state, "", linkTo(address));

    frame.visit = visit;
    frame.src = `${root}${site.pages}frame.html`;
    frame.onload = () => {
      if (current !== visit) {
        frame.remove();
        return failed();
      }
      const page = frame.contentDocument;
      document.title = frame.title = page.title;
      document.documentElement.lang = page.documentElement.lang;
      if (top) frame.contentWindow.scrollTo(0, top);
      else page.getElementById(address.split("#")[1])?.scrollIntoView();
      frame.contentWindow.focus();
      // The page has reloaded itself, and no server has a file at its address.
      frame.onload = () => open({ address: visit.address }, "replace");
    };
    for (const unborn of document.querySelectorAll("iframe")) if (unborn.visit !== current) unborn.remove();
    document.querySelector("main").append(frame);
    if (who) send(null, visit).then(rememberSoon, () => {});
  }

  function openAddress() {
    if (current) current.isOnTop = false;
    return open({ address: addressNow() }, "replace");
  }

  if (location.protocol === "file:") return tell("file");
  addEventListener("popstate", openAddress);
  addEventListener("pagehide", note);
  retry.onclick = () => {
    if (isReady) return location.reload();
    if (latest.hasFailed) open(latest.request, latest.how);
    else send(null, current).catch(() => {});
  };
  openAddress();
})();
