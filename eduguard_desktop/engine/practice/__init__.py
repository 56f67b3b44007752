"""Attempts and their marks."""
