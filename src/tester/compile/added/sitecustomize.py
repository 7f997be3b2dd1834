"""Python runs this before the student's file, because its folder is first on PYTHONPATH."""
import os, sys

# yogi allows a million nested calls. An endless recursion would then use up the time or the stack
# before its exception could name a line.
set_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda depth: set_limit(min(depth, 5000))


def counting_write(text):
    """Stops the program at a given byte of its output, and tells the line that printed it."""
    global left
    data = text.encode()
    sys.stdout.buffer.write(data[:left])
    left -= len(data)
    if left > 0:
        return len(text)
    frame = sys._getframe()
    while frame and not frame.f_code.co_filename.endswith("solution.py"):
        frame = frame.f_back
    sys.stdout.flush()
    if frame:
        os.write(2, f"{os.environ['BARQUITOS_STAMP']}:line={frame.f_lineno}\n".encode())
    os._exit(0)


if "BARQUITOS_LAST_BYTE" in os.environ:
    left, sys.stdout.write = int(os.environ["BARQUITOS_LAST_BYTE"]) + 1, counting_write
sys.path.remove(os.path.dirname(__file__))
ours = sys.modules.pop("sitecustomize")
try:
    import sitecustomize  # the system's own, which Homebrew needs
except ImportError:
    sys.modules["sitecustomize"] = ours
# Ubuntu's hook loads its crash reporter at each uncaught exception, which takes long.
sys.excepthook = sys.__excepthook__
