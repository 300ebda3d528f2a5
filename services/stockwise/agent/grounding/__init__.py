"""Checks a model's answer against the results of this question, before anyone sees it."""
