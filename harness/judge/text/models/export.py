"""Downloads a model and converts it to ONNX: `python -m ...export ROLE SOURCE FOLDER`."""

import shutil
import sys
import tempfile
import warnings
from pathlib import Path
from typing import cast

from harness.judge.text.models.folder import (
    GRAPH,
    MANIFEST,
    TOKENIZER,
    TUNED_LABELS,
    WEIGHTS,
    Manifest,
    Role,
    digest_of_weights,
)
from harness.judge.text.models.pretrained import Pretrained


def _manifest(role: Role, pretrained: Pretrained) -> Manifest:
    model = pretrained.model
    config = model[0].auto_model.config
    labels = tuple(config.id2label[index].lower() for index in range(config.num_labels))
    if role == "entailment" and not {"entailment", "contradiction"} <= set(labels):
        raise ValueError(f"its labels are {', '.join(labels)}, not those of an NLI model")
    return Manifest(
        max_tokens=min(model.max_seq_length, 512),
        labels=TUNED_LABELS if pretrained.is_tuned else labels if role == "entailment" else (),
    )


def _trace(role: Role, source: str, folder: Path, graph: Path, again: bool) -> Manifest:
    import torch

    pretrained = Pretrained(role, source, "cpu", download=True, again=again)
    manifest = _manifest(role, pretrained)
    tokenizer = pretrained.model.tokenizer
    tokenizer.backend_tokenizer.save(str(folder / TOKENIZER), pretty=False)
    sample = tokenizer("An example to trace.", "另一个例子。", return_tensors="pt")
    module = torch.nn.ModuleList([pretrained.model]).eval()
    module.forward = lambda *tensors: pretrained.forward(dict(zip(sample, tensors, strict=True)))
    torch.onnx.export(
        module,
        tuple(sample.values()),
        str(graph),
        input_names=list(sample),
        output_names=["output"],
        dynamic_axes={name: {1: "tokens"} for name in sample},
        opset_version=17,
        dynamo=False,
    )
    return manifest


def _optimise(graph: Path, folder: Path) -> None:
    """Weights in a file of their own are mapped, so unused vocabulary never takes memory."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # The next level would tie the file to this processor.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(folder / GRAPH)
    options.add_session_config_entry(
        "session.optimized_model_external_initializers_file_name", WEIGHTS
    )
    onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


def _speed_up(folder: Path) -> None:
    import onnx

    from harness.judge.text.models.speedups import quantise, trim_relative_positions

    model = onnx.load(folder / GRAPH)
    trim_relative_positions(model.graph)
    quantise(model.graph)
    (folder / WEIGHTS).unlink()
    onnx.save(model, folder / GRAPH, save_as_external_data=True, location=WEIGHTS)
    # It is written for its owner alone, and a container may run as another user.
    shutil.copymode(folder / GRAPH, folder / WEIGHTS)


def main(role: Role, source: str, folder: Path, again: bool) -> None:
    warnings.simplefilter("ignore")
    try:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            manifest = _trace(role, source, folder, Path(scratch, GRAPH), again)
            _optimise(Path(scratch, GRAPH), folder)
        _speed_up(folder)
        manifest = manifest.model_copy(update={"digest": digest_of_weights(folder)})
        (folder / MANIFEST).write_text(manifest.model_dump_json(), encoding="utf-8")
    except Exception as error:
        print(str(error).strip().partition("\n")[0] or repr(error))
        sys.exit(1)


if __name__ == "__main__":
    main(
        cast(Role, sys.argv[1]), sys.argv[2], Path(sys.argv[3]), "--download-again" in sys.argv[4:]
    )
