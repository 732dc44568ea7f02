"""Three pages to play with. Each is a plain form, which the server answers with the whole page.

| Module | Job |
|---|---|
| `routes` | the blueprint |
| `source` | the table in view: a sample, or a pasted one |
| `impurity` | entropy and Gini as the class shares move |
| `splits` | each attribute's subsets, weights and score |
| `steps` | a tree grown and pruned, a step at a time |

`static/explore.js` asks for that page as a control moves, and swaps the parts marked `data-swap`.
"""
