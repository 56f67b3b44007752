"""The parts of a program that beginners misread. The more often one is the point of a question,
the earlier it stands."""

from collections.abc import Callable
from dataclasses import dataclass

import regex

STRING = r"""(?:"[^"\n]*"|'[^'\n]*')"""
_HEAD = rf"(?P<on>\w+|{STRING})(?:\.\w+|(?&g))*?"
_HEADER = r"\b.+?(?=:$|\s*\{?$)"
_SEQUENCES = ("string", "list", "tuple")


@dataclass(frozen=True)
class Construct:
    pattern: str
    """`(?&atom)` is an operand and `(?&g)` a bracketed group. It may capture a `name`, and what
    the construct works `on`."""
    question: str
    """It asserts nothing. Here and below, the fields are `code`, `name` and `kind`."""
    mention: str
    """What a sentence of the notes about it must hold."""
    rule: str = ""
    """What is true of it in Python. It finds the notes' own sentence, or stands in for that."""
    example: str = ""
    """Python that shows it at work, on values of our own."""
    slip: tuple[str, str | Callable[[regex.Match[str]], str]] | None = None
    """An edit that makes the code do what a beginner often takes it to do."""
    kinds: tuple[str, ...] = ()
    """The kinds of value that it must be working on, if that matters. "" is one not known."""
    given: str = ""
    """A pattern that the whole program must match too. It may use the `name` as NAME."""
    is_minor: bool = False
    """Whether it is in most programs, and seldom the point."""


def _binary(sign: str) -> str:
    return rf"(?P<on>(?&atom)) ?{sign} ?(?&atom)"


def _plus(step: int) -> Callable[[regex.Match[str]], str]:
    return lambda number: str(int(number[0]) + step)


_BOUNDARY = (r"[<>]=?", lambda sign: sign[0][0] if "=" in sign[0] else f"{sign[0]}=")
CALLED = r"`(?:\w*\.)?NAME(?:\([^`]*\))?`"

