// Becomes the page that the shell has ready, at the address that `serve` gives it. Whatever that
// page would send to a server goes to the shell.

(() => {
  const visit = frameElement.visit;
  const html = visit.begin();
  const replaceState = history.replaceState.bind(history);
  replaceState(null, "", visit.address);

  const pathOf = (url) => url.pathname + url.search + url.hash;
  const isOurs = (url) => url.origin === location.origin && url.protocol === location.protocol;

  async function described(request) {
    const body = new Uint8Array(await request.arrayBuffer());
    const address = pathOf(new URL(request.url));
    return { method: request.method, address, headers: Object.fromEntries(request.headers), body };
  }

  window.fetch = async (...given) => {
    const { status, headers, body } = await visit.send(await described(new Request(...given)));
    return new Response(body.length ? body : null, { status, headers });
  };

  // The shell has the history: a frame's own entries would die with it.
  for (const name of ["pushState", "replaceState"]) {
    history[name] = (state, _, address) => {
      replaceState(state, "", address);
      visit.moved(pathOf(location), name === "pushState");
    };
  }

  // Forms

  async function submit(form, submitter) {
    const chosen = (name) => submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";
    const url = new URL(chosen("action"), location.href);
    const fields = new FormData(form, submitter);
    if (chosen("method").toLowerCase() === "post") {
      const body = chosen("enctype").startsWith("multipart") ? fields : new URLSearchParams(fields);
      visit.go(await described(new Request(url, { method: "POST", body })));
    } else {
      url.search = new URLSearchParams(fields);
      visit.go({ address: pathOf(url) });
    }
  }

  HTMLFormElement.prototype.submit = function () {
    submit(this);
  };

  addEventListener("submit", (event) => {
    if (event.defaultPrevented || event.target.method === "dialog") return;
    event.preventDefault();
    submit(event.target, event.submitter);
  });

  // Links

  addEventListener("go", (event) => {
    event.preventDefault();
    visit.go({ address: pathOf(new URL(event.detail, location.href)) });
  });

  // While a link may be copied or opened in another tab, it bears the address that works there.
  let restore = () => {};
  function lend({ target }) {
    restore();
    const link = target.closest?.("a[href]");
    if (!link || !isOurs(link)) return;
    const own = link.getAttribute("href");
    link.href = visit.linkTo(pathOf(link));
    restore = () => {
      link.setAttribute("href", own);
      restore = () => {};
    };
  }
  const isElsewhere = (event) => event.ctrlKey || event.metaKey || event.shiftKey || event.target.closest("a[target]");
  addEventListener("pointerdown", lend, true);
  addEventListener("contextmenu", lend, true);
  addEventListener("keydown", () => restore(), true);
  addEventListener("click", (event) => (isElsewhere(event) ? lend(event) : restore()), true);

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || event.defaultPrevented || isElsewhere(event) || !isOurs(link)) return;
    event.preventDefault();
    if (link.hash && link.pathname === location.pathname && link.search === location.search) location.replace(link.href);
    else visit.go({ address: pathOf(link) });
  });

  addEventListener("scroll", () => visit.scrolled(scrollY));
  addEventListener("error", ({ target }) => target.matches?.("script, link") && visit.lacksFile(), true);

  document.write(html);
})();
