"""The four kinds of help with an item. Only `answers` and `guarding` ever hold its key."""
