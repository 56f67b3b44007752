"""Failures that a person can act on, and the one place that turns any failure into words."""

import errno
import logging

from eduguard_desktop.translation import tr


class Problem(Exception):
    """A failure whose message is written for the person using the app."""


class Cancelled(Exception):
    """The person pressed Stop."""


def in_words(error: Exception) -> str:
    if isinstance(error, Problem):
        return str(error)
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return tr("The disk is full. Free some space, then try again.")
    if isinstance(error, OSError) and error.filename:
        return tr("Cannot use {path}: {cause}.", path=error.filename, cause=error.strerror)
    logging.getLogger(__name__).error("Unexpected failure", exc_info=error)
    return tr("Something went wrong ({kind}). Please try again.", kind=type(error).__name__)
