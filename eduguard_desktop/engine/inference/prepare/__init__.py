"""Converts downloaded models for the app. Runs in its own process, the only one to load torch."""
