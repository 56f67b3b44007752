"""The parts of a program that beginners misread, each with a question that makes them look."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import regex

from eduguard_desktop.translation import tr

_GROUP = r"(?P<g>[(\[{](?:'[^']*'|\"[^\"]*\"|[^()\[\]{}]|(?&g))*+[)\]}])"
_STRING = r"""(?:"[^"\n]*"|'[^'\n]*')"""
_DEFINED = rf"(?(DEFINE){_GROUP}(?P<atom>(?:-?\d[\d.]*|\w+|{_STRING}|(?&g))(?:\.\w+|(?&g))*+))"
_HEAD = rf"(?:\w+|{_STRING})(?:\.\w+|(?&g))*?"


@dataclass(frozen=True)
class Construct:
    pattern: str
    """`(?&atom)` is an operand, and `(?&g)` a bracketed group. `name` may be captured."""
    question: str
    lookup: str
    """What to ask of the notes."""
    mention: str
    """What a sentence of the notes about it must hold."""
    example: str = ""
    """Python that shows it at work, on values of our own."""
    slip: tuple[str, str | Callable[[regex.Match[str]], str]] | None = None
    """An edit that makes the code do what a beginner often takes it to do."""


@dataclass(frozen=True)
class Focus:
    """A construct where it occurs."""

    construct: Construct
    code: str
    name: str = ""

    @property
    def id(self) -> str:
        return self.lookup

    @property
    def question(self) -> str:
        return tr(self.construct.question, code=f"`{self.code}`", name=f"`{self.name}`")

    @property
    def lookup(self) -> str:
        return self.construct.lookup.format(name=self.name)

    def is_mentioned(self, text: str) -> bool:
        return bool(regex.search(self.construct.mention.replace("NAME", self.name), text, regex.I))

    def slipped(self, program: str) -> str:
        slip = self.construct.slip
        return program.replace(self.code, regex.sub(*slip, self.code, count=1)) if slip else program


def _binary(sign: str) -> str:
    return rf"(?&atom) ?{sign} ?(?&atom)"


def _plus(step: int) -> Callable[[regex.Match[str]], str]:
    return lambda number: str(int(number[0]) + step)


