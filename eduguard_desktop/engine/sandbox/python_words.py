"""Python's errors and warnings, in a beginner's words."""

from eduguard_desktop.engine.sandbox.wording import Wording, dividing_by_zero, no_input
from eduguard_desktop.translation import tr

ERRORS: Wording = (
    (
        r"^OSError|start new thread|module 'os' has no attribute",
        lambda m: tr(
            "Programs here cannot use the network, threads or other programs, even if your code "
            "is right."
        ),
    ),
    (
        r"^TabError",
        lambda m: tr(
            "This line's indentation mixes tabs and spaces. They look alike, but Python counts "
            "them differently. Delete the indentation here and on the lines near it, and type it "
            "again."
        ),
    ),
    (
        r"^IndentationError: expected an indented",
        lambda m: tr(
            "The line before this ends with a colon, so Python expects a block here. Look at how "
            "far this line is indented."
        ),
    ),
    (
        r"^IndentationError: unexpected indent",
        lambda m: tr(
            "This line is indented more than the one above it, but no block starts here. Look at "
            "the spaces before it."
        ),
    ),
    (
        r"^IndentationError",
        lambda m: tr(
            "This line does not line up with any block above it. Decide which block it belongs "
            "to, and compare their indentation."
        ),
    ),
    (
        r"^SyntaxError: unterminated.* string",
        lambda m: tr(
            "A string starts on this line and never ends. Check that each quotation mark has a "
            "partner of the same kind."
        ),
    ),
    (
        r"^SyntaxError: '(.)' was never closed",
        lambda m: tr(
            "A `{bracket}` opens on this line and is never closed. Count the brackets that open "
            "and close.",
            bracket=m[1],
        ),
    ),
    (
        r"^SyntaxError: (?:unmatched|closing parenthesis) '(.)'",
        lambda m: tr(
            "This `{bracket}` has no opening bracket to match it. Pair up the brackets, from the "
            "inside out.",
            bracket=m[1],
        ),
    ),
    (
        r"^SyntaxError: expected ':'",
        lambda m: tr(
            "This line starts a block, but it does not end the way such a line must. Compare it "
            "with an example in your notes."
        ),
    ),
    (
        r"^SyntaxError: Missing parentheses in call",
        lambda m: tr(
            "`print` is a function, and here it is not called like one. Compare it with an "
            "example in your notes."
        ),
    ),
    (
        r"^SyntaxError: .*(?:meant '=='|cannot assign to)",
        lambda m: tr(
            "A single `=` stores a value in the name on its left, and that cannot be done here. "
            "Did you mean to store, or to compare?"
        ),
    ),
    (
        r"^SyntaxError: .*forgot a comma",
        lambda m: tr(
            "Two values stand side by side with nothing between them. Look at what should "
            "separate or join them."
        ),
    ),
    (
        r"^SyntaxError: '(return|break|continue)' (?:outside|not properly)",
        lambda m: tr(
            "`{word}` cannot be used where this line stands. Look at its indentation: which "
            "function or loop should it be inside?",
            word=m[1],
        ),
    ),
    (
        r"^SyntaxError: invalid decimal literal",
        lambda m: tr(
            "A number runs straight into letters here. A name cannot start with a digit, and "
            "multiplying needs its sign."
        ),
    ),
    (
        r"^SyntaxError: leading zeros",
        lambda m: tr(
            "A whole number cannot start with 0 in Python. Look at the numbers on this line."
        ),
    ),
    (
        r"^SyntaxError",
        lambda m: tr(
            "Python cannot read this line. Check its spelling, brackets, quotation marks and "
            "signs, and then the line above it."
        ),
    ),
    (
        r"^NameError: name '(.+?)'",
        lambda m: tr(
            "Python does not know the name `{name}` yet. Check its spelling and capital letters, "
            "and that it gets a value before this line. Or was it meant to be text?",
            name=m[1],
        ),
    ),
    (
        r"^UnboundLocalError: .*?'(.+?)'",
        lambda m: tr(
            "`{name}` is used before this function gives it a value. A name that a function "
            "assigns to is that function's own, even if there is one like it outside.",
            name=m[1],
        ),
    ),
    (r"^ZeroDivisionError", lambda m: dividing_by_zero()),
    (
        r"^IndexError: pop from empty",
        lambda m: tr(
            "This line takes an item from a list that is empty. Follow how the list shrinks "
            "before it."
        ),
    ),
    (
        r"^IndexError",
        lambda m: tr(
            "This line asks for a position that is not there. Positions start at 0. Compare the "
            "index with the length at that moment."
        ),
    ),
    (
        r"^KeyError: (.{1,60})",
        lambda m: tr(
            "The key `{key}` is not there. Look at which keys exist at that moment, with their "
            "spelling and type.",
            key=m[1],
        ),
    ),
    (
        r"^ValueError: (?:invalid literal for int|could not convert).*?: (.{1,60})",
        lambda m: tr(
            "The text `{text}` cannot be turned into this kind of number. Look at exactly what "
            "was typed or stored.",
            text=m[1],
        ),
    ),
    (
        r"^ValueError: .* values to unpack",
        lambda m: tr(
            "The number of names on the left is not the number of values on the right. Count both."
        ),
    ),
    (
        r"^ValueError: (?:math domain|expected a (?:nonnegative|positive))",
        lambda m: tr(
            "This maths function cannot take the number it was given. Work out that number: is it "
            "negative, or zero?"
        ),
    ),
    (
        r"^(?:Type|Attribute)Error: .*'NoneType'",
        lambda m: tr(
            "A value on this line is `None`. That often comes from a function that returns "
            "nothing, or a method that changes a list in place. Find where the value came from."
        ),
    ),
    (
        r"^TypeError: can only concatenate (\w+) \(not .(\w+)",
        lambda m: tr(
            "This line joins a `{left}` and a `{right}`, which Python cannot do. Check the type "
            "of each side.",
            left=m[1],
            right=m[2],
        ),
    ),
    (
        r"^TypeError: .*(?:operand type|not supported between).*'(\w+)' and '(\w+)'",
        lambda m: tr(
            "This line uses a `{left}` and a `{right}` together in a way that Python cannot. "
            "Check the type of each side, and remember what type `input` gives.",
            left=m[1],
            right=m[2],
        ),
    ),
    (
        r"^TypeError: (?:can't multiply sequence|not all arguments converted)",
        lambda m: tr(
            "This line does arithmetic on text or a list. Check the type of each side, and "
            "remember what type `input` gives."
        ),
    ),
    (
        r"^TypeError: '(\w+)' object is not callable",
        lambda m: tr(
            "Round brackets call a function, but what stands before them is a `{kind}`. Look for "
            "a missing sign, the wrong brackets, or a variable with a function's name.",
            kind=m[1],
        ),
    ),
    (
        r"^TypeError: '(\w+)' object is not subscriptable",
        lambda m: tr(
            "Square brackets pick an item, but what stands before them is a `{kind}`, which has "
            "no items. Check what it holds.",
            kind=m[1],
        ),
    ),
    (
        r"^TypeError: '(\w+)' object is not iterable",
        lambda m: tr(
            "This line goes through the items of a `{kind}`, which has none. Check what it is "
            "given.",
            kind=m[1],
        ),
    ),
    (
        r"^TypeError: '(\w+)' object does.* support item",
        lambda m: tr(
            "A `{kind}` cannot be changed item by item. Think about which types can be changed.",
            kind=m[1],
        ),
    ),
    (
        r"^TypeError: .*(?:indices must be|interpreted as an integer)",
        lambda m: tr(
            "A whole number is needed here, and this value is of another type. Find where it came "
            "from."
        ),
    ),
    (
        r"^TypeError: ([\w.]+)\(\) (?:missing|takes)",
        lambda m: tr(
            "`{name}` is called with the wrong number of values. Compare the call with the "
            "function's definition.",
            name=m[1],
        ),
    ),
    (
        r"^AttributeError: (?:module )?'(\w+)'.* attribute '(\w+)'",
        lambda m: tr(
            "`{kind}` has nothing called `{name}`. Check the spelling, and that the value has the "
            "type you expect.",
            kind=m[1],
            name=m[2],
        ),
    ),
    (
        r"^RecursionError",
        lambda m: tr(
            "A function kept calling itself and never stopped. Look at the case that should end "
            "it: does each call get closer to it?"
        ),
    ),
    (
        r"^MemoryError",
        lambda m: tr(
            "Your program needed more memory than it may have. Look for a huge size, or a list or "
            "string that grows without end."
        ),
    ),
    (r"^OverflowError", lambda m: tr("A number on this line grew too big. Follow how it changes.")),
    (r"^EOFError", lambda m: no_input()),
    (
        r"^ModuleNotFoundError: No module named '_?(turtle|tkinter|pygame|curses)",
        lambda m: tr(
            "That module needs a window, and programs here have only text. It cannot run here, "
            "even if your code is right."
        ),
    ),
    (
        r"^ModuleNotFoundError: No module named '([\w.]+)",
        lambda m: tr(
            "There is no module `{name}` here. Check its spelling. Only Python's standard modules "
            "are here, so extra ones such as numpy cannot run.",
            name=m[1],
        ),
    ),
    (
        r"^(?:FileNotFound|Permission)Error",
        lambda m: tr(
            "Programs here cannot reach this PC's files. They can read only files that they wrote "
            "in the same run."
        ),
    ),
    (
        r"^AssertionError",
        lambda m: tr(
            "The condition of this `assert` is false. Work out the values that it checks."
        ),
    ),
)

WARNINGS: Wording = (
    (
        r"is.* with .* literal",
        lambda m: tr(
            "`is` asks whether two things are the very same object, not whether they are equal. "
            "Which do you mean here?"
        ),
    ),
)
