"""Verifies the asker, applies the limits, and shortlists the tools that they may use."""
