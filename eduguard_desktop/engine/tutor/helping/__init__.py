"""The four kinds of help with an item. Only `answers` and the guard ever hold its key."""
