"""A small checkers engine that shows its search.

    python3 tiny.py 5 > mine.json    writes a trace of the start position, 5 plies deep
    python3 tiny.py                  speaks UCI, and sends its trace when it is asked for
"""
import io
import sys
import time
from collections.abc import Iterator
from typing import NamedTuple

from trace_writer import UCI_PREFIX, TraceWriter

WIN = 30_000
START = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"
PLACES = {n: ((n - 1) // 4, 2 * ((n - 1) % 4) + 1 - (n - 1) // 4 % 2) for n in range(1, 33)}
SQUARES = {place: n for n, place in PLACES.items()}
Board = dict[int, int]  # 1 for a man and 2 for a king; the first player's are positive


class Position(NamedTuple):
    board: Board
    side: int
    quiet_plies: int = 0


def read_fen(fen: str) -> Position:
    side, *lists = fen.split(":")
    board = {int(piece.lstrip("K")): (2 if piece[0] == "K" else 1) * (1 if pieces[0] == "B" else -1)
             for pieces in lists if pieces[0] in "BW" for piece in pieces[1:].split(",") if piece}
    return Position(board, 1 if side == "B" else -1)


def rays(square: int, piece: int) -> list[tuple[int, int]]:
    """The next two squares in each of the piece's directions, with 0 for one off the board."""
    row, column = PLACES[square]
    return [(SQUARES.get((row + down, column + across), 0), SQUARES.get((row + 2 * down, column + 2 * across), 0))
            for down in ([piece] if abs(piece) == 1 else [1, -1]) for across in (1, -1)]


def landed(board: Board, square: int, piece: int) -> Board:
    return {**board, square: 2 * piece if abs(piece) == 1 and PLACES[square][0] in (0, 7) else piece}


def without(board: Board, square: int) -> Board:
    return {n: piece for n, piece in board.items() if n != square}


def jumps(board: Board, path: list[int], piece: int) -> Iterator[tuple[str, Board]]:
    hops = [(over, to) for over, to in rays(path[-1], piece)
            if to and board.get(over, 0) * piece < 0 and to not in board]
    for over, to in hops:
        yield from jumps(without(board, over), [*path, to], piece)
    if not hops and len(path) > 1:
        yield "x".join(map(str, path)), landed(board, path[-1], piece)


def moves(here: Position) -> dict[str, Position]:
    own = [(n, piece, without(here.board, n)) for n, piece in here.board.items() if piece * here.side > 0]
    captures = {move: Position(after, -here.side) for n, piece, rest in own for move, after in jumps(rest, [n], piece)}
    return captures or {
        f"{n}-{to}": Position(landed(rest, to, piece), -here.side, here.quiet_plies + 1 if abs(piece) == 2 else 0)
        for n, piece, rest in own for to, _ in rays(n, piece) if to and to not in rest}


def search(trace: TraceWriter, line: list[Position], move: str, ply: int, depth: int, alpha: int,
           beta: int) -> tuple[int, list[str]]:
    """Alpha-beta on the last position of the line. Returns its score and the best play from it."""
    trace.enter(move, depth, alpha, beta)
    here, options = line[-1], moves(line[-1])
    if not options:
        return trace.leave(ply - WIN, "game-over"), []
    if ply and any(earlier[:2] == here[:2] for earlier in line[:-1]):
        return trace.leave(0, "repetition"), []
    if ply and here.quiet_plies >= 80:
        return trace.leave(0, "quiet-plies"), []
    if depth == 0:
        material = here.side * sum(piece * (100 if abs(piece) == 1 else 65) for piece in here.board.values())
        trace.note(eval=material)
        return trace.leave(material, "horizon"), []
    best, best_play = -WIN - 1, [""]
    for option, after in options.items():
        score, play = search(trace, [*line, after], option, ply + 1, depth - 1, -beta, -max(alpha, best))
        if -score > best:
            best, best_play = -score, [option, *play]
        if best >= beta:
            return trace.leave(best, "cutoff"), best_play
    return trace.leave(best, "searched"), best_play


def go(fen: str, played: list[str], limits: dict[str, str], trace_kib: int) -> None:
    line = [read_fen(fen)]
    for move in played:
        line.append(moves(line[-1])[move])
    header = {"engine": "Tiny", "fen": fen, "moves": " ".join(played)}
    trace = TraceWriter(sys.stdout if trace_kib else io.StringIO(), header, trace_kib << 10, UCI_PREFIX)
    clock = limits.get("btime" if line[-1].side > 0 else "wtime", "inf")
    seconds, started = float(limits.get("movetime", float(clock) / 25)) / 1000, time.monotonic()
    for depth in range(1, int(limits.get("depth", 20)) + 1):
        score, play = search(trace, line, "", 0, depth, -WIN - 1, WIN + 1)
        moves_to_end = (WIN - abs(score) + 1) // 2 * (1 if score > 0 else -1)
        worth = f"mate {moves_to_end}" if abs(score) > WIN // 2 else f"cp {score}"
        print(f"info depth {depth} score {worth} nodes {trace.visited} pv", *play, flush=True)
        # It looks at its limits only between iterations, each of which takes several times the last.
        if 5 * (time.monotonic() - started) > seconds or 5 * trace.visited > float(limits.get("nodes", "inf")):
            break
    trace.finish()
    print("bestmove", play[0] if play else "0000", flush=True)


def speak_uci() -> None:
    fen, played, trace_kib = START, list[str](), 0
    for command, *words in filter(None, map(str.split, sys.stdin)):
        if command == "uci":
            print("id name Tiny\noption name UCI_Variant type combo default checkers var checkers")
            print("option name Hopscope_Trace_1 type spin default 0 min 0 max 65536\nuciok", flush=True)
        elif command == "isready":
            print("readyok", flush=True)
        elif command == "setoption" and words[1] == "Hopscope_Trace_1":
            trace_kib = int(words[3])
        elif command == "position":
            fen = words[1] if words[0] == "fen" else START
            played = words[words.index("moves") + 1:] if "moves" in words else []
        elif command == "go":
            go(fen, played, dict(zip(words[::2], words[1::2])), trace_kib)
        elif command == "quit":
            break


if __name__ == "__main__":
    if len(sys.argv) > 1:
        writer = TraceWriter(sys.stdout, {"engine": "Tiny"})
        search(writer, [read_fen(START)], "", 0, int(sys.argv[1]), -WIN - 1, WIN + 1)
        writer.finish()
    else:
        speak_uci()
