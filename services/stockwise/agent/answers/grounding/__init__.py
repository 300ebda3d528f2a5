"""Checks a model's answer against the results of this question, before anyone sees it.

`cutting.checked` is the way in, and `check` joins these three parts:

- Results become records: `reading`, `records`, `sentence`, `names`.
- A draft becomes claims: `layout`, `tokens`, `literals`, `periods`, `relations`, `clauses`, `discourse`, `statements`,
  `predicates`, `binding`, `claims`. `wording` accounts for every word that is left over.
- `support` holds each claim against the records: `scopes`, `figures`, `labels`, `assertions`, `states`, `dates`,
  `ranks`, `quantifiers`, `repeats`. `verdict` judges a leading yes or no.

The words are data, loaded by `vocabulary`. `terms` says how their meanings bear on each other.
"""
