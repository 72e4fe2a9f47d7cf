"""The optimiser, and how a step's positions are fed to it."""

from collections.abc import Callable

import torch
from pytorch_optimizer import SOAP
from torch import Tensor
from torch.optim import Optimizer

from elevator.bots import kernel as k
from training.model import Weights

BATCH, BATCH_ROUNDED_TO = 4096, 64
WARM_UP_STEPS = 10


def optimiser_of(weights: Weights) -> Optimizer:
    learned = [each.requires_grad_() for each in weights.values()]
    return SOAP(learned, betas=(0.9, 0.99), weight_decay=0.03, precondition_frequency=40)


def set_rate(optimiser: Optimizer, rate: float, step: int, steps: int) -> None:
    """It rises quickly, and then falls to 0 by the end."""
    optimiser.param_groups[0]["lr"] = rate * min(step / WARM_UP_STEPS, 1 - (step - 1) / steps)


def learn(optimiser: Optimizer, loss_of: Callable[[k.Ints], Tensor], positions: int, bfloat16: bool) -> None:
    order, batches = torch.randperm(positions).numpy(), max(1, round(positions / BATCH))
    for batch in order[positions % (batches * BATCH_ROUNDED_TO) :].reshape(batches, -1):
        with torch.autocast("cpu", torch.bfloat16, enabled=bfloat16):
            loss = loss_of(batch)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
