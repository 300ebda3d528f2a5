"""Fetches an embedding model and rewrites it for CTranslate2, at 8 bits and without PyTorch.

Run as a process of its own, since it needs twice the memory that the router may keep.
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import specs
from ctranslate2.specs.common_spec import EmbeddingsMerge
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file

from stockwise.router.ranking.embedder import PIECES, TOKENIZER


def convert(model: str, target: Path) -> None:
    source = Path(model)
    if not source.is_dir():
        source = Path(snapshot_download(model, allow_patterns=["config.json", "model.safetensors", PIECES, TOKENIZER]))
    config = json.loads((source / "config.json").read_bytes())
    if config.get("model_type") != "bert":
        sys.exit("it is not a BERT model")
    spec = _bert(config, load_file(source / "model.safetensors"))
    # Ids are passed directly, but the format wants a name for each.
    spec.register_vocabulary([str(number) for number in range(config["vocab_size"])])
    spec.config.unk_token = "3"
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.validate()
    spec.optimize("int8")
    spec.save(str(target))
    # For a quarter of a million pieces, sentencepiece needs far less memory than `tokenizers`.
    vocabulary = PIECES if (source / PIECES).exists() else TOKENIZER
    shutil.copyfile(source / vocabulary, target / vocabulary)


def _bert(config: dict[str, Any], weights: dict[str, Any]) -> Any:
    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]

    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    encoder.embeddings[1].weight = weights["embeddings.token_type_embeddings.weight"]
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"]
    norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        name = f"encoder.layer.{number}"
        attention = layer.self_attention
        linear(attention.linear[0], *(f"{name}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(attention.linear[1], f"{name}.attention.output.dense")
        norm(attention.layer_norm, f"{name}.attention.output")
        linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{name}.output.dense")
        norm(layer.ffn.layer_norm, f"{name}.output")
    return specs.TransformerEncoderModelSpec(encoder)


if __name__ == "__main__":
    convert(sys.argv[1], Path(sys.argv[2]))
