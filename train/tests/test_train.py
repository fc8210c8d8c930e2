import os
import subprocess

import numpy as np
import torch

from suansha_train.__main__ import Run
from suansha_train.sparse import Links

HELPER = [os.environ.get("SUANSHA_TRAIN", "../target/debug/suansha-train")]


def test_links_match_plain_indexing_and_so_do_their_gradients():
    torch.manual_seed(1)
    lengths = np.array([3, 0, 5, 1])
    rows = np.random.default_rng(1).integers(0, 4, lengths.sum())
    links, groups = Links.of(rows, lengths, 6), torch.from_numpy(np.repeat(range(4), lengths))
    table, vectors = (torch.randn(count, 8, requires_grad=True) for count in (6, 4))
    sums = torch.zeros(4, 8).index_add(0, groups, table[rows])
    pairs = [
        (links.sums(table), sums),
        (links.sums(table, 0.7), sums.clamp(0, 0.7)),
        (links.products(table, vectors), (table[rows] * vectors[groups]).sum(1)),
    ]
    for pair in pairs:
        weights = torch.randn_like(pair[1])
        slopes = [
            torch.autograd.grad(it, [table, vectors], weights, True, materialize_grads=True)
            for it in pair
        ]
        torch.testing.assert_close(*pair)
        torch.testing.assert_close(*slopes)


def test_a_run_from_nothing_learns_and_repeats_when_resumed(tmp_path, capfd):
    torch.set_num_threads(1)
    run = Run(tmp_path, [(200, 20), (30, 20)], window=1, epochs=3, seed=1, helper=HELPER)
    run.run()
    passes = [line for line in capfd.readouterr().err.splitlines() if line.startswith("pass")]
    # A policy that knows nothing loses over 4.1.
    assert float(passes[2].split()[-1]) < 3.95

    network = tmp_path / "round-2" / "network.bin"
    made = network.read_bytes()
    for name in ("model.pt", "network.bin", "games-1-30.jsonl"):
        network.with_name(name).unlink()
    run.run()
    assert network.read_bytes() == made
    play = ["play", tmp_path / "more", "--games=1", "--nodes=10", f"--weights={network}"]
    subprocess.run([*HELPER, *play], check=True)
