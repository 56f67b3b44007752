"""A built course and its retrieval."""
