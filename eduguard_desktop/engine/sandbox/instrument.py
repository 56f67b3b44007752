"""Adds line marks, pointer checks and an entry point to clang's unoptimised LLVM IR.

WebAssembly does not trap on a null pointer, and a trap does not know its line.
"""

import re
from collections.abc import Iterator

AFTER_PREFIX, FIRST_AFTER_LINE = "__eg_after_", 1_000_000
_LOCATION = re.compile(r"^!(\d+) = (?:distinct )?!DILocation\(line: (\d+)", re.M)
_DEBUG = re.compile(r", !dbg !(\d+)")
_ACCESS = re.compile(
    r"^  (?:%\S+ = load|store) .*, ptr (%[\w.]+|null|inttoptr \(i32 -?\d+ to ptr\)), align"
)
_CALL = re.compile(r"\bcall [^@]*@([\w.]+)\((.*)\)")
_READS_POINTERS = re.compile(
    r"f?scanf|sscanf|puts|f?gets|fputs|fprintf|ato[if]|str(?:len|n?cpy|n?cat|n?cmp|r?chr|str|rev)"
)
_MAIN = re.compile(r"^define [^@]*?(\w+) @(main|__main_argc_argv)\((.*?)\)", re.M)
_DECLARATIONS = """
declare void @__eg_line(i32)
declare void @__eg_pointer(ptr)
declare void @__eg_not_an_address()
@__eg_name = internal global [8 x i8] c"program\\00"
@__eg_arguments = internal global [2 x ptr] [ptr @__eg_name, ptr null]
"""


def has_main(ir: str) -> bool:
    return bool(_MAIN.search(ir))


def instrument(ir: str, afters: int) -> str:
    """The entry point runs `main` when given 0, and otherwise that `after`, counting from 1."""
    lines = {name: int(line) for name, line in _LOCATION.findall(ir)}
    marked = "\n".join(_marked(ir, lines))
    # The learner's `read` or `time` must not replace the C library's own.
    marked = re.sub(r"(?m)^define (?:hidden )?(?!internal|available)", "define internal ", marked)
    marked = re.sub(r"(?m)^(@\S+ = )(?:hidden )?(global|constant) ", r"\1internal \2 ", marked)
    return f"{marked}\n{_DECLARATIONS}{_entry(ir, afters)}"


def _marked(ir: str, lines: dict[str, int]) -> Iterator[str]:
    current: int | None = None
    variables: set[str] = set()
    for text in ir.split("\n"):
        if text.startswith("define "):
            variables = set()
        elif " = alloca " in text and text.startswith("  %"):
            variables.add(text.split()[0])
        debug = _DEBUG.search(text) if text.startswith("  ") else None
        if debug and not text.startswith("  ]") and " = phi " not in text:
            line = lines.get(debug[1], 0)
            if line and line != current:
                yield f"  call void @__eg_line(i32 {line if line < FIRST_AFTER_LINE else 0})"
                current = line
            yield from _checks(text, variables)
        yield text
        if not text.startswith("  ") or " call " in text:
            current = None


def _checks(text: str, variables: set[str]) -> Iterator[str]:
    if (access := _ACCESS.match(text)) and access[1] not in variables:
        yield f"  call void @__eg_pointer(ptr {access[1]})"
    elif (call := _CALL.search(text)) and _READS_POINTERS.fullmatch(call[1]):
        for pointer in re.findall(r"(?:^|, )ptr (?:noundef )?(%[\w.]+|null)", call[2]):
            yield f"  call void @__eg_pointer(ptr {pointer})"
        if call[1] == "scanf" and re.search(
            r", (?:i32|i64|double) noundef %[\w.]+(?:,|$)", call[2]
        ):
            yield "  call void @__eg_not_an_address()"


def _entry(ir: str, afters: int) -> str:
    calls = [f"%r{n} = call i32 @{AFTER_PREFIX}{n}()\n ret i32 %r{n}" for n in range(1, afters + 1)]
    cases = " ".join(f"i32 {n}, label %b{n}" for n in range(1, afters + 1))
    blocks = "\n".join(f"b{n}:\n {call}" for n, call in enumerate([_call_main(ir), *calls]))
    return f"define i32 @__eg_entry(i32 %n) {{\n switch i32 %n, label %b0 [{cases}]\n{blocks}\n}}\n"


def _call_main(ir: str) -> str:
    main = _MAIN.search(ir)
    if not main:
        return "unreachable"
    given = ["i32 1", "ptr @__eg_arguments", "ptr null"][: main[3].count("%")]
    call = f"call {main[1]} @{main[2]}({', '.join(given)})"
    return f"%r = {call}\n ret i32 %r" if main[1] == "i32" else f"{call}\n ret i32 0"
