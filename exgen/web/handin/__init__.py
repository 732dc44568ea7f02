"""Online hand-in: the students' pages. The teacher's are `teacher.online`; the rules are services.

| Module | Job |
|---|---|
| `serving` | the application for one exam folder, which shuts all other pages until release |
| `room` | what the pages share: the exam, its database, and the links |
| `student` | `/exam/<link>`: the paper, saving, the receipt, feedback |
| `hall` | the exams that `exgen app` has out, and their listeners |
| `feedback` | the feedback page |
| `times` | reading and showing the server's time |
"""
