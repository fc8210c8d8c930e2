"""Sums and products over the points of many positions, without a row in memory for each point."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import embedding_bag


def starts(lengths: NDArray[Any]) -> NDArray[np.int64]:
    """Where each run of these lengths begins, and then where the last one ends."""
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


@dataclass
class Links:
    """Says which rows of a table belong to each group, and the reverse."""

    rows: Tensor
    group_starts: Tensor
    order: Tensor
    """The links, sorted by row."""
    groups: Tensor
    """The group of each link, in that order."""
    row_starts: Tensor

    @classmethod
    def of(cls, rows: NDArray[Any], lengths: NDArray[Any], row_count: int) -> "Links":
        """Links runs of `rows`, of the given `lengths`, to one group each."""
        # NumPy sorts short integers in linear time.
        order = np.argsort(rows.astype(np.min_scalar_type(row_count)), kind="stable")
        groups = np.repeat(np.arange(len(lengths)), lengths)[order]
        row_starts = starts(np.bincount(rows, minlength=row_count))
        arrays = rows, starts(lengths), order, groups, row_starts
        return cls(*(torch.from_numpy(array.astype(np.int32)) for array in arrays))

    def to(self, device: torch.device) -> "Links":
        return Links(*(tensor.to(device) for tensor in vars(self).values()))

    def by_group(self, table: Tensor, weights: Tensor | None = None) -> Tensor:
        return _bags(self.rows, self.group_starts, table, weights)

    def by_row(self, groups: Tensor, weights: Tensor | None = None) -> Tensor:
        weights = None if weights is None else weights.index_select(0, self.order)
        return _bags(self.groups, self.row_starts, groups, weights)

    def sums(self, table: Tensor, ceiling: float | None = None) -> Tensor:
        """The sum of each group's rows, clamped from zero to `ceiling` if there is one."""
        sums: Tensor = _Sums.apply(self, table, ceiling)  # type: ignore[no-untyped-call]
        return sums

    def products(self, table: Tensor, groups: Tensor) -> Tensor:
        """For each link, the dot product of its row and its group's vector."""
        products: Tensor = _Products.apply(self, table, groups)  # type: ignore[no-untyped-call]
        return products


def _bags(indices: Tensor, offsets: Tensor, table: Tensor, weights: Tensor | None) -> Tensor:
    table = table.detach().contiguous()
    return embedding_bag(
        indices, table, offsets, mode="sum", per_sample_weights=weights, include_last_offset=True
    )


# PyTorch's own gradients for these sort the links again at every step.
class _Sums(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, links: Links, table: Tensor, ceiling: float | None) -> Tensor:
        sums = links.by_group(table)
        clamped = sums if ceiling is None else sums.clamp(0, ceiling)
        context.links, context.free = links, None if ceiling is None else sums.eq_(clamped)
        return clamped

    @staticmethod
    def backward(context: Any, *slopes: Tensor) -> tuple[None, Tensor, None]:
        slope = slopes[0] if context.free is None else context.free.mul_(slopes[0])
        return None, context.links.by_row(slope), None


class _Products(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, links: Links, table: Tensor, groups: Tensor) -> Tensor:
        context.links = links
        context.save_for_backward(table, groups)
        # They are the slopes of the weighted sums, which PyTorch has a fast way to work out.
        with torch.enable_grad():
            weights = table.new_ones(len(links.rows)).requires_grad_()
            return torch.autograd.grad(links.by_group(table, weights), weights, groups)[0]

    @staticmethod
    def backward(context: Any, *slopes: Tensor) -> tuple[None, Tensor, Tensor]:
        table, groups = context.saved_tensors
        links = context.links
        return None, links.by_row(groups, slopes[0]), links.by_group(table, slopes[0])
