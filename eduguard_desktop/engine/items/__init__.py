"""Question types. Each module holds all that is particular to one of them."""
