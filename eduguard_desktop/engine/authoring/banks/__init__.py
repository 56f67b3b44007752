"""Question banks: recognising them, reading them, and making a course's items of them."""
