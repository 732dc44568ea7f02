// Runs the application under Pyodide. It is sent the site's settings, and then requests.

const HOME = "/site";

onmessage = async ({ data: { site, root } }) => {
  try {
    const replyTo = await start(site, root);
    onmessage = ({ data: { head, body } }) => {
      const reply = replyTo(JSON.stringify(head), body);
      const [replyHead, replyBody] = reply.toJs();
      reply.destroy();
      postMessage({ reply: { ...JSON.parse(replyHead), body: replyBody } });
    };
    postMessage({ isReady: true });
  } catch (error) {
    reportError(error);
  }
};

async function start(site, root) {
  const runtime = root + site.runtime;
  const download = downloader(site.sizes, root);
  const [wasm, stdlib, libraries, exgen, lock, { loadPyodide }, module] = await Promise.all([
    ...["python.bin", "stdlib.zip", "libraries.zip"].map((name) => download(site.runtime + name)),
    download(`${site.course}exgen.zip`),
    fetch(`${runtime}lock.json`).then((response) => response.json()),
    import(`${runtime}pyodide.js`),
    import(`${runtime}pyodide.asm.js`),
  ]);
  postMessage({ share: 1 });

  // Pyodide insists on fetching these two itself, and is given nothing else.
  const inflated = wasm.stream().pipeThrough(new DecompressionStream("gzip"));
  const own = {
    "pyodide.asm.wasm": new Response(inflated, { headers: { "Content-Type": "application/wasm" } }),
    "python_stdlib.zip": new Response(stdlib),
  };
  self.fetch = async (address) => own[String(address).split("/").pop()];
  // It would only log this failure, and then wait for ever.
  const compile = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => compile(...given).catch(reportError);

  const pyodide = await loadPyodide({ indexURL: runtime, lockFileContents: lock, createPyodideModule: module.default });
  for (const archive of [libraries, exgen]) pyodide.unpackArchive(await archive.arrayBuffer(), "zip", { extractDir: HOME });
  const edition = site.runtime + site.course;
  const kept = await onShelf("readonly", (shelf) => shelf.get(root));
  const isKept = kept?.edition === edition;
  pyodide.FS.writeFile("/bytecode", isKept ? kept.bytecode : "");
  const replyTo = pyodide.runPython(`
    import gc, pathlib, sys
    gc.set_threshold(50_000)
    sys.dont_write_bytecode = True
    sys.path.insert(0, "${HOME}")
    import compiled
    bytecode = compiled.install(pathlib.Path("/bytecode").read_bytes())
    import preparsed
    preparsed.install("${HOME}")
    from exgen.web.site.marker import start
    reply_to = start("${HOME}")
    lambda head, body: reply_to(head, body.to_py())
  `);
  if (!isKept) onShelf("readwrite", (shelf) => shelf.put({ edition, bytecode: pyodide.runPython("bytecode()").toJs() }, root));
  return replyTo;
}

/** The result of one request to the browser's database; nothing, where that is off or full. */
function onShelf(mode, use) {
  const resultOf = (request) =>
    new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: (event) => reject(event.preventDefault()) }));
  return Promise.resolve()
    .then(() => {
      const opening = indexedDB.open("exgen-bytecode");
      opening.onupgradeneeded = () => opening.result.createObjectStore("sites");
      return resultOf(opening);
    })
    .then((database) => resultOf(use(database.transaction("sites", mode).objectStore("sites"))))
    .catch(() => null);
}

/** Downloads tell the shell what share of them all has come. */
function downloader(sizes, root) {
  let [come, all] = [0, 0];
  return async (name) => {
    all += sizes[name];
    const response = await fetch(root + name);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    const [reader, chunks] = [response.body.getReader(), []];
    for (let read; !(read = await reader.read()).done; ) {
      chunks.push(read.value);
      postMessage({ share: (come += read.value.length) / all });
    }
    return new Blob(chunks);
  };
}
