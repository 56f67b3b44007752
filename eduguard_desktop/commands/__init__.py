"""Groups of commands. Each command imports what it needs, so that each starts quickly."""
