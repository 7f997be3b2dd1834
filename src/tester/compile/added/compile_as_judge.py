"""Usage: compile_as_judge.py SOURCE REFUSAL COMPILED

Writes to the file REFUSAL what Python 3.11's py_compile would say of the source. A file keeps that
apart from whatever a Python says as it starts. COMPILED is written if it must be run in place of
the source.
"""
import __future__, ast, contextlib, importlib.util, io, marshal, re, sys, tokenize, traceback, warnings


def refuse(line, message):
    raise SyntaxError(message, (path, line, 0, ""))


def check_f_strings(code):
    """Python 3.11 reads an f-string as a plain text first, and only then looks into its braces."""
    line_starts = [0, 0] + [match.end() for match in re.finditer("\n", code)] + [len(code)]
    opened = []  # where each open f-string starts, and the backslashes outside its braces
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        place = line_starts[token.start[0]] + token.start[1]
        is_refused = token.type == tokenize.COMMENT and len(opened) > 0
        if token.type == tokenize.FSTRING_START:
            opened.append([place + len(token.string), 0])
        elif token.type == tokenize.FSTRING_MIDDLE:
            opened[-1][1] += token.string.count("\\")
        elif token.type == tokenize.FSTRING_END:
            start, backslashes = opened.pop()
            plain = re.sub(r"(?s)\\.", " ", code[start:place])
            ends_sooner = token.string in plain or ("\n" in plain and len(token.string) == 1)
            is_refused = ends_sooner or code.count("\\", start, place) > backslashes
            place = start
        elif token.string == "!":
            is_refused = code[place + 2] not in ":}"  # a space follows !r
        if is_refused:
            refuse(code.count("\n", 0, place) + 1, "f-string: this needs Python 3.12")


def is_worked_out(node):
    """Python 3.11 works out -1 before it warns of `x is -1`, and 3.14 does so afterwards."""
    parts = ast.Constant, ast.BinOp, ast.UnaryOp, ast.operator, ast.USub, ast.UAdd, ast.Invert
    return not isinstance(node, ast.Constant) and all(isinstance(p, parts) for p in ast.walk(node))


def fields_in(field):
    parts = field.format_spec.values if field.format_spec else []
    return [part for part in parts if isinstance(part, ast.FormattedValue)]


def check_tree(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.FormattedValue) and any(map(fields_in, fields_in(node))):
            refuse(node.lineno, "f-string: expressions nested too deeply")
        if isinstance(node, ast.Call) and is_worked_out(node.func):
            refuse(node.lineno, "this value is not callable; perhaps you missed a comma?")
        if isinstance(node, ast.Compare):
            for sign, *sides in zip(node.ops, [node.left] + node.comparators, node.comparators):
                if isinstance(sign, (ast.Is, ast.IsNot)) and any(map(is_worked_out, sides)):
                    refuse(node.lineno, '"is" with a literal. Did you mean "==" or "!="?')


def evaluating(notes):
    return [ast.copy_location(ast.Expr(note), note) for note in notes if note]


class Eager(ast.NodeTransformer):
    """From 3.14 on, Python evaluates no annotation, so a source that fails on Jutge.org would pass.
    This adds a statement that evaluates each annotation where 3.11 does."""

    def visit_FunctionDef(self, node):
        notes = [arg.annotation for arg in ast.walk(node.args) if isinstance(arg, ast.arg)]
        local.update(ast.walk(node))
        return evaluating(notes + [node.returns]) + [self.generic_visit(node)]

    def visit_AnnAssign(self, node):
        return node if node in local else [node] + evaluating([node.annotation])


local = set()  # the nodes that are inside a function
path, source = sys.argv[1], open(sys.argv[1], "rb").read()
sys.stderr = open(sys.argv[2], "w", encoding="utf-8", errors="replace", newline="\n")
# 3.11 refuses a comment that is not UTF-8 only when the program is run.
text = re.sub(b"#.*", lambda comment: comment[0].decode(errors="ignore").encode(), source)
# The pattern has all the warnings that 3.11 prints.
warnings.simplefilter("ignore")
warnings.filterwarnings("always", r'"is|.*missed a comma|assertion is|invalid \w+ literal')
try:
    flags = compile(text, path, "exec").co_flags
    if sys.version_info >= (3, 12):
        check_tree(ast.parse(text, path, feature_version=(3, 11)))
        check_f_strings(re.sub("\r\n?", "\n", text.decode("utf-8-sig", "replace")))
except Exception as error:
    sys.stderr.writelines(traceback.format_exception_only(type(error), error))
    sys.exit()
if sys.version_info >= (3, 14) and not flags & __future__.annotations.compiler_flag:
    with contextlib.suppress(Exception):  # a bad comment or a very deep tree leaves it as it is
        code = compile(Eager().visit(ast.parse(source, path)), path, "exec")
        open(sys.argv[3], "wb").write(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
