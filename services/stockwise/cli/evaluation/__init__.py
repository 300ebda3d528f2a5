"""Scores a set of questions against a running stack."""
