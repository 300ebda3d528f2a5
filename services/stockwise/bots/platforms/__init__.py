"""A module for each chat app. Only the one that runs is imported, since each needs an extra."""
