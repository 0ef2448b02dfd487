#!/usr/bin/env python3
"""A whole survival-game player, and the adapter that answers for every `--supports`.

    voxstep conform --controller 'python3 tools/controllers/survivor.py' \\
        --supports boxes,liquids,climbables,rays,culling,edits,health,eyes

`World`, `Player` and `is_in_view` stand for your game. Only `answer` is the adapter.
"""

import json
import math
import sys
from typing import Any, Optional

Json = dict[str, Any]
Point = list[float]
Box = list[float]  # Two corners.
Hit = Optional[dict[str, list[int]]]

MARGIN = 1e-7  # Touching, to within this, is not overlapping.
EYE_HEIGHT, STEP, REACH, SAFE_FALL = 1.62, 0.6, 5.0, 3.0


def overlaps(a: Box, b: Box) -> bool:
    return (a[0] < b[3] - MARGIN and b[0] < a[3] - MARGIN and a[1] < b[4] - MARGIN
            and b[1] < a[4] - MARGIN and a[2] < b[5] - MARGIN and b[2] < a[5] - MARGIN)


def box_of(cells: list[int]) -> Box:
    return [*cells[:3], cells[3] + 1, cells[4] + 1, cells[5] + 1]


def axes_of(yaw: float, pitch: float) -> list[Point]:
    """Ahead, right and up."""
    sy, cy = math.sin(math.radians(yaw)), math.cos(math.radians(yaw))
    sp, cp = math.sin(math.radians(pitch)), math.cos(math.radians(pitch))
    return [[-sy * cp, sp, -cy * cp], [cy, 0.0, -sy], [sy * sp, cp, cy * sp]]


class World:
    def __init__(self, request: Json) -> None:
        self.cubes = [box_of(cells) for cells in request["solids"]]
        self.shapes: list[Box] = request.get("boxes", [])
        self.liquids = [box_of(cells) for cells in request.get("liquids", [])]
        self.ladders = [box_of(cells) for cells in request.get("climbables", [])]

    def solids_in(self, region: Box) -> list[Box]:
        return [box for box in self.cubes + self.shapes if overlaps(box, region)]

    def dig(self, cell: list[int]) -> None:
        """Leaves the parts of a range that lie to each side of the cell."""
        hole = box_of(cell * 2)
        for box in [box for box in self.cubes if overlaps(box, hole)]:
            self.cubes.remove(box)
            for side in range(6):
                if box[side] != hole[side]:
                    self.cubes.append([hole[side] if i == (side + 3) % 6 else box[i]
                                       for i in range(6)])
                    box[side] = hole[side]

    def cast(self, origin: Point, direction: Point, reach: float) -> Hit:
        """Walks from cell to cell, and stops at a whole cube."""
        cell, normal, distance = [math.floor(at) for at in origin], [0, 0, 0], 0.0
        while distance <= reach:
            here = box_of(cell * 2)
            if any(overlaps(box, here) for box in self.cubes):
                return {"cell": cell, "normal": normal}
            distance, axis = min(((cell[a] + (direction[a] > 0) - origin[a]) / direction[a], a)
                                 for a in range(3) if direction[a] != 0)
            step = 1 if direction[axis] > 0 else -1
            cell[axis] += step
            normal = [-step * (a == axis) for a in range(3)]
        return None


