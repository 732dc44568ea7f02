"""The teacher's pages: `exgen app`.

| Module | Job |
|---|---|
| `serving` | the application and its listeners |
| `door` | who gets in, and to what. Every address starts with the visitor's key |
| `components` | for every template: `stages`, `jobs`, `downloads`, and `uploads`' drop zone |
| `exams` | the folder's exams, and where each stands |
| `compose`, `writing` | the exam file as a form; a question as a form |
| `roster`, `giving` | the class; papers and quizzes |
| `publishing` | the practice site |
| `marking` | collecting answers, what waits, changes to the marking, and assistants' links |
| `grid` | typing answers and marks |
| `results` | the class's figures, a student's paper, the files and the gradebook |
| `online`, `online_alone` | serving an exam and watching its class; `exgen serve DIR` |
| `glance` | the boxes that wait for a person |
| `pile` | the scanned pages that wait for a person |
"""
