"""Help that is written and guarded ahead, for the teacher to review."""
