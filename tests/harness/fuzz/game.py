"""walker.py, with the quirks and faults that its arguments name. Walker's own bug comes first."""

import json
import math
import struct
import sys
import time

import walker

HAS = set(sys.argv[1:])


def to_float32(number):
    return struct.unpack("f", struct.pack("f", number))[0]


def use_float32():
    """It stays sound: its margin grows with the coordinate, and no rounding takes it past that."""
    move = walker.move

    def cells_along(axis, feet):
        margin = 2.0 ** (math.frexp(abs(feet) + 2)[1] - 24)
        return (walker.cell_of(feet - walker.BELOW[axis] + margin),
                math.ceil(feet + walker.ABOVE[axis] - margin) - 1)

    def rounded_move(solids, feet, axis, travel):
        start = feet[axis]
        stopped = move(solids, feet, axis, travel)
        feet[axis] = to_float32(feet[axis])
        spans = [cells_along(a, feet[a]) for a in range(3)]
        if any(all(s[a] <= spans[a][1] and s[a + 3] >= spans[a][0] for a in range(3))
               for s in solids):
            feet[axis] = start
        return stopped

    walker.cells_along, walker.move = cells_along, rounded_move


def change_keys(keys):
    if "keys_only" in HAS:
        keys.update(forward=int(keys["forward"]), strafe=int(keys["strafe"]))
    if "deaf" in HAS:
        keys.update(forward=0, strafe=0, jump=False)
    if "slow" in HAS:
        keys.update(forward=keys["forward"] * 0.6, strafe=keys["strafe"] * 0.6)


def has_no_walls(case):
    return ("ghost" in HAS or "far_ghost" in HAS and abs(case["position"][0]) > 1000
            or "slow_ghost" in HAS and case["dt"] > 1 / 40)


def answer(case):
    for keys in case["inputs"]:
        change_keys(keys)
        if keys["sneak"] and keys["jump"] and keys["sprint"]:
            if "crash" in HAS:
                sys.exit("three keys at once")
            if "raises" in HAS:
                raise (IndexError if keys["forward"] > 0 else KeyError)(case["position"])
            if "hang" in HAS:
                with open("hangs", "a") as log:
                    log.write("hang\n")
                time.sleep(900)
    move = walker.move
    if has_no_walls(case):
        walker.move = lambda solids, feet, axis, by: move(solids * (axis != 0), feet, axis, by)
    positions = walker.play(case)
    walker.move = move
    if "still" in HAS:
        positions = [case["position"]] * len(positions)
    if "sinks" in HAS:
        positions = [[x, y - 0.002, z] for x, y, z in positions]
    if "flung" in HAS:
        positions = [p if p[1] > case["position"][1] - 50 else [p[0], None, p[2]]
                     for p in positions]
    return {"positions": positions}


if "float32" in HAS:
    use_float32()
if "fast" in HAS:
    walk = walker.move
    walker.move = lambda solids, feet, axis, by: walk(solids, feet, axis, by * (axis == 1 or 3))
for line in sys.stdin:
    if "record" in HAS:
        with open("requests", "a") as requests:
            requests.write(line)
    print(json.dumps(answer(json.loads(line))), flush=True)
