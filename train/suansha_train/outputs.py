"""What the floating-point network says of a few positions, for the engine's tests to match."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from .model import Network
from .samples import Samples

POSITIONS = 40
MOVES = 6


@torch.no_grad()
def outputs(network: Network, helper: Sequence[str], file: Path) -> str:
    """A line of JSON for each of some positions in a file of games."""
    games = [json.loads(line) for line in file.read_text().splitlines()]
    samples, rows = Samples(helper, [file]), []
    for index in np.linspace(0, len(samples.positions) - 1, POSITIONS).astype(int):
        position, points = samples.positions[index], samples.points[samples.starts[index] :]
        value, policy = network(samples.batch(np.array([index])).to(network.near.device))
        game = games[position["game"]]
        moves = game["opening"] + [turn[0] for turn in game["turns"][: position["turn"]]]
        chosen = range(0, position["moves"], int(position["moves"]) // MOVES + 1)
        names = (f"{chr(ord('a') + points[at]['column'])}{points[at]['row'] + 1}" for at in chosen)
        row = {
            "rule": game["rule"],
            "size": game["size"],
            "moves": "".join(moves),
            "value": round(value.item(), 3),
            "policy": {
                name: round(policy[at].item(), 3) for name, at in zip(names, chosen, strict=True)
            },
        }
        rows.append(json.dumps(row, separators=(",", ":")) + "\n")
    return "".join(rows)
