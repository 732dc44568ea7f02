"""A patient tutor, for any front end. It prints nothing.

| Module | Job |
|---|---|
| `spec` | `Spec`: a question's topic, level, book, language and number, as one short code |
| `topics` | what can be practised, in the order of a course |
| `own_bank` | a teacher's own questions, where they are offered too |
| `drawing` | `question_for(spec)`: the question itself |
| `lesson` | the play-tennis table, and the words that guide a beginner through it |
| `pasted` | a student's own table, within limits |
| `checking` | `check(question, answers, words)`: the grader's verdicts, with the key held back |
| `hints` | `ladder(question, box, words)`: from the idea to the worked solution |
| `mistake` | `find_mistake`: down the graph from a wrong box, and back up |
| `steps`, `step_names`, `focus` | a quantity as a step: its box, its name and its rows |
| `growing` | the tree so far, and its highest wrong node |
| `skills` | which topic teaches a step |
| `progress` | `Progress`: what is mastered, which slips recur, and what comes next |
| `progress_file` | where the terminal keeps it |
| `mock` | a timed paper of several questions |

One turn of the loop:

    spec = progress.next("default", "en", fresh_number())
    question = question_for(spec)
    checks = check(question, {"1a": "0.94"}, spec.words)
    progress = progress.after_checks(spec, question, [checks["1a"]])
"""
