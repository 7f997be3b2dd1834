import sys


def read_ship():
    cell, length, direction = input().split()
    top = ord(cell[0]) - ord("a")
    left = int(cell[1:]) - 1
    if direction == "h":
        return top, left, top, left + int(length) - 1
    return top, left, top + int(length) - 1, left


def distance_to_ship(ship, row, col):
    top, left, bottom, right = ship
    rows = max(top - row, row - bottom, 0)
    cols = max(left - col, col - right, 0)
    return max(rows, cols)


def nearest(ships, row, col):
    return min(distance_to_ship(ship, row, col) for ship in ships)


def print_board(ships):
    print("  12345678910")
    for row in range(10):
        text = chr(ord("a") + row) + " "
        for col in range(10):
            text += "X" if nearest(ships, row, col) == 0 else "."
        print(text)
    print()


def main():
    ships = [read_ship() for _ in range(10)]
    print_board(ships)
    for line in sys.stdin:
        shot = line.strip()
        if shot != "":
            d = nearest(ships, ord(shot[0]) - ord("a"), int(shot[1:]) - 1)
            if d == 0:
                print(shot, "tocado!")
            else:
                print(shot, "agua! barco mas cercano a distancia", d)


main()
