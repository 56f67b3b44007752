"""The checks that a sentence passes before a learner sees it."""
