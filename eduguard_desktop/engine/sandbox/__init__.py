"""Running code that cannot be trusted."""
