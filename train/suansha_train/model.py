"""The network in floating point."""

import torch
from torch import Tensor, nn

from . import layout
from .layout import CONTACTS, FACTS, FIRST, NEARNESSES, ROLES, SECOND, SHAPES, WIDTH
from .samples import Batch

OPPONENTS = [0, 1, 3, 2]
"""Of each role."""
SWAPPED_CONTACTS = [(contact // 3 + contact % 3 * 3) % CONTACTS for contact in range(CONTACTS)]
NEVER = -40.0
"""The log-odds of a point that the search would not play."""


class Network(nn.Module):
    """A value and a policy from the line patterns of the empty points."""

    def __init__(self) -> None:
        super().__init__()
        # A pattern's share is a sum of parts that each ignore some of role, contact, their shape
        # and our shape, so that rare patterns learn from common ones.
        parts = [
            (1, 1, SHAPES, SHAPES),
            (1, CONTACTS, 1, SHAPES),
            (1, CONTACTS, SHAPES, 1),
            (ROLES, 1, 1, SHAPES),
            (ROLES, 1, SHAPES, 1),
            (1, CONTACTS, SHAPES, SHAPES),
        ]
        self.parts = nn.ParameterList(0.03 * torch.randn(*part, WIDTH) for part in parts)
        self.facts = nn.Linear(FACTS, FIRST, bias=False)
        self.first = nn.Linear(2 * WIDTH, FIRST, bias=False)
        self.second = nn.Linear(FIRST, SECOND)
        self.value = nn.Linear(SECOND, 1, bias=False)
        self.worth = nn.Linear(FIRST, 2 * WIDTH)
        self.near = nn.Parameter(torch.zeros(2, NEARNESSES))

    def shares(self) -> Tensor:
        """By role, contact, their shape and our shape."""
        first, *others = self.parts
        small = first + others[0] + others[1] + others[4]
        shares: Tensor = small + (others[2] + others[3])
        shares[:, 0, 0, 0] = 0
        return shares

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The log-odds of each position's being won, and of each point's being the best move."""
        ours = self.shares()
        theirs = ours[OPPONENTS][:, SWAPPED_CONTACTS].transpose(2, 3)
        table = torch.cat([ours, theirs], -1).flatten(0, 3)
        features = batch.patterns.sums(table, layout.MAX_FEATURE)
        sums = batch.kinds.sums(features) * layout.SUM_SCALE
        hidden = (self.first(sums) + self.facts(batch.facts.float())).relu()
        value = self.value(self.second(hidden).relu()).squeeze(1)
        near = (self.near[0, :, None] + self.near[1]).flatten()
        near = nn.functional.pad(near, (0, 1), value=NEVER).index_select(0, batch.near.long())
        return value, batch.kinds.products(features, self.worth(hidden)) + near
