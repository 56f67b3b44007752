"""C's errors and warnings, in a beginner's words."""

from eduguard_desktop.engine.sandbox.wording import Wording, dividing_by_zero
from eduguard_desktop.translation import tr


def _scanf_needs_a_place() -> str:
    return tr(
        "`scanf` needs to know where to store what it reads, but here it is given a variable's "
        "value. Look at what comes after the format."
    )


ERRORS: Wording = (
    (
        r"^Unsupported: fopen",
        lambda m: tr(
            "C programs here cannot open files, even if your code is right. Use typed input and "
            "printed output."
        ),
    ),
    (
        r"^Unsupported: system",
        lambda m: tr(
            "C programs here cannot start other programs with `system`, even if your code is right."
        ),
    ),
    (
        r"^Unsupported: (?:iostream|bits)",
        lambda m: tr("This is C++. Only C and Python can run here."),
    ),
    (
        r"^Unsupported: (.+)",
        lambda m: tr(
            "`{name}` cannot run here, even if your code is right. Programs have only text, with "
            "no graphics, Windows calls, threads or network.",
            name=m[1],
        ),
    ),
    (r"^DivisionByZero", lambda m: dividing_by_zero()),
    (
        r"^IndexOutOfBounds: index (-?\d+) .*?\[(\d+)\]",
        lambda m: tr(
            "This line uses position {index} of an array of size {size}. Positions start at 0. "
            "Follow how the index gets this value.",
            index=m[1],
            size=m[2],
        ),
    ),
    (
        r"^IndexOutOfBounds",
        lambda m: tr(
            "This line uses a position outside its array. Positions start at 0. Compare the index "
            "with the array's size."
        ),
    ),
    (
        r"^BadArraySize",
        lambda m: tr(
            "This array's size is negative. Look at what the size holds when this line runs."
        ),
    ),
    (
        r"^StackOverflow",
        lambda m: tr(
            "The program ran out of stack. Either a function keeps calling itself, or a local "
            "array is huge. Does each call get closer to the case that ends it?"
        ),
    ),
    (r"^SegmentationFault: scanf", lambda m: _scanf_needs_a_place()),
    (
        r"^SegmentationFault: null",
        lambda m: tr(
            "Segmentation fault: this line uses a pointer that points nowhere. Find where it "
            "should get an address. `malloc` gives none when it is asked for too much."
        ),
    ),
    (
        r"^SegmentationFault",
        lambda m: tr(
            "Segmentation fault: this line uses memory that is not the program's. Check each "
            "pointer and each array index on it."
        ),
    ),
    (
        r"^Aborted",
        lambda m: tr(
            "The program was ended here, by `abort`, a false `assert` or an impossible operation. "
            "Work out the values on this line."
        ),
    ),
    (
        r"too big to compile",
        lambda m: tr(
            "This program is too big to compile here. Look for a huge array, or a macro or "
            "`#include` that repeats without end."
        ),
    ),
    (
        r"undefined symbol: main$",
        lambda m: tr(
            "A C program starts at a function called `main`, and there is none. Check its spelling."
        ),
    ),
    (
        r"undefined symbol: (\w+)",
        lambda m: tr(
            "`{name}` is used, but it is not defined anywhere. Check its spelling and capital "
            "letters.",
            name=m[1],
        ),
    ),
    (
        r"signature mismatch|conflicting types",
        lambda m: tr(
            "The uses and declarations of a name here do not agree. Compare their types, and "
            "check that a function is declared before its first call."
        ),
    ),
    (
        r"'(.+)' file not found",
        lambda m: tr(
            "There is no header called `{name}` here. Check its spelling. Only C's standard "
            "headers and `conio.h` can be included.",
            name=m[1],
        ),
    ),
    (
        r"expected ';'",
        lambda m: tr(
            "C could not tell where a statement ends. Look at the end of this line and of the one "
            "before it, and inside the brackets of a `for`."
        ),
    ),
    (
        r"expected '}'|function definition is not allowed",
        lambda m: tr(
            "A block was opened and never closed. Pair up the curly braces above this line."
        ),
    ),
    (
        r"extraneous closing brace|expected identifier or '\('",
        lambda m: tr(
            "This stands outside any function, or a name is missing. Pair up the curly braces "
            "above it, and look at the first line of the function."
        ),
    ),
    (
        r"expected '[()\]]'|extraneous '[)\]]'",
        lambda m: tr(
            "The brackets on this line do not pair up, or something is missing between them. Read "
            "it from left to right."
        ),
    ),
    (
        r"missing terminating",
        lambda m: tr(
            "A string or a character starts on this line and never ends. Check that each "
            "quotation mark has a partner."
        ),
    ),
    (
        r"undeclared identifier '(.+?)'",
        lambda m: tr(
            "C does not know the name `{name}` here. Check its spelling and capital letters, and "
            "that it is declared above, in this block or one around it.",
            name=m[1],
        ),
    ),
    (
        r"unknown type name '(.+?)'",
        lambda m: tr(
            "`{name}` is not a type that C knows. Check its spelling and capital letters.",
            name=m[1],
        ),
    ),
    (
        r"redefinition of '(.+?)'",
        lambda m: tr("`{name}` is defined twice. Find the earlier one.", name=m[1]),
    ),
    (
        r"too (?:few|many) arguments",
        lambda m: tr(
            "This call gives the wrong number of values. Compare it with the function's definition."
        ),
    ),
    (
        r"not assignable|cannot assign to",
        lambda m: tr(
            "What stands on the left of `=` cannot be given a value this way. Did you mean to "
            "store, or to compare? Is it an array or a constant?"
        ),
    ),
    (
        r"invalid operands to binary expression \('(.+?)'.* and '(.+?)'",
        lambda m: tr(
            "This operator cannot work on a `{left}` and a `{right}`. Check the type of each side.",
            left=m[1],
            right=m[2],
        ),
    ),
    (
        r"subscripted value|array subscript is not",
        lambda m: tr(
            "Square brackets need an array before them and a whole number inside. Check both."
        ),
    ),
    (
        r"called object type",
        lambda m: tr(
            "Round brackets call a function, but what stands before them is not one. Look for a "
            "missing sign."
        ),
    ),
    (
        r"no member named '(.+?)'",
        lambda m: tr(
            "This structure has no member called `{name}`. Compare it with the structure's "
            "definition.",
            name=m[1],
        ),
    ),
    (
        r"member reference",
        lambda m: tr("`.` is for a structure, and `->` is for a pointer to one. Which is this?"),
    ),
    (
        r"'(break|continue|case|default)' statement not in",
        lambda m: tr(
            "`{word}` is outside the loop or `switch` that it needs. Look at the braces and "
            "semicolons above it.",
            word=m[1],
        ),
    ),
    (
        r"invalid preprocessing directive|expected .FILENAME|expected '>'",
        lambda m: tr(
            "This `#` line is not written the way C needs. Compare it with an example in your "
            "notes."
        ),
    ),
    (
        r"expected expression",
        lambda m: tr(
            "C expected a value here. Look for a stray or missing sign, or an `else` that is cut "
            "off from its `if`."
        ),
    ),
    (
        r"^CompileError: (.+)",
        lambda m: tr(
            "C cannot compile this. Look at this line and the one before it. The compiler says: "
            "`{message}`.",
            message=m[1],
        ),
    ),
)

