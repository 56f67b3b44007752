"""What can be told of a Python program's names from its text alone. Scopes are not told apart,
so that a name used in two ways is taken to be unknown."""

import ast
import builtins
from collections import defaultdict

_MAKERS = {"input": "input", "str": "text", "int": "number", "float": "number", "len": "number"}


class Names:
    def __init__(self, tree: ast.Module) -> None:
        self.tree, self.nodes = tree, list(ast.walk(tree))
        self.parent = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.definitions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        self.functions = {function.name: function for function in self.definitions}
        self.reads: dict[str, list[ast.Name]] = defaultdict(list)
        self.bindings: dict[str, list[ast.AST]] = defaultdict(list)
        for node in self.nodes:
            self._note(node)

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Name(name, ast.Load()):
                self.reads[name].append(node)
            case ast.Name(name) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                self.bindings[name].append(node)
            case ast.alias(name, other):
                self.bindings[other or name.partition(".")[0]].append(node)
            case ast.ExceptHandler(name=str(name)) | ast.MatchAs(name=str(name)):
                self.bindings[name].append(node)
            case ast.Global(names):
                for name in names:
                    self.bindings[name].append(self.tree)

    def is_known(self, name: str) -> bool:
        return bool(self.bindings[name]) or hasattr(builtins, name)

    def values(self, name: str) -> list[ast.expr]:
        """All that is assigned to it; nothing if it is also bound in some other way."""
        statements = [self.parent.get(node) for node in self.bindings[name]]
        plain = [s.value for s in statements if isinstance(s, ast.Assign)]
        return plain if len(plain) == len(statements) else []

    def kind(self, node: ast.expr) -> str:
        """`input`, `text`, `number`, `list`, or nothing if it is not sure."""
        values = self.values(node.id) if isinstance(node, ast.Name) else [node]
        kinds = set(map(_kind, values))
        return kinds.pop() if len(kinds) == 1 else ""

    def around(self, node: ast.AST, *kinds: type[ast.AST]) -> ast.AST | None:
        """The nearest node of those kinds that holds it."""
        outer = self.parent.get(node)
        while outer and not isinstance(outer, kinds):
            outer = self.parent.get(outer)
        return outer

    def read_after(self, name: str, line: int) -> bool:
        return any(node.lineno > line for node in self.reads[name])


def _kind(node: ast.expr) -> str:
    match node:
        case ast.Constant(str()) | ast.JoinedStr():
            return "text"
        case ast.Constant(int() | float()):
            return "number"
        case ast.List() | ast.ListComp():
            return "list"
        case ast.Call(ast.Name(name)):
            return _MAKERS.get(name, "")
    return ""