CONSTRUCTS = (
    Construct(
        r"(?<== |print\()(?P<name>\w+)(?&g)",
        "Look at the body of {name}. Which line of it, if any, hands a value back to {code}?",
        r"without.*`return`|no `return`",
        "Printing a value, or just working it out, doesn't hand it back. Only `return` does.",
        given=r"(?m)^def NAME\(.*\n(?:(?:[ \t]+(?!.*\breturn\b).*)?\n)+(?=\S)",
    ),
    Construct(
        r"^(?P<name>\w+) ?[-+*]?= .+",
        "The name {name} appears inside the function as well as outside. Is that the same "
        "variable? Which does each line use?",
        r"\blocal\b",
        "Assigning to a name inside a function makes a local variable, unless the name is declared "
        "`global`.",
        given=r"(?ms)(?=.*^NAME ?=)(?=.*^def \w+\("
        r"(?:[^\n]*\bNAME\b|[^\n]*\n(?:[ \t][^\n]*\n)*?[ \t]+NAME ?[-+*]?= ))",
    ),
    Construct(
        r"^self\.(?P<name>\w+) ?[-+*]?= .+",
        "When {code} runs, which object is `self`? Keep a separate box for each object's {name}.",
        r"instance|its own",
        "Each object keeps its own copy of an attribute that is assigned through `self`.",
    ),
    Construct(
        r"^elif" + _HEADER,
        "Test the conditions from the top. Does Python get as far as {code}? What happens after a "
        "test succeeds?",
        r"`elif`|branch",
        "Of a chain of `if`, `elif`, `else`, only the earliest branch that qualifies is run.",
    ),
    Construct(
        r"^\w+, ?\w+ = .*[A-Za-z].*",
        "Work out the whole right side of {code} before assigning anything. Which name gets what?",
        r"unpack|tuple assignment",
        "The whole right side is worked out first. Its values then go to the names, left to right.",
    ),
    Construct(
        _binary(r"(?<= )is(?! (?:not )?None)(?: not)?(?= )"),
        "How many separate objects have been made before {code}? How does `is` differ from `==`?",
        r"`is` operator",
        "The `is` operator asks whether both sides are the very same object.",
    ),
    Construct(
        r"(?&atom)(?<!^for \w+) (?:not )?in (?P<on>\w+)",
        "Which part of the dictionary does {code} search?",
        r"`in` operator.*key",
        "On a dictionary, the `in` operator looks only among the keys.",
        kinds=("dictionary",),
    ),
    Construct(
        r"^for \w+ in (?P<on>\w+)(?=:)",
        "Which part of each pair does {code} put into its variable?",
        r"loop.*\bkeys\b",
        "A `for` loop over a dictionary goes through its keys.",
        kinds=("dictionary",),
    ),
    Construct(
        r"(?&atom) ?\*\* ?(?&atom) ?\*\* ?(?&atom)",
        "In {code}, which `**` is applied first? Add brackets to show it.",
        r"right to left",
        "Unlike the other operators, `**` groups from right to left.",
    ),
    Construct(
        r"\[(?P<on>\w+)\] ?\* ?\d+",
        "Does {code} copy the inner list, or refer to it again? Draw it with arrows.",
        r"same list",
        "Repeating a list repeats references to its items, without copying them.",
        kinds=("list",),
    ),
    Construct(
        r"^del .+",
        "Write out the value just before {code}. What goes? What moves as a result?",
        r"`del`",
        "`del` removes by position, so the later items move up.",
    ),
    Construct(
        r"\[[^\[\]]+ for \w+ in .+\]",
        "Look at {code}. Which items get through to the new list? What is done to each of them?",
        r"comprehension",
        "A list comprehension keeps the items that pass its condition, then works out its first "
        "expression for each.",
        "print([n + 100 for n in [21, 35, 48] if n > 30])",
    ),
    Construct(
        r"^(?P<name>break|continue)\b",
        "When {code} runs, which line does the program go to next?",
        CALLED,
        slip=(r"\w+", lambda word: "continue" if word[0] == "break" else "break"),
    ),
    Construct(
        r"^try(?=:)",
        "Look at the block under {code}. When does Python leave it early? Where does it go then?",
        r"`except`|except block",
        "When a line of a `try` block fails, Python skips the rest of that block to run the "
        "`except` block.",
    ),
    Construct(
        r"(?&atom)(?: ?[-+] ?(?&atom))+(?: ?(?:\*\*?|//?|%) ?(?&atom))+(?: ?[-+*/%]+ ?(?&atom))*",
        "Which operator of {code} is applied first? Add brackets to show the order.",
        r"precedence|before (?:addition|multiplication)",
        "The operators `*`, `/`, `//`, `%` are applied before `+`, `-`. Operators of the same rank "
        "go from left to right.",
        "print(100 + 20 * 30)\nprint((100 + 20) * 30)",
        (r"^(.+?[-+].+?)(?= ?[*/%])", r"(\1)"),
    ),
    Construct(
        rf"{_HEAD}\[[^\[\]:]*:[^\[\]]*\]",
        "Write the index under each item, then look at {code}. Where exactly does that part "
        "begin? Where does it stop?",
        r"slic|up to but",
        "A slice begins at its start index. It stops just before its end index.",
        'word = "keyboards"\nprint(word[2:6])',
        (r"(?<=:)\d+", _plus(1)),
    ),
    Construct(
        r"^[A-Za-z_]\w* = (?P<on>[A-Za-z_]\w*)$",
        "After {code}, how many separate values exist? Draw each name as an arrow to its value.",
        r"`\w+ = [a-z]\w*`|alias",
        "Assigning a variable to another makes both names refer to the same {kind}.",
        slip=(r"(?<== )(\w+)", r"\1.copy()"),
        kinds=("list", "dictionary"),
    ),
    Construct(
        r"^[A-Za-z_]\w* = (?!True|False|None)[A-Za-z_]\w*;?$",
        "At the moment that {code} runs, what does the right side hold? What do later lines do "
        "to each name?",
        r"later assignment|at that moment",
        "An assignment uses the value that its right side has at that moment.",
    ),
    Construct(
        r"^(?P<on>\w+)(?&g) = .+",
        "Look at {code}. Does the dictionary already have that key? Why does that matter?",
        r"assign.*\bkey",
        "Assigning to a new key adds a pair. Assigning to an existing key replaces its value.",
        'rivers = {"Padma": 356}\nrivers["Padma"] = 120\nrivers["Teesta"] = 414\nprint(rivers)',
        kinds=("dictionary",),
    ),
    Construct(
        r"^(?P<on>\w+)\[[^\]:]+\] = .+",
        "Look at {code}. Which position is that? What becomes of the item that was there?",
        r"assign.*\b(?:index|element)",
        "Assigning to an index replaces the item at that position of the list.",
        'towns = ["Bogura", "Feni"]\ntowns[0] = "Jashore"\nprint(towns)',
        (r"(?<=\[)\d+", _plus(-1)),
        ("list",),
    ),
    Construct(
        r"^(?P<on>\w+)(?&g)+ = .+",
        "Look at {code}. What kind of value is on the left? What does assigning to a part of "
        "such a value do?",
        r"assign.*\b(?:index|character|element)",
    ),
    Construct(
        rf"\bf{STRING}|{STRING}\.format(?&g)",
        "Look at the curly brackets of {code}. What happens to each pair?",
        r"f-string|`format`",
        example='river = "Padma"\nprint(f"The {river} flows")\nprint("The {} flows".format(river))',
    ),
    Construct(
        r"^(?P<on>\w+)\.(?P<name>upper|lower|[lr]?strip|replace|title|capitalize)(?&g)$",
        "Look at {code}. What does {name} give back? Where does that result go?",
        r"string methods?.*(?:original|new string)",
        "A method that seems to change a string really gives back a new string.",
        slip=(r"^(\w+)", r"\1 = \1"),
        kinds=("string",),
    ),
    Construct(
        r"(?<=^(?:if|elif|while) |= |print\(|^)(?!if|elif|while|print).+ "
        r"(?P<name>and|or|&&|\|\|) [^:]+?(?=:$|(?<=print\(.*)\)$|$)",
        "Split {code} at {name}. What does each side come to by itself?",
        r"`NAME`",
        "Python works out the left side first. It skips the right side when the left settles the "
        "result.",
    ),
    Construct(
        rf"{_HEAD}\.(?P<name>(?!format)[a-z_]+)(?&g)",
        "Look at {code}. What does {name} do there? What value does it give back?",
        CALLED,
    ),
    Construct(
        _binary("//"),
        "Look at {code}. How does `//` differ from `/`?",
        r"`//`|floor(?:ed)? division",
        "The `//` operator divides, then rounds down to a whole number.",
        "print(95 / 10)\nprint(95 // 10)",
        ("//", "/"),
    ),
    Construct(
        _binary("%"),
        "Look at {code}. Do that division by hand, the long way. Which part of it does `%` give?",
        r"`%`|modul(?:us|o) operator",
        "The `%` operator gives the remainder of a division.",
        "print(131 % 50)",
        ("%", "//"),
        ("number", ""),
    ),
    Construct(
        _binary(r"\*\*"),
        "Look at {code}. How does `**` differ from `*`?",
        r"`\*\*`|exponentiation",
        "The `**` operator raises a number to a power.",
        "print(11 * 2)\nprint(11 ** 2)",
        (r"\*\*", "*"),
    ),
    Construct(
        r"\brange(?&g)",
        "Write out every value that {code} produces. Where does it start? Where does it stop?",
        r"`range\b",
        "A `range` ends before its stop value, which it never includes.",
        "print(list(range(40, 43)))\nprint(list(range(40, 70, 10)))",
        (r"(?<=^range\((?:[^,]+, ?)?)\d+(?=\)|(?<=,.*),)", _plus(1)),
    ),
    Construct(
        r"^while" + _HEADER,
        "When exactly does {code} test its condition? Write down what it finds each time.",
        r"condition",
        "A `while` loop checks its condition before each pass, never midway through the body.",
        slip=_BOUNDARY,
    ),
    Construct(
        r"(?<![\w.])(?P<name>int|float|str|bool|round)(?&g)",
        "Look at {code}. What type of value goes into {name}? What does it do to that value?",
        CALLED,
        slip=(r"^int", "round"),
    ),
    Construct(
        r"(?<![\w.])input(?&g)",
        "What type of value does {code} give? Follow that value to where it gets used.",
        r"`input(?:\(\))?`",
        "The `input` function always gives a string, whatever the user types.",
    ),
    Construct(
        _binary("/"),
        "Work out each side of the `/` of {code} by itself. What type of value does `/` then give?",
        r"`/`|division operator",
        "Dividing with `/` always gives a float.",
        "print(900 / 30)\nprint(90 / 40)",
        ("/", "//"),
    ),
    Construct(
        rf"{_HEAD}\[-\d+\]",
        "Look at the minus sign of {code}. Where does the counting begin?",
        r"negative ind",
        "A negative index counts backward from the end.",
        'word = "keyboard"\nprint(word[-3])',
    ),
    Construct(
        rf"{_HEAD}\[[^\[\]:,]+\]",
        "Look at {code}. What does Python search for, using what's between the brackets?",
        r"\bkey\b.*\bvalue|\bvalue.*\bkey\b",
        "A key between square brackets looks up the value stored with that key.",
        'rivers = {"Padma": 356, "Jamuna": 205}\nprint(rivers["Jamuna"])',
        kinds=("dictionary",),
    ),
    Construct(
        rf"{_HEAD}\[[^\[\]:,]+\]",
        "Write the index under each item. Which number do you start from? What does {code} pick?",
        r"\bind(?:ex|ices)",
        "An index says how many steps an item is from the start, so counting begins at zero.",
        'word = "keyboard"\nprint(word[3])',
        (r"(?<=\[)\d+", _plus(-1)),
        (*_SEQUENCES, ""),
    ),
    Construct(
        r"\bprint(?=\(.*\b(?:end|sep) ?=)(?&g)",
        "In {code}, what goes between the values? What goes after the last of them?",
        r"`(?:end|sep)\b",
        "`sep` is put between the values. `end` is put after them, replacing the usual new line.",
        'print("hot", "tea", sep="-", end="!")\nprint("now")',
    ),
    Construct(
        r"^return\b.*",
        "When the function reaches {code}, what happens? Which line runs next?",
        r"`return`|return statement",
        "A `return` statement ends the function immediately, handing its value to the caller.",
    ),
    Construct(
        r"(?<![\w.])(?P<name>len|sorted|sum|max|min|abs|type|list|tuple|strlen|sizeof|open)(?&g)",
        "Look at {code}. What exactly does {name} give back there?",
        CALLED,
    ),
    Construct(
        r"^if" + _HEADER,
        "Work out the condition of {code} by itself. Which lines run as a result? Which don't?",
        r"`(?:if|elif|else)`|branch",
        slip=_BOUNDARY,
    ),
    Construct(
        r"^for" + _HEADER,
        "Look at {code}. What does the loop variable hold on each pass? What ends the loop?",
        r"\bfor`? loop|(?:loop|iteration) variable",
        "A `for` loop runs its body per item, with the loop variable holding that item.",
        'for letter in "xyz":\n    print("Now", letter)',
        is_minor=True,
    ),
    Construct(
        r"^def \w+(?&g)",
        "Look at {code}. What is each part of that line for? When does the body under it run?",
        r"`def`|function definition|defining a function",
        "The body of a function runs only when the function is called.",
        is_minor=True,
    ),
    Construct(
        r"^(?P<v>\w+) ?(?:[-+*/]=|=(?!=) ?(?=.*\b(?P=v)\b)).+|\w+(?:\+\+|--)",
        "Look at {code}. What does the variable hold just before that line? What about just after?",
        r"right(?:-hand)? side|`\+=`",
        "The right side of an assignment is worked out first, using the old value.",
        "fare = 300\nfare = fare + 45\nprint(fare)",
        is_minor=True,
    ),
    Construct(
        _binary(r"\*"),
        "Look at {code}. What type of value stands on each side? What does `*` do with those?",
        r"`\*` operator",
        "The `*` operator repeats a {kind}.",
        'print(120 * 2)\nprint("120" * 2)\nprint([120] * 2)',
        kinds=_SEQUENCES,
    ),
    Construct(
        _binary(r"\+"),
        "Look at {code}. What type of value stands on each side? What does `+` do with those?",
        r"`\+` operator|concatenat",
        "The `+` operator joins a {kind} to another {kind}, end to end.",
        'print(300 + 45)\nprint("300" + "45")\nprint([300] + [45])',
        kinds=_SEQUENCES,
    ),
    Construct(
        _binary(r"(?P<name>[=!<>]=|[<>]|(?<= )(?<!^for \w+ )(?:not in|in|is)(?= ))"),
        "Look at {code}. What exactly does the comparison test? What if both sides are the same?",
        r"`NAME`",
        is_minor=True,
    ),
    Construct(
        r"\bprintf?(?=\([^)]*(?:,|\"|'))(?&g)",
        "Look between the brackets of {code}. Which parts are shown as written? Which get "
        "worked out first?",
        r"`printf?\b",
        "Text between quotes is shown as written. A comma between values comes out as a space.",
        'print("30 * 2", 30 * 2)',
        is_minor=True,
    ),
)
