"""The pages. They are thin: questions, hints and marks all come from the floors below.

| Module | Job |
|---|---|
| `app`, `listening` | `create_app(*blueprints)`, and `serve(app, host, port)` on waitress |
| `guards` | for every route: no cross-site posts, a size limit, a strict Content-Security-Policy |
| `pages` | the request's language (`words()`, `speak()`), the menu, and error pages |
| `question_form` | a question to fill in, with no key in it; its answers from a posted form |
| `builder` | what the tree builder asks the server |
| `student` | a student's cookies and link |
| `practice` | the tutor's pages |
| `moving` | progress as a file |
| `explore`, `handin` | pages to play with; sitting an exam |
| `site` | `exgen site`: practice as static files, with this application run in the browser |
| `lti` | opening an exam from an LMS; only its routes may be framed, or posted to from elsewhere |
| `teacher` | `exgen app`: the teacher's own pages |

A page extends `web/layout.html.jinja`. The policy forbids inline scripts, `<style>` and `style=`
attributes, so scripts and styles are files in `static/`, and get their data from `data-`
attributes. `static/server.js` posts to the server; `static/question.js` enlivens a question form.
"""
