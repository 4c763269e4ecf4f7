"""Streams a trace from any search, for Hopscope to open and audit. See docs/traces.md."""
import json
from dataclasses import dataclass, field
from typing import TextIO

UCI_PREFIX = "info string trace "


@dataclass
class OpenNode:
    id: int
    has_child: bool = False
    notes: dict[str, object] = field(default_factory=dict)


class TraceWriter:
    """Once half of most_bytes is spent, nodes are only counted, the deepest first."""

    def __init__(self, out: TextIO, header: dict[str, str], most_bytes: int = 64 << 20, prefix: str = ""):
        self._out, self._half, self._prefix = out, most_bytes // 2, prefix
        self._line = [OpenNode(0)]  # the file itself, and then the nodes that are open
        self.visited = self._unrecorded = self._written = 0
        self._write(json.dumps({"version": 1, **header})[:-1] + ', "tree": [')

    def enter(self, move: str, depth: int, alpha: int, beta: int) -> int:
        """Returns the node's id, which a later table hit gives as its source."""
        self.visited += 1
        ply, parent = len(self._line) - 1, self._line[-1]
        room = self._half + self._half // max(ply, 1) - 256 * (ply + 2)
        if self._unrecorded or ply > 200 or self._written >= room:
            self._unrecorded += 1
        else:
            node = {"id": self.visited, "move": move or None, "depth": depth, "alpha": alpha, "beta": beta}
            self._write(("," if parent.has_child else ', "children": [' if ply else "") + json.dumps(node)[:-1])
            parent.has_child = True
            self._line.append(OpenNode(self.visited))
        return self.visited

    def note(self, **keys: object) -> None:
        """Adds keys to the node, or outside any node to the result."""
        if not self._unrecorded:
            self._line[-1].notes.update(keys)

    def leave(self, score: int, end: str) -> int:
        self.note(score=score)
        self._close(end)
        return score

    def finish(self) -> None:
        while self._unrecorded or len(self._line) > 1:
            self._close("interrupted")
        self._write("], " + json.dumps({"nodes": self.visited, **self._line[0].notes})[1:])

    def _close(self, end: str) -> None:
        if self._unrecorded:
            self._unrecorded -= 1
            return
        node = self._line.pop()
        node.notes.update(end=end, size=self.visited - node.id + 1)
        self._write(("], " if node.has_child else ", ") + json.dumps(node.notes)[1:])

    def _write(self, line: str) -> None:
        # Flushed, so that after a crash the trace leads to the node that crashed.
        self._written += len(line) + 1
        print(self._prefix + line, file=self._out, flush=True)
