"""A model as sentence-transformers loads it."""

from pathlib import Path
from typing import Any

from harness.judge.text.models.folder import ADAPTERS, REVISIONS, Role


class Pretrained:
    def __init__(
        self, role: Role, source: str, device: str, *, download: bool, again: bool = False
    ) -> None:
        import torch
        from sentence_transformers import CrossEncoder, SentenceTransformer
        from transformers.utils import logging

        if not download:
            logging.disable_progress_bar()
        self._role = role
        local = Path(source).expanduser()
        self.model: Any = (CrossEncoder if role == "entailment" else SentenceTransformer)(
            str(local) if local.is_dir() else source,
            device=device,
            revision=REVISIONS.get(source),
            local_files_only=not download,
            # Half precision is slower on a CPU, and gives other scores.
            model_kwargs={
                "dtype": torch.float32,
                "attn_implementation": "eager",
                "force_download": again,
            },
        ).eval()
        self.is_tuned = role == "entailment" and source in ADAPTERS
        if self.is_tuned:
            self._merge(ADAPTERS[source], device)

    def _merge(self, adapter: Path, device: str) -> None:
        from safetensors.torch import load_file

        tuned = {name: one.float() for name, one in load_file(adapter, device).items()}
        for name, layer in self.model.model.named_modules():
            if f"{name}.up" in tuned:
                layer.weight.data += tuned[f"{name}.up"] @ tuned[f"{name}.down"]
            elif name == "classifier":
                layer.weight.data, layer.bias.data = tuned[f"{name}.weight"], tuned[f"{name}.bias"]

    def forward(self, inputs: dict[str, Any]) -> Any:
        """The embedding of one text, or the logits of a pair or of each of its tokens."""
        from torch.nn.functional import gelu

        if self._role == "embedding":
            return self.model(inputs)["sentence_embedding"]
        model = self.model.model
        if self.is_tuned:
            return model.classifier(gelu(model.pooler.dense(model.deberta(**inputs)[0])))
        return model(**inputs).logits
