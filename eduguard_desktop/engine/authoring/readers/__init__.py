"""One reader for each kind of file that notes come in. Each takes bytes and gives a `Reading`."""
