"""Usage: syntax_check.py SOURCE REFUSAL

Writes to the file REFUSAL what Python 3.11's py_compile would say of the source. A file keeps that
apart from whatever a Python says as it starts.
"""
import ast, re, sys, traceback, warnings

path, text = sys.argv[1], open(sys.argv[1], "rb").read()
sys.stderr = open(sys.argv[2], "w", encoding="utf-8", errors="replace", newline="\n")
# 3.11 refuses a comment that is not UTF-8 only when the program is run.
text = re.sub(b"#.*", lambda comment: comment[0].decode(errors="ignore").encode(), text)
# The pattern has all the warnings that 3.11 prints.
warnings.simplefilter("ignore")
warnings.filterwarnings("always", r'"is|.*missed a comma|assertion is|invalid \w+ literal')
try:
    compile(text, path, "exec")
    if sys.version_info >= (3, 12):
        ast.parse(text, path, feature_version=(3, 11))
except Exception as error:
    sys.stderr.writelines(traceback.format_exception_only(type(error), error))
