"""Round a trunk's weights for int8 so that the rounding errors cancel.

Rounding each weight alone shifts the features of a whole tissue one way, which flips large areas that lie
between two classes. Here each weight's error is made up for by the weights that are not yet rounded, given
how their inputs move together (the method of GPTQ, Frantar et al. 2022).
"""

import copy
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from histoscout.arrays import Pixels

_STEPS = 63.5  # from zero to a filter's largest weight, on NNCF's 7-bit grid
_DAMPING = 1e-3
_PLACES_PER_IMAGE = 128


@torch.no_grad()
def round_weights(trunk: nn.Module, calibration: Sequence[Pixels]) -> nn.Module:
    """Return a copy whose weights lie on the grid that NNCF will choose for them."""
    trunk, generator = copy.deepcopy(trunk).eval(), torch.Generator().manual_seed(0)
    moments: dict[nn.Conv2d, Tensor | float] = {m: 0.0 for m in trunk.modules() if isinstance(m, nn.Conv2d)}

    def observe(layer: nn.Conv2d, inputs: tuple[Tensor, ...]) -> None:
        windows = nn.functional.unfold(inputs[0], layer.kernel_size, stride=layer.stride)[0]
        sample = windows[:, torch.randperm(windows.shape[1], generator=generator)[:_PLACES_PER_IMAGE]]
        moments[layer] += sample @ sample.T

    hooks = [layer.register_forward_pre_hook(observe) for layer in moments]
    for image in calibration:
        trunk(torch.from_numpy(np.array(image[None])))
    for hook, (layer, moment) in zip(hooks, moments.items(), strict=True):
        hook.remove()
        layer.weight.copy_(_round(layer.weight.flatten(1), torch.as_tensor(moment)).view_as(layer.weight))
    return trunk


def _round(weights: Tensor, moment: Tensor) -> Tensor:
    """`weights` has a row for each filter, and `moment` the products of their inputs."""
    moment = moment.double() + (_DAMPING * moment.diag().mean() + 1e-9) * torch.eye(len(moment))
    spread = torch.linalg.cholesky(torch.cholesky_inverse(torch.linalg.cholesky(moment)), upper=True).float()
    largest, place = weights.abs().max(1)
    step, original, rounded = largest.clamp(min=1e-12) / _STEPS, weights.T, weights.T.clone()
    for n, row in enumerate(rounded):
        on_grid = (torch.where(place == n, original[n], row) / step).round().clamp(-63, 63) * step
        rounded[n + 1 :].addr_(spread[n, n + 1 :], (on_grid - row) / spread[n, n])
        rounded[n] = torch.where(place == n, original[n], on_grid)  # the largest sets NNCF's grid, so it stays
    return rounded.T
