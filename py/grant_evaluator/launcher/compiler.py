"""Turns sources.zip into compiled.zip, with a list of each module's imports. Runs in Pyodide."""

import ast
import json
import marshal
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name

# Flags of 1 mean "never compare with a source file", so the hash after them is not read.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
NEVER_TRUE = {"__name__ == '__main__'", "TYPE_CHECKING", "typing.TYPE_CHECKING", "t.TYPE_CHECKING"}


def imports(node: ast.AST, package: str, when: str = "eager") -> Iterator[tuple[str, str]]:
    """Yield each name that may be a module, as "eager" or, inside a function, as "lazy"."""
    if isinstance(node, ast.Import):
        yield from ((when, alias.name) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((when, f"{module}.{alias.name}") for alias in node.names)
    elif isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE:
        for child in node.orelse:
            yield from imports(child, package, when)
    else:
        inner = "lazy" if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) else when
        for part in ast.iter_child_nodes(node):
            if not isinstance(part, ast.expr):
                yield from imports(part, package, inner)


def drop_notes_for_readers(tree: ast.Module) -> None:
    """Remove functions' docstrings and annotations, which are a seventh of the app's bytecode."""
    for node in ast.walk(tree):
        # A decorator may read them.
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not node.decorator_list:
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            if ast.get_docstring(node):
                node.body[0] = ast.copy_location(ast.Pass(), node.body[0])


def compile_archive(sources: zipfile.ZipFile, compiled: zipfile.ZipFile) -> None:
    found = {}
    for path in sources.namelist():
        if not path.endswith(".py"):
            compiled.writestr(path, sources.read(path))
            continue
        tree = ast.parse(sources.read(path), path)
        if not path.startswith(("pyodide/", "_pyodide/")):  # These read their own signatures.
            drop_notes_for_readers(tree)
        # Libraries also lose their asserts and other docstrings. The app keeps its own.
        level = 0 if path.startswith("grant_evaluator/") else 2
        code = compile(tree, path, "exec", dont_inherit=True, optimize=level)
        compiled.writestr(f"{path}c", HEADER + marshal.dumps(code))
        package = path.rpartition("/")[0].replace("/", ".")
        found[f"{path}c"] = sorted(set(imports(tree, package)))
    compiled.writestr("imports.json", json.dumps(found))


if __name__ == "__main__":
    with zipfile.ZipFile("sources.zip") as given, zipfile.ZipFile("compiled.zip", "w") as made:
        compile_archive(given, made)
