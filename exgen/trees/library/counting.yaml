# Shares of rows, naive Bayes, and how good a model's predictions are.
# x is an example; M is a tree, or a column of predictions.

share(S, D):
  is: count(S) / count(D)
  written: share

distinct(*items):
  is: >-
    [items[at] for at in range(len(items)) if items[at] not in [items[n] for n in range(at)]]

lead(D, measure, among=None):
  is: >-
    abs(ranking(D, measure, among)[0] - ranking(D, measure, among)[1])
    if least_is_best(measure) or is_impurity(measure)
    else ranking(D, measure, among)[-1] - ranking(D, measure, among)[-2]
  shows: []

ranking(D, measure, among):
  is: sorted([score for a, score in scores(D, measure, among)])
  effort: none

prior(D, c, smoothing=0):
  is: >-
    (class_count(D, c) + smoothing) / (count(D) + smoothing * len(classes(D))) if smoothing
    else class_count(D, c) / count(D)
  written: share
  slips:
    unsmoothed: prior(D, c) if smoothing else undefined()

likelihood(D, a, v, c, smoothing=0):
  is: >-
    (matching(D, a, v, c) + smoothing) / (in_class(known(D, a), c) + smoothing * len(values(D, a)))
    if smoothing else matching(D, a, v, c) / in_class(known(D, a), c)
  written: share
  slips:
    condition-reversed: matching(D, a, v, c) / count(subset(D, a, v))
    over-all-rows: matching(D, a, v, c) / count(D)
    unsmoothed: likelihood(D, a, v, c) if smoothing else undefined()

matching(D, a, v, c):
  is: in_class(subset(D, a, v), c)
  written: count
  effort: none

joint_likelihood(D, x, c, smoothing=0):
  is: product([likelihood(D, a, v, c, smoothing) for a, v in example(x) if v != '?'])

bayes_score(D, x, c, smoothing=0, prior_smoothing=0):
  is: prior(D, c, prior_smoothing) * joint_likelihood(D, x, c, smoothing)
  slips:
    prior-forgotten: joint_likelihood(D, x, c, smoothing)

posterior(D, x, c, smoothing=0, prior_smoothing=0):
  is: >-
    bayes_score(D, x, c, smoothing, prior_smoothing)
    / sum(bayes_score(D, x, k, smoothing, prior_smoothing) for k in classes(D))
  shows: [prior-forgotten, unsmoothed]
  slips:
    not-normalised: bayes_score(D, x, c, smoothing, prior_smoothing)

bayes_class(D, x, smoothing=0, prior_smoothing=0):
  is: "greatest({c: bayes_score(D, x, c, smoothing, prior_smoothing) for c in classes(D)})"
  shows: []

confusion(M, D, actual, called):
  is: >-
    total([row_weight(D, row) for row in rows(subset(D, target(D), actual))
    if verdict_of(M, D, row) == as_cell(called)])
  written: tally
  slips:
    transposed: confusion(M, D, called, actual)

confusion_matrix(M, D):
  is: "[confusion(M, D, actual, called) for actual in classes(D) for called in classes(D)]"
  effort: none

verdict_of(M, D, row):
  is: cell(D, row, M) if is_column(M) else predicted(M, D, row)
  effort: none

matrix_accuracy(M, D):
  is: sum(confusion(M, D, c, c) for c in classes(D)) / count(D)
  written: rate
  shows: []
  ways:
    own-total: >-
      sum(confusion(M, D, c, c) for c in classes(D))
      / sum(confusion(M, D, c, k) for c in classes(D) for k in classes(D))
  slips:
    error-for-accuracy: 1 - matrix_accuracy(M, D)

precision(M, D, c):
  is: confusion(M, D, c, c) / sum(confusion(M, D, k, c) for k in classes(D))
  written: rate
  shows: []
  slips:
    recall-for-precision: recall(M, D, c)

recall(M, D, c):
  is: confusion(M, D, c, c) / sum(confusion(M, D, c, k) for k in classes(D))
  written: rate
  shows: []
  slips:
    precision-for-recall: precision(M, D, c)

f1(M, D, c):
  is: 2 * precision(M, D, c) * recall(M, D, c) / (precision(M, D, c) + recall(M, D, c))
  written: rate
  shows: []
  slips:
    plain-mean: (precision(M, D, c) + recall(M, D, c)) / 2