class Player:
    def __init__(self, world: World, feet: Point) -> None:
        self.world, self.feet = world, list(feet)
        self.vy, self.on_ground = 0.0, False
        self.health, self.peak, self.hand_rest = 20.0, feet[1], 0.0

    def body(self, feet: Point) -> Box:
        x, y, z = feet
        return [x - 0.3, y, z - 0.3, x + 0.3, y + 1.8, z + 0.3]

    def eye(self) -> Point:
        return [self.feet[0], self.feet[1] + EYE_HEIGHT, self.feet[2]]

    def slide(self, feet: Point, axis: int, travel: float) -> bool:
        """Moves along one axis, and says whether a solid stopped it."""
        body = self.body(feet)
        swept = list(body)
        swept[axis + 3 * (travel > 0)] += travel
        gaps = [box[axis] - body[axis + 3] if travel > 0 else box[axis + 3] - body[axis]
                for box in self.world.solids_in(swept)]
        feet[axis] += min(gaps + [travel], key=abs)
        return bool(gaps)

    def walk_along(self, axis: int, travel: float, is_careful: bool) -> None:
        walked, raised = list(self.feet), list(self.feet)
        if self.slide(walked, axis, travel) and self.on_ground:
            self.slide(raised, 1, STEP)
            if not self.slide(raised, axis, travel):
                self.slide(raised, 1, self.feet[1] - raised[1])
                walked = raised
        # Each axis is judged from where the last one ended, so a corner is guarded too.
        if not is_careful or self.slide(list(walked), 1, -STEP):
            self.feet = walked

    def move(self, keys: Json, dt: float) -> None:
        body = self.body(self.feet)
        is_held_up = any(overlaps(box, body) for box in self.world.liquids + self.world.ladders)
        if is_held_up:
            self.vy = 2.5 if keys["jump"] else -1.5
        else:
            self.vy = max((8.8 if keys["jump"] and self.on_ground else self.vy) - 28 * dt, -78.0)
        ahead, right, _ = axes_of(keys["yaw"], 0)
        speed = 1.3 if keys["sneak"] else 5.6 if keys["sprint"] else 4.3
        stride = speed * dt / max(1.0, math.hypot(keys["forward"], keys["strafe"]))
        for axis in (0, 2):
            travel = (keys["forward"] * ahead[axis] + keys["strafe"] * right[axis]) * stride
            if abs(travel) > 1e-12:
                self.walk_along(axis, travel, keys["sneak"] and self.on_ground and self.vy <= 0)
        stopped = self.slide(self.feet, 1, self.vy * dt)
        self.on_ground = stopped and self.vy < 0
        self.vy = 0.0 if stopped else self.vy
        if self.on_ground and not is_held_up:
            self.health = max(0.0, self.health - max(0.0, self.peak - self.feet[1] - SAFE_FALL))
        self.peak = self.feet[1] if self.on_ground or is_held_up else max(self.peak, self.feet[1])

    def use_hands(self, keys: Json, dt: float) -> Optional[Json]:
        """The block that it broke or placed, if any."""
        self.hand_rest -= dt
        if self.hand_rest > 0 or not (keys.get("break") or keys.get("place")):
            return None
        hit = self.world.cast(self.eye(), axes_of(keys["yaw"], keys["pitch"])[0], REACH)
        if hit is None:
            return None
        cell = hit["cell"]
        if keys["break"]:
            self.world.dig(cell)
        else:
            cell = [at + side for at, side in zip(cell, hit["normal"])]
            block = box_of(cell * 2)
            if overlaps(block, self.body(self.feet)) or self.world.solids_in(block):
                return None
            self.world.cubes.append(block)
        self.hand_rest = 0.25
        return {"cell": cell, "solid": not keys["break"]}


def is_in_view(view: Json, box: Box) -> bool:
    """A box is dropped only if all of it is outside one plane of the frustum."""
    ahead, right, up = axes_of(view["yaw"], view["pitch"])
    high = math.tan(math.radians(view["fov"] / 2))
    planes = [(ahead, view["near"]), ([-part for part in ahead], -view["far"])]
    for axis, half in ((right, high * view["aspect"]), (up, high)):
        planes += [([ahead[a] * half + side * axis[a] for a in range(3)], 0) for side in (-1, 1)]
    return all(sum(n[a] * (box[a + 3 * (n[a] > 0)] - view["eye"][a]) for a in range(3)) >= offset
               for n, offset in planes)


def answer(request: Json) -> Json:
    """The adapter. Keys that voxstep did not ask for do no harm."""
    world = World(request)
    reply: Json = {key: [] for key in ("positions", "on_ground", "health", "eyes", "edits")}
    reply["hits"] = [world.cast(ray["origin"], ray["direction"], ray["max"])
                     for ray in request.get("rays", [])]
    reply["kept"] = [[is_in_view(view, box) for box in view["boxes"]]
                     for view in request.get("views", [])]
    player = Player(world, request["position"])
    for tick, keys in enumerate(request["inputs"], start=1):
        player.move(keys, request["dt"])
        if edit := player.use_hands(keys, request["dt"]):
            reply["edits"].append({"tick": tick, **edit})
        reply["positions"].append(list(player.feet))
        reply["on_ground"].append(player.on_ground)
        reply["health"].append(player.health)
        reply["eyes"].append(player.eye())
    return reply


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
