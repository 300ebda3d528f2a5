will_teach: the request is to make "{{ typed }}" a name of {{ label(meant) }}, for everyone who may see it.
taught: '"{{ typed }}" now means {{ label(meant) }}.'
meaning: "{{ word('kind', meant.kind) ~ ' ' if meant.kind in ('product', 'warehouse', 'partner') }}{{ label(meant) }}"
which_kind: '"{{ typed }}" could be {{ things | join(" or ") }}. Which one do you mean?'
no_meaning: No product, category, warehouse, zone, location, partner or operator "{{ typed }}" was found.
no_word: A word needs letters, and can have no hidden characters.
too_long: A word can have at most {{ most }} characters.
only_digits: '"{{ typed }}" is only digits, and would be mistaken for a quantity. Choose a word with letters in it.'
question_word: '"{{ typed }}" is a word that questions are asked with, so it cannot be a name too.'
known: '"{{ typed }}" already means {{ label(named) }}.'
taken: |
  "{{ typed }}" already names something else: {{ "a value in the data" if is_value else label(named) }}. Choose another word.
too_many: No more than {{ most | n }} words can be kept. Remove some first.
