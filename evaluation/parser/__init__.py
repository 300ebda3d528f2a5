"""The parser's labelled questions, and the training of its weights on them."""
