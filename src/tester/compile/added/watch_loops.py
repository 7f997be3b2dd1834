"""Usage: watch_loops.py SOURCE [ARGUMENT...]

Runs the source for BARQUITOS_SECONDS, and then watches it for many more lines. The outermost
function that still runs any has the endless loop, and this tells that loop's line.
"""
import _thread, ast, os, signal, sys, threading

lines_run = {}  # by each call that was open when the time ran out, the outermost last
patience = 2_000_000


def start_watching(_, frame):
    frame.f_trace_opcodes = True  # a loop such as `while True: pass` never starts another line
    while frame:
        if frame.f_code.co_filename == path:
            lines_run[frame], frame.f_trace = set(), watch
        frame = frame.f_back
    sys.settrace(watch)


def watch(frame, _, __):
    global patience
    patience -= 1
    if frame in lines_run:
        lines_run[frame].add(frame.f_lineno)
    if patience > 0:
        return watch
    lines = [lines for lines in lines_run.values() if lines][-1]
    loops = [node for node in ast.walk(tree) if isinstance(node, (ast.While, ast.For))]
    starts = [
        loop.lineno for loop in loops if loop.lineno <= min(lines) <= max(lines) <= loop.end_lineno
    ]
    os.write(2, f"{os.environ['BARQUITOS_STAMP']}:line={max(starts, default='')}\n".encode())
    os._exit(0)


del sys.argv[0]
path = sys.argv[0].rstrip("c")  # it may have been given compiled
tree = ast.parse(open(path, "rb").read())
signal.signal(signal.SIGINT, start_watching)
timer = threading.Timer(float(os.environ["BARQUITOS_SECONDS"]), _thread.interrupt_main)
timer.daemon = True
timer.start()
exec(compile(tree, path, "exec"), {"__name__": "__main__"})
