"""Writing, running and stepping through programs."""
