"""A model as sentence-transformers loads it."""

from pathlib import Path
from typing import Any

from harness.judge.text.models.folder import REVISIONS, Role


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

    def forward(self, inputs: dict[str, Any]) -> Any:
        """The logits of a pair of texts, or the embedding of one text."""
        if self._role == "embedding":
            return self.model(inputs)["sentence_embedding"]
        return self.model.model(**inputs).logits
