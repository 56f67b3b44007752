"""Quizzes within lessons: finding them, and parting them from the notes."""
