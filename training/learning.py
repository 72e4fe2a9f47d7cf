"""A step of learning: the rounds that it deals, and how their positions are fed to the optimiser."""

from collections.abc import Callable
from random import Random

import numpy as np
import torch
from numpy.random import Generator
from pytorch_optimizer import SOAP
from torch import Tensor
from torch.optim import Optimizer

from elevator.bots import kernel as k
from elevator.bots.net import Net
from training.bfloat16 import Bfloat16Net
from training.model import Weights
from training.tables import Tables

ROUNDS_A_STEP, TABLES = 1024, 30_000
BATCH, BATCH_ROUNDED_TO = 4096, 64
WARM_UP_STEPS = 10


def set_up_torch(seed: int) -> None:
    """The other cores are left to play the rounds."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)


def player_of(net: Net, bfloat16: bool) -> Net:
    return Bfloat16Net(net.weights) if bfloat16 else net


def deal_step(tables: Tables, seed: int, step: int) -> tuple[k.Ints, Generator]:
    """A step's rounds and dice do not depend on earlier steps, so a run can resume anywhere."""
    rng = Random(f"{seed} {step}")
    return tables.dealt(ROUNDS_A_STEP, rng), np.random.default_rng(rng.getrandbits(64))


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
