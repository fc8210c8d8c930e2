"""From nothing to a network, by rounds of self-play and fitting.

Whatever DIRECTORY already holds is kept, so a stopped run carries on, and rounds can be added.
"""

import argparse
import io
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from .file import network_bytes
from .fit import fit
from .model import Network
from .outputs import outputs
from .samples import Samples

BATCH = 512
HELD_OUT = 25
"""One game in this many is kept out of the fit, to measure it."""
MANIFEST = Path(__file__).parents[2] / "Cargo.toml"
CARGO_RUN = ["cargo", "run", "-q", "--release", f"--manifest-path={MANIFEST}", "-psuansha-train"]


def games_and_nodes(text: str) -> tuple[int, int]:
    games, nodes = map(int, text.split("x"))
    if games < 2 or nodes < 0:
        raise ValueError(text)
    return games, nodes


def write_whole(path: Path, contents: bytes) -> None:
    staged = path.with_suffix(".part")
    staged.write_bytes(contents)
    staged.replace(path)


@dataclass
class Run:
    directory: Path
    rounds: list[tuple[int, int]]
    window: int
    epochs: int
    seed: int
    helper: list[str]

    def run(self) -> None:
        torch.manual_seed(self.seed)
        torch.set_flush_denormal(True)
        network = Network().to("cuda" if torch.cuda.is_available() else "cpu")
        for number in range(len(self.rounds) + 1):
            folder = self.folder(number)
            folder.mkdir(parents=True, exist_ok=True)
            if (folder / "model.pt").exists():
                network.load_state_dict(torch.load(folder / "model.pt", network.near.device))
                continue
            if number > 0:
                self.play(number)
                self.improve(network, number)
            write_whole(folder / "network.bin", network_bytes(network))
            model = io.BytesIO()
            torch.save(network.state_dict(), model)
            write_whole(folder / "model.pt", model.getvalue())
        print(self.folder(len(self.rounds)) / "network.bin")

    def folder(self, number: int) -> Path:
        return self.directory / f"round-{number}"

    def play(self, number: int) -> None:
        games, nodes = self.rounds[number - 1]
        options = {
            "games": games,
            "nodes": nodes,
            "weights": self.folder(number - 1) / "network.bin",
            "seed": self.seed * 1000 + number,
        }
        flags = (f"--{name}={value}" for name, value in options.items())
        subprocess.run([*self.helper, "play", *flags, "--", self.folder(number)], check=True)

    def improve(self, network: Network, number: int) -> None:
        sources = map(self.folder, range(max(1, number + 1 - self.window), number + 1))
        files = [file for folder in sources for file in sorted(folder.glob("games-*.jsonl"))]
        samples = Samples(self.helper, files)
        print(f"round {number}: fitting {len(samples.positions)} positions", file=sys.stderr)
        is_held = samples.positions["game"] % HELD_OUT == 0
        order = np.random.default_rng([self.seed, number]).permutation(np.flatnonzero(~is_held))
        held_out = samples.batches(np.flatnonzero(is_held), BATCH)
        fit(network, samples.batches(order, BATCH), held_out, self.epochs, self.seed)
        rows = outputs(network, self.helper, files[-1])
        write_whole(self.folder(number) / "outputs.jsonl", rows.encode())


def main() -> int:
    parser = argparse.ArgumentParser("suansha_train", description=__doc__)
    parser.add_argument("directory", type=Path, metavar="DIRECTORY")
    parser.add_argument(
        "rounds",
        nargs="+",
        type=games_and_nodes,
        metavar="GAMESxNODES",
        help="a round: the games to play, and the nodes for each move",
    )
    parser.add_argument("--window", type=int, default=4, help="the latest rounds that a fit uses")
    parser.add_argument("--epochs", type=int, default=4, help="its passes over their positions")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--helper", nargs=1, default=[*CARGO_RUN, "--"], help="suansha-train")
    run = Run(**vars(parser.parse_args()))
    if min(run.window, run.epochs) < 1 or not 0 <= run.seed < 1_000_000:
        parser.error("--window and --epochs start at 1, and --seed runs from 0 to 999999")
    try:
        run.run()
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"suansha_train: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
