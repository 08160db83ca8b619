"""Trains the rhythm network, and writes its weights. docs/analysis.md says how to run it."""

import argparse
import multiprocessing
from pathlib import Path

import lessons
import numpy as np
import samples
import torch
from lessons import FULL, INPUTS, UNKNOWN
from network import Network
from torch import Tensor
from torch.nn import functional

ROOT = Path(__file__).resolve().parent.parent
KEPT_LESSONS = ROOT / "build/music/lessons"
LEVELS = 32  # the first inputs
CLIP_STEPS = 3000
LEARNING_RATE = 4e-3
# For the beat, the bar, the opening bar, the breakdown, the tension, the drop and the music.
IMPORTANCE = [4, 0.6, 0.5, 0.3, 0.5, 25, 0.2]


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lessons", type=int, default=1150, help="of two minutes each")
    parser.add_argument("--steps", type=int, default=13000)
    parser.add_argument("--batch", type=int, default=4, help="minutes of music in a step")
    parser.add_argument("--tool", type=Path, default=ROOT / "build/test/tests/rhythm_inputs")
    parser.add_argument("--output", type=Path, default=ROOT / "src/analysis/rhythm_net.weights")
    return parser.parse_args()


def make_lesson(number: int, tool: Path) -> lessons.Bytes:
    kept = KEPT_LESSONS / f"{number}.npy"
    if not kept.exists():
        np.save(kept, lessons.make_lesson(number, samples.load(), tool))
    return np.asarray(np.load(kept))


def recolour(inputs: Tensor) -> Tensor:
    """Each clip through an equaliser of its own, and with a little noise."""
    knobs = 0.05 * torch.randn(len(inputs), 1, 7, device=inputs.device)
    levels = inputs[..., :LEVELS]
    gains = functional.interpolate(knobs, LEVELS, mode="linear", align_corners=True)
    levels = (levels + gains * (10 * levels).clamp(max=1)).clamp(0, 1)
    changed = torch.cat([levels, inputs[..., LEVELS:]], 2)
    amounts = 0.02 * torch.rand(len(inputs), 1, 1, device=inputs.device)
    return changed + amounts * torch.randn_like(changed)


def losses_of(logits: Tensor, right: Tensor) -> Tensor:
    """One for each right output. The beat of the bar has four logits, and the others one.
    The last is whether there is music at all, as there is wherever the bar is known."""
    right = torch.cat([right, FULL * (right[..., 1:2] != UNKNOWN)], 2)
    singles = torch.cat([logits[..., :2], logits[..., 5:]], 2)
    losses = functional.binary_cross_entropy_with_logits(singles, right / FULL, reduction="none")
    is_beat = right[..., 1:2] == torch.arange(4, device=right.device)
    of_bar = -(logits[..., 1:5].log_softmax(2) * is_beat).sum(2, keepdim=True)
    losses = torch.cat([losses[..., :1], of_bar, losses[..., 2:]], 2)
    return (losses * (right != UNKNOWN)).mean((0, 1))


def train(rows: Tensor, steps: int, batch: int) -> Network:
    network = Network().to(rows.device)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, steps, pct_start=0.05)
    importance = torch.tensor(IMPORTANCE, device=rows.device)
    recent = torch.zeros_like(importance)
    for step in range(1, steps + 1):
        starts = torch.randint(len(rows) - CLIP_STEPS, (batch, 1), device=rows.device)
        clips = rows[starts + torch.arange(CLIP_STEPS, device=rows.device)].float()
        with torch.autocast(rows.device.type, torch.bfloat16, enabled=rows.is_cuda):
            logits = network(recolour(clips[..., :INPUTS] / 255))
        losses = losses_of(logits.float(), clips[..., INPUTS:])
        optimiser.zero_grad()
        (losses @ importance).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        schedule.step()
        recent += losses.detach()
        if step % 500 == 0:
            print(step, *(f"{loss / 500:.5f}" for loss in recent.tolist()), flush=True)
            recent.zero_()
    return network


def main() -> None:
    options = read_options()
    samples.load()  # once, for all the workers
    KEPT_LESSONS.mkdir(exist_ok=True)
    with multiprocessing.Pool() as pool:
        made = pool.starmap(make_lesson, [(n, options.tool) for n in range(options.lessons)], 4)
    rows = torch.from_numpy(np.concatenate(made))
    print(f"{len(rows) / lessons.STEPS_A_SECOND / 3600:.1f} hours of music", flush=True)
    torch.manual_seed(1)
    rows = rows.cuda() if torch.cuda.is_available() else rows
    train(rows, options.steps, options.batch).save(options.output)


if __name__ == "__main__":
    main()
