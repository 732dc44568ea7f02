"""Writing a question in a form.

| Module | Job |
|---|---|
| `form` | an entry as the values of a form, and back |
| `sources` | where the entry comes from, and saving it |
| `quantities` | the list that quantities are chosen from |
| `trial` | an unsaved question's faults, variants and marks |
| `bench` | the process that draws them |
| `work` | a form as the page sends it, with each fault traced to its field |
"""
