"""Pairs the Bangla files of a course with the English ones that they translate."""
