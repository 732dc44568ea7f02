"""Practice as a folder of static files: the application of `serve`, run in the student's browser.

`index.html` never unloads. It keeps a worker, in which Pyodide runs the application, and shows each
page in a fresh frame, whose requests go to that worker. A page's address follows the `#`, so any
file server will do, under any path. Pages need to know nothing of this, as long as they move on by
links, forms and `go` of `static/server.js`.

| File | Job |
|---|---|
| `building` | `write_site`: the folder, and what it makes public |
| `runtime` | Pyodide and pydantic: pinned, fetched once, and checked |
| `packing` | the archives that the browser unpacks |
| `preparsed`, `compiled` | a quicker start: YAML parsed beforehand, and bytecode kept |
| `first_pages` | what a newcomer sees while the marker loads |
| `marker` | the application, as the worker calls it |
| `static/shell.js` | the address bar, the cookies, and the frame |
| `static/frame.js` | hands a page's links, forms and requests to the shell |
| `static/worker.js` | starts Pyodide and `marker` |
| `static/offline.js` | the service worker, which keeps the files where the browser allows one |
"""
