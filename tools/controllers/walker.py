#!/usr/bin/env python3
"""A small voxel controller, and the adapter that lets voxstep drive it.

    voxstep fuzz --controller 'python3 tools/controllers/walker.py'
    voxstep fuzz --controller 'python3 tools/controllers/walker.py tunnel'

An argument switches on a bug that real games have shipped:
    tunnel    test only where a move ends
    rounding  trust that (face + 0.3) - 0.3 is the face again
    negative  find a cell by truncating, which is wrong below zero
"""

import json
import math
import sys
from typing import Any

BUG = sys.argv[1] if len(sys.argv) > 1 else ""
BELOW = (0.3, 0.0, 0.3)  # The body's extent from its feet, on each axis.
ABOVE = (0.3, 1.8, 0.3)
MARGIN = 0.0 if BUG == "rounding" else 1e-7


def cell_of(coordinate: float) -> int:
    return int(coordinate) if BUG == "negative" else math.floor(coordinate)


def cells_along(axis: int, feet: float) -> tuple[int, int]:
    """The first and last cell that the body is in. Touching is not being in."""
    return cell_of(feet - BELOW[axis] + MARGIN), -math.floor(-(feet + ABOVE[axis] - MARGIN)) - 1


def move(solids: list[list[int]], feet: list[float], axis: int, travel: float) -> bool:
    """Moves along one axis, and says whether a solid stopped it."""
    spans = [cells_along(a, feet[a]) for a in range(3)]
    end = cells_along(axis, feet[axis] + travel)
    first, last = (spans[axis][1] + 1, end[1]) if travel > 0 else (end[0], spans[axis][0] - 1)
    spans[axis] = (max(first, end[0]), min(last, end[1])) if BUG == "tunnel" else (first, last)
    low, high = spans[axis]
    hits = [s for s in solids if low <= high
            and all(s[a] <= spans[a][1] and s[a + 3] >= spans[a][0] for a in range(3))]
    if not hits:
        feet[axis] += travel
    elif travel > 0:
        feet[axis] = max(low, min(s[axis] for s in hits)) - ABOVE[axis]
    else:
        feet[axis] = min(high, max(s[axis + 3] for s in hits)) + 1 + BELOW[axis]
    return bool(hits)


def play(case: dict[str, Any]) -> list[list[float]]:
    """The adapter: put your own world and your own tick here."""
    solids, feet, dt = case["solids"], list(case["position"]), case["dt"]
    vy, on_ground, positions = 0.0, False, []
    for keys in case["inputs"]:
        sin, cos = math.sin(math.radians(keys["yaw"])), math.cos(math.radians(keys["yaw"]))
        speed = 7.0 if keys["sprint"] else 1.3 if keys["sneak"] else 4.3
        stride = speed * dt / max(1.0, math.hypot(keys["forward"], keys["strafe"]))
        vy = max((8.5 if keys["jump"] and on_ground else vy) - 28 * dt, -78.0)
        move(solids, feet, 0, (keys["strafe"] * cos - keys["forward"] * sin) * stride)
        move(solids, feet, 2, (-keys["strafe"] * sin - keys["forward"] * cos) * stride)
        stopped = move(solids, feet, 1, vy * dt)
        on_ground, vy = stopped and vy < 0, 0.0 if stopped else vy
        positions.append(list(feet))
    return positions


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps({"positions": play(json.loads(line))}), flush=True)
