"""Writes a small file of each Minecraft format, for libFuzzer to start from.

Usage: map_seeds.py CORPUS_FOLDER
"""

import struct
import sys
import zlib
from pathlib import Path
from typing import Any

TAG_TYPES = {int: 3, bytes: 7, str: 8, list: 9, dict: 10, tuple: 12}


def payload(value: Any) -> bytes:
    """As NBT. A tuple is an array of longs."""
    if isinstance(value, int):
        return struct.pack(">i", value)
    if isinstance(value, str):
        return struct.pack(">H", len(value)) + value.encode()
    if isinstance(value, dict):
        return b"".join(tag(name, member) for name, member in value.items()) + b"\0"
    count = struct.pack(">i", len(value))
    if isinstance(value, list):
        return bytes([TAG_TYPES[type(value[0])]]) + count + b"".join(map(payload, value))
    return count + (value if isinstance(value, bytes) else struct.pack(f">{len(value)}q", *value))


def tag(name: str, value: Any) -> bytes:
    return bytes([TAG_TYPES[type(value)]]) + payload(name) + payload(value)


def seeds() -> dict[str, list[bytes]]:
    states = [{"Name": "minecraft:fence"}, {"Name": "oak_stairs", "Properties": {"half": "top"}}]
    size = {"Width": 2, "Height": 2, "Length": 2}
    section = {"Y": -1, "block_states": {"palette": states, "data": (0x0110,) * 256}}
    old_section = {"Y": 1, "Palette": states, "BlockStates": (0x1001,) * 256}
    chunk = tag("", {"DataVersion": 3465, "xPos": 1, "zPos": -2, "sections": [section]})
    level = {"xPos": 0, "zPos": 0, "Sections": [old_section]}
    region = {"Position": {"x": 1, "y": 0, "z": -3}, "Size": {"x": -2, "y": 2, "z": 2},
              "BlockStatePalette": states, "BlockStates": (0x1441,)}
    palette = {"cobblestone_wall[up=true,variant=mossy]": 0, "wooden_door[half=upper]": 1}
    table = b"\0\0\2\1".ljust(16, b"\0")
    return {
        "schem": [tag("", {"Version": 1, **size, "Palette": palette, "BlockData": b"\0\1" * 4})],
        "schematic": [tag("", {**size, "Blocks": bytes([53, 53, 85, 139, 64, 54, 54, 199]),
                               "Data": bytes(range(8)), "AddBlocks": b"\0\0\0\x10"})],
        "litematic": [tag("", {"Version": 4, "Regions": {"a": region, "b": region}})],
        "structure": [tag("", {"DataVersion": 1343, "size": [2, 1, 1], "palette": states,
                               "blocks": [{"pos": [1, 0, 0], "state": 1}]})],
        "chunk": [chunk, tag("", {"DataVersion": 1976, "Level": level})],
        "region": [table + struct.pack(">IB", len(data) + 1, scheme) + data
                   for scheme, data in ((2, zlib.compress(chunk)), (3, chunk))],
    }


for parser, files in seeds().items():
    folder = Path(sys.argv[1]) / parser
    folder.mkdir(parents=True, exist_ok=True)
    for number, content in enumerate(files):
        (folder / f"seed{number}").write_bytes(content)
