# What the declarations do not say of a subject. docs/language.md explains each field.

# For every measure, and for every subject that has a tool of its own
measures: {also: each goods units detail name mine result}
tools: {also: goods detail name mine result what each}
