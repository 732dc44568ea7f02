concepts:
  - id: stored-multiple
    topic: entropy
    difficulty: easy
    type: multiple
    text: |
      Which class counts make this **zero**?

      $$H = -\sum_k p_k \log_2 p_k$$

      ```
      print(entropy(counts))
      ```

      - Logarithms have base 2.
      - An empty class adds nothing.
    options:
      - {text: 4 and 0, right: yes}
      - {text: 0 and 7, right: yes}
      - {text: 2 and 2, why: That is one bit.}
  - id: stored-words
    topic: id3
    difficulty: easy
    type: fill-in
    text: A node with no children is a ____.
    accept: [leaf, leaf node]
  - id: stored-short
    topic: pruning
    difficulty: easy
    type: short
    text: Why prune a tree?
    answer: To fit less noise.
    rubric: [Names overfitting.]
