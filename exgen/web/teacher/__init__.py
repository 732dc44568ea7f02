"""The teacher's pages: `exgen app`.

| Module | Job |
|---|---|
| `serving` | the application and its listeners |
| `door` | who gets in, and to what. Every address starts with the visitor's key |
| `components` | for every template: `stages`, `jobs`, `downloads`, and `uploads`' drop zone |
| `exams` | the folder's exams, one exam's questions, and assistants' links |
| `glance` | the scanned boxes that wait for a person |
| `pile` | the scanned pages that wait for a person |
"""