WARNINGS: Wording = (
    (
        r"result of an assignment as a condition",
        lambda m: tr(
            "This condition stores a value instead of testing one. Did you mean to store, or to "
            "compare?"
        ),
    ),
    (
        r"specifies type '[\w ]+ \*' but .* type '(?:int|float|double|long|long long)'",
        lambda m: _scanf_needs_a_place(),
    ),
    (
        r"specifies type '(.+?)'.* argument has type '(.+?)'",
        lambda m: tr(
            "The format on this line is for `{wanted}`, but it is given `{given}`. Match each `%` "
            "with its value.",
            wanted=m[1],
            given=m[2],
        ),
    ),
    (
        r"more '%' conversions|data argument not used|(?:invalid|incomplete) \w+ specifier",
        lambda m: tr(
            "The `%` formats on this line do not match the values after them. Pair them up one by "
            "one."
        ),
    ),
    (
        r"has empty body",
        lambda m: tr(
            "This `if` or loop controls nothing, because its statement ends at once. Look at the "
            "end of the line."
        ),
    ),
    (
        r"variable '(\w+)' is (?:used )?uninitialized",
        lambda m: tr(
            "`{name}` is used before it is given a value, so it may hold anything. Find where it "
            "should get its first value.",
            name=m[1],
        ),
    ),
    (
        r"array index .* is (?:past|before)",
        lambda m: tr("This index is outside its array. Positions start at 0."),
    ),
    (
        r"comparison against a string literal|comparison between two arrays",
        lambda m: tr(
            "This compares where two strings are kept, not their letters. Look up how C compares "
            "strings."
        ),
    ),
    (
        r"comparison result unused",
        lambda m: tr(
            "This line compares two values and throws the answer away. Did you mean to store, or "
            "to compare?"
        ),
    ),
    (
        r"does not return a value|should return a value",
        lambda m: tr(
            "This function can end without returning a value. Follow each path through it."
        ),
    ),
    (
        r"misleading indentation",
        lambda m: tr(
            "This line is indented as if it belonged to the `if` or loop above, but it does not. "
            "Look at the braces."
        ),
    ),
    (
        r"multi-character character|incompatible (?:pointer to integer|integer to pointer)",
        lambda m: tr(
            "This line mixes up a single value with a string or an address. Check the types, and "
            "the kind of quotation marks."
        ),
    ),
    (
        r"address of stack memory",
        lambda m: tr(
            "This returns the address of a local variable, which is gone once the function ends."
        ),
    ),
    (
        r"undeclared library function '(\w+)'",
        lambda m: tr(
            "`{name}` is used without its header. That works here, but other compilers may refuse "
            "it.",
            name=m[1],
        ),
    ),
)
