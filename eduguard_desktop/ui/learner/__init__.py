"""The learner's window."""
