"""Usage: eager_compiler.py SOURCE COMPILED

From 3.14 on, Python evaluates no annotation, so a source that fails on Jutge.org would pass. This
compiles the source with a statement that evaluates each annotation where 3.11 does.
"""
import ast, importlib.util, marshal, sys

tree = ast.parse(open(sys.argv[1], "rb").read(), sys.argv[1])
local = {node for f in ast.walk(tree) if isinstance(f, ast.FunctionDef) for node in ast.walk(f)}


def evaluating(notes):
    return [ast.copy_location(ast.Expr(note), note) for note in notes if note]


class Eager(ast.NodeTransformer):
    def visit_FunctionDef(self, node):
        notes = [arg.annotation for arg in ast.walk(node.args) if isinstance(arg, ast.arg)]
        return evaluating(notes + [node.returns]) + [self.generic_visit(node)]

    def visit_AnnAssign(self, node):
        return node if node in local else [node] + evaluating([node.annotation])


code = compile(Eager().visit(tree), sys.argv[1], "exec")
open(sys.argv[2], "wb").write(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
