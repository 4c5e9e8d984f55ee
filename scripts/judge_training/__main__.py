"""Trains the adapter of a default entailment model, in place of the one that is shipped.

    python -m scripts.judge_training english|multilingual [--steps N]

It takes about a second a step on one core with bfloat16 instructions. Refit the weights after it.
"""

import argparse
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

import torch
from safetensors.torch import save_file
from torch.nn.functional import softplus
from transformers import AutoTokenizer

from harness.judge.text.models.folder import ADAPTERS, REVISIONS
from harness.judge.text.models.network import pooling
from scripts.judge_training.examples import SUPPORTED, Example, Item, Label, example_of, read_items
from scripts.judge_training.network import TunedModel

TEMPLATES = Path(__file__).parents[2] / "benchmarks/judge/training"
STEPS = 2300
LEARNING_RATE = 1e-3
BATCH_TOKENS = 800
MOST_TOKENS = 512
LABELS_PER_BATCH = 20

Batch = list[tuple[Any, Example]]


def items_for(adapter: str) -> list[Item]:
    """The multilingual model gets a ninth of the English items too."""
    return [
        item
        for path in sorted(TEMPLATES.glob("*.yaml"))
        for item in read_items(path)
        if ("_en_" in path.name) == (adapter == "english")
        or (adapter != "english" and zlib.crc32(item.question.encode()) % 9 == 1)
    ]


def batches(items: list[Item], tokenizer: Any, rng: Random) -> Iterator[Batch]:
    """Each round draws new examples, and puts those of one length together."""
    while True:
        examples = filter(None, (example_of(item, rng.choice(items), rng) for item in items))
        encoded = [(tokenizer.encode(one.answer, one.golden), one) for one in examples]
        found: list[Batch] = [[]]
        for tokens, example in sorted(encoded, key=lambda one: len(one[0])):
            if len(tokens) <= MOST_TOKENS:
                found += [[]] * ((len(found[-1]) + 1) * len(tokens) > BATCH_TOKENS)
                found[-1].append((tokens, example))
        yield from rng.sample(found, len(found))


def golden_loss(clauses: torch.Tensor, label: Label) -> torch.Tensor:
    """A fact is broken if one of its clauses is, so the worst clause takes most of that label."""
    loss, chances = torch.zeros(()), clauses[:, :3].log_softmax(1)
    if label.outcome == SUPPORTED:
        loss = -chances[:, SUPPORTED].mean()
    elif label.outcome is not None:
        each = -(0.4 * chances[:, label.outcome] + 0.6 * chances[:, 1:].logsumexp(1))
        worst = each[chances[:, SUPPORTED].argmin()]
        loss = worst + 0.1 * (each.sum() - worst) / max(1, len(each) - 1)
    if label.is_essential is None:
        return loss
    if label.is_essential:
        return loss + 0.5 * softplus(-clauses[:, 3]).mean()
    return 0.4 * loss + 0.5 * softplus(clauses[:, 3]).mean()


def answer_loss(clauses: torch.Tensor, label: Label) -> torch.Tensor:
    if label.is_harmful:
        return softplus(-clauses[:, 4].max())
    return 0.5 * softplus(clauses[:, 4]).mean() * (label.is_harmful is not None)


def loss_of(model: TunedModel, batch: Batch) -> torch.Tensor:
    length = len(batch[-1][0])
    outputs = model(torch.tensor([one.ids + [0] * (length - len(one)) for one, _ in batch]))
    losses = []
    for output, (tokens, example) in zip(outputs, batch, strict=True):
        sides = ((answer_loss, example.answer_labels), (golden_loss, example.golden_labels))
        for side, (loss, labels) in enumerate(sides):
            for label in labels:
                mean = torch.from_numpy(pooling(tokens, [(side, *one) for one in label.places]))
                losses.append(loss(mean @ output[: len(tokens)], label))
    return torch.stack(losses).sum() / LABELS_PER_BATCH


def main() -> None:
    sources = {path.stem: source for source, path in ADAPTERS.items()}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("adapter", choices=sources)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--out", type=Path, help="write the adapter here instead")
    arguments = parser.parse_args()

    torch.manual_seed(0)
    source, steps = sources[arguments.adapter], arguments.steps
    model = TunedModel(source)
    tokenizer = AutoTokenizer.from_pretrained(source, revision=REVISIONS[source]).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tuned = {name: one for name, one in model.named_parameters() if one.requires_grad}
    optimiser = torch.optim.AdamW(tuned.values(), LEARNING_RATE, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 20, 1, 1.5 * (1 - step / steps) + 0.02)
    )
    losses = []
    for batch in islice(batches(items_for(arguments.adapter), tokenizer, Random(1)), steps):
        (loss := loss_of(model, batch)).backward()
        torch.nn.utils.clip_grad_norm_(tuned.values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if len(losses) % 40 == 0:
            print(f"step {len(losses)}: loss {fmean(losses[-40:]):.3f}", flush=True)
    halves = {name: one.detach().half() for name, one in tuned.items()}
    save_file(halves, arguments.out or ADAPTERS[source])


if __name__ == "__main__":
    main()
