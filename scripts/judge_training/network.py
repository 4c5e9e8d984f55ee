"""A DeBERTa entailment model with low-rank adapters, which labels each token."""

import torch
from torch import nn
from torch.nn.functional import gelu, linear
from transformers import AutoModelForSequenceClassification
from transformers.models.deberta_v2.modeling_deberta_v2 import build_relative_position

from harness.judge.text.models.folder import REVISIONS, TUNED_LABELS

RANK = 16
FROZEN_LAYERS = 5
HEADS, HEAD_SIZE, DISTANCES = 12, 64, 512


class LowRank(nn.Module):
    def __init__(self, base: nn.Linear, rank: int) -> None:
        super().__init__()
        self.base = base
        self.down = nn.Parameter(torch.randn(rank, base.in_features) / base.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(base.out_features, rank))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.base(x) + linear(linear(x, self.down.to(x.dtype)), self.up.to(x.dtype))


class TunedModel(nn.Module):
    """Its parameters have the names under which `Pretrained` merges them."""

    def __init__(self, source: str) -> None:
        super().__init__()
        model = AutoModelForSequenceClassification.from_pretrained(
            source, revision=REVISIONS[source], dtype=torch.bfloat16
        )
        model.eval().requires_grad_(False)
        self.deberta, self.pooler = model.deberta, model.pooler
        for layer in self.deberta.encoder.layer[FROZEN_LAYERS:]:
            for name, module in list(layer.named_modules()):
                if isinstance(module, nn.Linear):
                    layer.set_submodule(name, LowRank(module, RANK))
        self.pooler.dense = LowRank(self.pooler.dense, 2 * RANK)
        self.classifier = nn.Linear(model.classifier.in_features, len(TUNED_LABELS))
        self.classifier.weight.data[:3] = model.classifier.weight * 0.7
        self.classifier.weight.data[3:] = 0
        self.classifier.bias.data = torch.tensor([0, 0, 0, 0.5, -1.5])

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        """As the library's forward pass, but faster, as it takes only the distances that occur."""
        (rows, length), encoder = ids.shape, self.deberta.encoder
        x = self.deberta.embeddings(ids)
        distance = build_relative_position(x, x, DISTANCES // 2, DISTANCES)[0] + DISTANCES // 2
        distance = distance.clamp(0, DISTANCES - 1)
        table = encoder.get_rel_embedding()[distance.min() : distance.max() + 1]
        distance = distance - distance.min()
        padding = ((ids == 0) * -1e4).to(x.dtype)[:, None]

        def by_head(projected: torch.Tensor) -> torch.Tensor:
            return projected.view(-1, HEADS, HEAD_SIZE).transpose(0, 1).contiguous()

        def at(scores: torch.Tensor, index: torch.Tensor) -> torch.Tensor:
            return scores.view(HEADS, rows, length, -1).gather(
                -1, index.expand(HEADS, rows, -1, -1)
            )

        for layer in encoder.layer:
            own, scale = layer.attention.self, (3 * HEAD_SIZE) ** -0.5
            query, table_query = (by_head(own.query_proj(one) * scale) for one in (x, table))
            key, table_key = (by_head(own.key_proj(one)) for one in (x, table))
            bias = at(query @ table_key.mT, distance) + at(key @ table_query.mT, distance.T).mT
            query, key, value = (
                one.view(HEADS, rows, length, -1)
                for one in (query, key, by_head(own.value_proj(x)))
            )
            context = (query @ key.mT + bias + padding).softmax(-1) @ value
            x = layer.attention.output(context.permute(1, 2, 0, 3).flatten(2), x)
            x = layer.output(layer.intermediate(x), x)
        return self.classifier(gelu(self.pooler.dense(x)).float())
