"""Questions to offer someone who has not asked one yet."""