CONSTRUCTS = (  # The more often one is the point of a question, the earlier it stands.
    Construct(
        r"\[[^\[\]]+ for \w+ in .+\]",
        "Look at {code}. Which items get through to the new list? What is done to each of them?",
        "How does a list comprehension build a list?",
        r"comprehension",
        "print([n + 100 for n in [21, 35, 48] if n > 30])",
    ),
    Construct(
        r"^(?P<name>break|continue)\b",
        "When {code} runs, which line does the program go to next?",
        "What does the {name} statement do in a loop?",
        r"`NAME`|NAME statement",
        slip=(r"\w+", lambda word: "continue" if word[0] == "break" else "break"),
    ),
    Construct(
        r"^(?:try|except\b[^:]*):",
        "Look at the block under {code} When does Python leave it early? Where does it go then?",
        "When does the except block run?",
        r"`except`|except block",
    ),
    Construct(
        r"(?&atom)(?: ?[-+] ?(?&atom))+(?: ?(?:\*\*?|//?|%) ?(?&atom))+"
        r"(?: ?(?:\*\*?|//?|[-+%]) ?(?&atom))*",
        "Which operator of {code} is applied first? Add brackets to show the order.",
        "In what order are multiplication and addition applied?",
        r"precedence|before (?:addition|multiplication)",
        "print(100 + 20 * 30)\nprint((100 + 20) * 30)",
        (r"^(.+?[-+].+?)(?= ?[*/%])", r"(\1)"),
    ),
    Construct(
        rf"{_HEAD}\[[^\[\]:]*:[^\[\]]*\]",
        "Write the index under each item, then look at {code}. Where exactly does that part "
        "begin? Where does it stop?",
        "Does a slice include the item at its end index?",
        r"slic|up to but",
        'word = "keyboards"\nprint(word[2:6])',
        (r"(?<=:)\d+", _plus(1)),
    ),
    Construct(
        r"^(?!\w+ = (?:True|False|None)$)[A-Za-z_]\w* = [A-Za-z_]\w*$",
        "After {code}, what does each name refer to? Draw the names as arrows, then follow the "
        "next lines on your drawing.",
        "What happens when one variable is assigned to another?",
        r"`\w+ = [a-z]\w*`|alias",
        slip=(r"(?<== )(\w+)", r"__import__('copy').copy(\1)"),
    ),
    Construct(
        r"^\w+(?&g)+ = .+",
        "Look at {code}. What kind of value is on the left? What does assigning to a part of "
        "such a value do?",
        "What does assigning to an index or a key do?",
        r"assign\w* to (?:an? |one )?(?:new |existing )?(?:index|key|character)|left side of an",
        slip=(r"(?<=\[)\d+", _plus(-1)),
    ),
    Construct(
        rf"\bf{_STRING}|{_STRING}\.format(?&g)",
        "Look at the curly brackets of {code}. What happens to each pair?",
        "What does a format string do with curly brackets?",
        r"f-string|`format`",
        'river = "Padma"\nprint(f"The {river} flows")\nprint("The {} flows".format(river))',
    ),
    Construct(
        rf"{_HEAD}\.(?P<name>(?!format)[a-z_]+)(?&g)",
        "Look at {code}. What does {name} do there? What value does it give back?",
        "What does the {name} method do?",
        r"`(?:\w*\.)?NAME(?:\([^`]*\))?`",
        slip=(r"^(\w+)\.(?:upper|lower|strip|replace)\(.*", r"(\1 := \g<0>)"),
    ),
    Construct(
        _binary("//"),
        "Look at {code}. How does `//` differ from `/`?",
        "What does the floor division operator // do?",
        r"`//`|floor(?:ed)? division",
        "print(95 / 10)\nprint(95 // 10)",
        ("//", "/"),
    ),
    Construct(
        rf"(?!{_STRING}){_binary('%')}",
        "Look at {code}. Do that division by hand, the long way. Which part of it does `%` give?",
        "What does the modulus operator % give?",
        r"`%`|modul(?:us|o) operator",
        "print(131 % 50)",
        ("%", "//"),
    ),
    Construct(
        _binary(r"\*\*"),
        "Look at {code}. How does `**` differ from `*`?",
        "What does the power operator ** do?",
        r"`\*\*`|exponentiation",
        "print(11 * 2)\nprint(11 ** 2)",
        (r"\*\*", "*"),
    ),
    Construct(
        r"\brange(?&g)",
        "Write out every value that {code} produces. Where does it start? Where does it stop?",
        "Does range include its stop value?",
        r"`range\b",
        "print(list(range(40, 43)))\nprint(list(range(40, 70, 10)))",
        (r"(?<=^range\((?:[^,]+, ?)?)\d+(?=\)|(?<=,.*),)", _plus(1)),
    ),
    Construct(
        r"^while\b.+?(?=:$|\s*\{?$)",
        "When exactly does {code} test its condition? Write down what it finds each time.",
        "When is the condition of a while loop checked?",
        r"\bwhile`? (?:loop|statement)|condition",
        slip=(r"[<>]=?", lambda sign: sign[0][0] if "=" in sign[0] else f"{sign[0]}="),
    ),
    Construct(
        r"(?<![\w.])(?P<name>int|float|str|bool|round)(?&g)",
        "Look at {code}. What type of value goes into {name}? What does it do to that value?",
        "What does the {name} function do to a value?",
        r"`NAME(?:\([^`]*\))?`",
        slip=(r"^int", "round"),
    ),
    Construct(
        r"(?<![\w.])input(?&g)",
        "What type of value does {code} give? Follow that value to where it gets used.",
        "What type of value does the input function return?",
        r"`input(?:\(\))?`",
    ),
    Construct(
        _binary("/"),
        "Look at {code}. What type of value does `/` give there?",
        "What type of result does the division operator / give?",
        r"`/`|division operator",
        "print(900 / 30)",
        ("/", "//"),
    ),
    Construct(
        rf"{_HEAD}\[-\d+\]",
        "Look at the minus sign of {code}. Where does the counting begin?",
        "What does a negative index mean?",
        r"negative ind",
        'word = "keyboard"\nprint(word[-3])',
    ),
    Construct(
        rf"{_HEAD}\[{_STRING}\]",
        "Look at {code}. What does Python search for, using the text between the brackets?",
        "How is a key used to look up a value in a dictionary?",
        r"\bkey\b.*\bvalue|\bvalue.*\bkey\b",
        'rivers = {"Padma": 356, "Jamuna": 205}\nprint(rivers["Jamuna"])',
    ),
    Construct(
        rf"{_HEAD}\[[^\[\]:,]+\]",
        "Write the index under each item. Which number do you start from? Now what does "
        "{code} pick?",
        "What is the index of the first item?",
        r"\bind(?:ex|ices)",
        'word = "keyboard"\nprint(word[3])',
        (r"(?<=\[)\d+", _plus(-1)),
    ),
    Construct(
        r"^return\b.*",
        "When the function reaches {code}, what happens? Which line runs next?",
        "What does a return statement do?",
        r"`return`|return statement",
    ),
    Construct(
        r"(?<![\w.])(?P<name>len|sorted|sum|max|min|abs|type|list|tuple|strlen|sizeof)(?&g)",
        "Look at {code}. What exactly does {name} give back there?",
        "What does the {name} function give?",
        r"`NAME(?:\([^`]*\))?`",
    ),
    Construct(
        r"(?<=^(?:if|elif|while) |= |print\(|^).+ (?P<name>and|or|&&|\|\|) [^:]+?(?=:$|\)?$)",
        "Split {code} at {name}. What does each side come to by itself?",
        "When is an expression with the {name} operator true?",
        r"`NAME`",
    ),
    Construct(
        r"^(?:if|elif)\b.+?(?=:$|\s*\{?$)",
        "Work out the condition of {code} by itself. Which lines run as a result? Which get "
        "skipped?",
        "Which branch of an if statement runs?",
        r"`(?:if|elif|else)`|branch",
        slip=(r"[<>]=?", lambda sign: sign[0][0] if "=" in sign[0] else f"{sign[0]}="),
    ),
    Construct(
        r"^for\b.+?(?=:$|\s*\{?$)",
        "Look at {code}. What does the loop variable hold on the first pass? On the pass after?",
        "What values does the variable of a for loop take?",
        r"\bfor`? loop|(?:loop|iteration) variable",
        'for letter in "xyz":\n    print("Now", letter)',
    ),
    Construct(
        r"^def \w+(?&g)",
        "Look at {code}. What is each part of that line for? When does the body under it run?",
        "When does the body of a function definition run?",
        r"`def`|function definition|defining a function",
    ),
    Construct(
        r"^(?P<v>\w+) ?(?:[-+*/]=|= ?(?=.*\b(?P=v)\b)).+|\w+(?:\+\+|--)",
        "Look at {code}. What does the variable hold just before that line? What about just after?",
        "Which side of an assignment is worked out first?",
        r"right(?:-hand)? side|`\+=`",
        "fare = 300\nfare = fare + 45\nprint(fare)",
    ),
    Construct(
        _binary(r"\*"),
        "Look at {code}. What type of value stands on each side? What does `*` do with "
        "those types?",
        "What does the * operator do?",
        r"`\*` operator",
        'print(120 * 2)\nprint("120" * 2)\nprint([120] * 2)',
    ),
    Construct(
        _binary(r"\+"),
        "Look at {code}. What type of value stands on each side? What does `+` do with "
        "those types?",
        "What does the + operator do with strings or lists?",
        r"`\+` operator|concatenat",
        'print(300 + 45)\nprint("300" + "45")\nprint([300] + [45])',
    ),
    Construct(
        _binary(r"(?P<name>[=!<>]=|[<>]|(?<= )(?:not in|in|is)(?= ))"),
        "Look at {code}. What exactly does {name} test?",
        "What does the {name} operator test?",
        r"`NAME`",
    ),
    Construct(
        r"\bprintf?(?&g)",
        "Look between the brackets of {code}. Which parts are shown as written? Which get "
        "worked out first?",
        "What does print show?",
        r"`printf?\b",
    ),
)
_PATTERNS = [regex.compile(_DEFINED + c.pattern) for c in CONSTRUCTS]
_INERT = regex.compile(rf"{_STRING}(*SKIP)(*FAIL)|\s*#.*|(?<=[;{{}}])\s*//.*")
LINE = 120
"""Longer lines are too long to quote."""


def find(code: str) -> Iterator[Focus]:
    """Those in `code`, the most telling first."""
    lines = [_INERT.sub("", line).strip() for line in code.split("\n")[:60] if len(line) <= LINE]
    seen = set()
    for construct, pattern in zip(CONSTRUCTS, _PATTERNS, strict=True):
        for line in lines:
            hidden = regex.sub(_STRING, lambda s: s[0][0] + "s" * (len(s[0]) - 2) + s[0][0], line)
            for found in pattern.finditer(hidden):
                name = found.groupdict().get("name") or ""
                focus = Focus(construct, line[found.start() : found.end()], name)
                if focus.id not in seen and "`" not in focus.code:
                    seen.add(focus.id)
                    yield focus
