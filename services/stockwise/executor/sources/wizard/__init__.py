"""The executor's side of the wizard that adds a source from the page."""
