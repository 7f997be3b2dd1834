"""Usage: watch_reads.py SOURCE [ARGUMENT...]

Runs the source, and tells which cells of its board it reads as grid[i][j]. mistakes/reads.cpp sets
its variables, and checks that it misses no read.
"""
import ast, atexit, os, sys

STAMP, SHIPS = os.environ["BARQUITOS_STAMP"], os.environ["BARQUITOS_SHIPS"]
EARLIER = int(os.environ.get("BARQUITOS_EARLIER_READS", sys.maxsize))
SHOWN = os.environ.get("BARQUITOS_SHOWN")
reads, boards = 0, {}


def layout_of(grid):
    """If the grid holds just the fleet's ships, this gives where a1 is, and the two symbols."""
    if not isinstance(grid, list) or not all(isinstance(row, (list, str)) for row in grid):
        return None
    cells = {(i, j): cell for i, row in enumerate(grid) for j, cell in enumerate(row)}
    values = list(cells.values())
    for ship in {value for value in values if isinstance(value, (int, str))}:
        i, j = list(cells)[values.index(ship)]
        top, left = i - SHIPS.index("X") // 10, j - SHIPS.index("X") % 10
        area = [cells.get((top + place // 10, left + place % 10)) for place in range(100)]
        symbols = {"X": ship, ".": area[SHIPS.index(".")]}
        if ship != symbols["."] and area == [symbols[mark] for mark in SHIPS]:
            return top, left, symbols


def read(grid, i, j):
    global reads
    value, layout = grid[i][j], layout_of(grid)
    if not layout and id(grid) in boards:
        os._exit(0)  # it has changed its board, and goes on to read what the watch cannot see
    if not layout:
        return value
    boards[id(grid)] = grid
    top, left, symbols = layout
    row, column = i % len(grid) - top, j % len(grid[i]) - left  # -1 is the last one
    is_on_board = 0 <= row < 10 and 0 <= column < 10
    reads += is_on_board
    if not is_on_board or reads <= EARLIER:
        return value
    if SHOWN:
        return symbols[SHOWN[10 * row + column]]
    print(f"\n{STAMP}:read={10 * row + column}", file=sys.stderr)
    frame = sys._getframe(1)
    while frame.f_code.co_filename == path:  # it is written as a sanitizer writes a stack
        print(f" in {frame.f_code.co_name} {STAMP} solution.cc:{frame.f_lineno}", file=sys.stderr)
        frame = frame.f_back
    return value


class Watcher(ast.NodeTransformer):
    def visit_Subscript(self, node):
        row = node.value
        if isinstance(node.ctx, ast.Load) and isinstance(row, ast.Subscript):
            if not isinstance(node.slice, ast.Slice) and not isinstance(row.slice, ast.Slice):
                name = ast.Name("barquitos_read", ast.Load())
                node = ast.copy_location(
                    ast.Call(name, [row.value, row.slice, node.slice], []), node
                )
        return self.generic_visit(node)


del sys.argv[0]
path = sys.argv[0].rstrip("c")  # it may have been given compiled
tree = ast.fix_missing_locations(Watcher().visit(ast.parse(open(path, "rb").read())))
atexit.register(lambda: print(f"{STAMP}:reads={reads}", file=sys.stderr))
exec(compile(tree, path, "exec"), {"__name__": "__main__", "barquitos_read": read})
