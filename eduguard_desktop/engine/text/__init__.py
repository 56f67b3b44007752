"""Normalising, tokenising and splitting prose and code."""
