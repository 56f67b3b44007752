"""Fixed texts on which a converted model is compared with its original."""

FACTS = [
    "A list keeps its items in order, and the first item has the index 0.",
    "Strings cannot be changed in place; a string method returns a new string.",
    "The condition of a `while` loop is tested before each pass through its body.",
    "In C, `malloc` returns a pointer to the new memory, or `NULL` if there is none left.",
    "A function without a `return` statement gives `None` back to its caller.",
    "Dividing by zero stops the program with a `ZeroDivisionError`.",
]

CLAIMS = [
    ("Counting of list positions starts at zero.", "The first item of a list has index 1."),
    ("String methods leave the original string as it was.", "You can edit a string in place."),
    ("A `while` loop checks its condition first.", "A `for` loop walks through a sequence."),
    ("`malloc` can return `NULL`.", "`malloc` always succeeds."),
    ("Leaving out `return` makes a function return `None`.", "Functions can take arguments."),
    ("Division by zero is an error.", "Dividing by zero gives infinity."),
]

PAIRS = [(fact, claim) for fact, claims in zip(FACTS, CLAIMS, strict=True) for claim in claims]
