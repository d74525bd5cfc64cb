"""Writes glTF 2.0 files."""

import base64
import json
import math
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Values = Sequence[Sequence[float]] | Sequence[float]
# A node, one of its paths, the times, the values and, if it is not linear, the interpolation.
Track = tuple[int, str, Sequence[float], Values] | tuple[int, str, Sequence[float], Values, str]

# By their letters in the module struct.
COMPONENTS = {"b": 5120, "B": 5121, "h": 5122, "H": 5123, "I": 5125, "f": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def turn(axis: str, degrees: float) -> list[float]:
    """A rotation about x, y or z."""
    half = math.radians(degrees) / 2
    return [math.sin(half) * (name == axis) for name in "xyz"] + [math.cos(half)]


def moved_by(offset: Sequence[float]) -> list[float]:
    return [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *offset, 1]


class Gltf:
    """Each method adds an item to one of the file's lists, and gives its index."""

    def __init__(self) -> None:
        self.json: Json = {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": []}]}
        self.data = b""

    def add(self, kind: str, **item: Any) -> int:
        self.json.setdefault(kind, []).append(item)
        return len(self.json[kind]) - 1

    def view(self, data: bytes, **more: Any) -> int:
        offset = len(self.data)
        self.data += data + bytes(-len(data) % 4)
        return self.add("bufferViews", buffer=0, byteOffset=offset, byteLength=len(data), **more)

    def accessor(self, values: Values, component: str = "f", **more: Any) -> int:
        rows = [row if isinstance(row, Sequence) else [row] for row in values]
        view = self.view(b"".join(struct.pack(f"<{len(row)}{component}", *row) for row in rows))
        return self.add(
            "accessors",
            bufferView=view,
            componentType=COMPONENTS[component],
            count=len(rows),
            type=TYPES[len(rows[0])],
            **more,
        )

    def bounded(self, values: Values) -> int:
        """Positions and times have to state their range."""
        columns = list(zip(*(row if isinstance(row, Sequence) else [row] for row in values)))
        stored = [struct.unpack(f"{len(column)}f", struct.pack(f"{len(column)}f", *column)) for column in columns]
        return self.accessor(values, min=list(map(min, stored)), max=list(map(max, stored)))

    def node(self, name: str, parent: int | None = None, **more: Any) -> int:
        node = self.add("nodes", name=name, **more)
        if parent is None:
            self.json["scenes"][0]["nodes"].append(node)
        else:
            self.json["nodes"][parent].setdefault("children", []).append(node)
        return node

    def animation(self, name: str, *tracks: Track) -> int:
        samplers: list[Json] = []
        channels = []
        for track in tracks:
            channels.append({"sampler": len(samplers), "target": {"node": track[0], "path": track[1]}})
            curve = track[-1] if isinstance(track[-1], str) else "LINEAR"
            times, values = self.bounded(track[2]), self.accessor(track[3])
            samplers.append({"input": times, "output": values, "interpolation": curve})
        return self.add("animations", name=name, samplers=samplers, channels=channels)

    def write(self, path: Path) -> None:
        """As one file, binary or not by its extension."""
        buffer: Json = {"byteLength": len(self.data)}
        whole = {**self.json, "buffers": [buffer]}
        if path.suffix == ".gltf":
            buffer["uri"] = "data:application/octet-stream;base64," + base64.b64encode(self.data).decode()
            path.write_text(json.dumps(whole, indent=1), encoding="utf-8")
            return
        text = json.dumps(whole, separators=(",", ":")).encode()
        chunks = (b"JSON", text + b" " * (-len(text) % 4)), (b"BIN\0", self.data)
        body = b"".join(struct.pack("<I", len(data)) + kind + data for kind, data in chunks)
        path.write_bytes(b"glTF" + struct.pack("<II", 2, 12 + len(body)) + body)
