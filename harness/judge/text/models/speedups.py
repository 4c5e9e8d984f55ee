"""Rewrites of an ONNX graph that halve its time on a CPU."""

from collections.abc import Iterator
from functools import reduce

import numpy
from onnx import GraphProto, NodeProto, helper, numpy_helper

_BLOCK = 32
_LARGEST_WEIGHT = 63
"""Seven bits. With eight, the sums overflow on processors without VNNI."""
_WORTH_QUANTISING = 256


def _constant(graph: GraphProto, name: str, value: object) -> str:
    graph.initializer.append(numpy_helper.from_array(numpy.asarray(value), name))
    return name


def _replace_nodes(graph: GraphProto, nodes: list[NodeProto]) -> None:
    del graph.node[:]
    graph.node.extend(nodes)
    used = {name for node in graph.node for name in node.input}
    for unused in [one for one in graph.initializer if one.name not in used]:
        graph.initializer.remove(unused)


def quantise(graph: GraphProto) -> None:
    """Multiply by the large weight matrices in 8-bit integers.

    A few activations are far larger than the rest, and plain quantisation rounds the rest away.
    So each token gets its own scale, and a rotation first spreads those few over their block.
    """
    weights = {one.name: one for one in graph.initializer if len(one.dims) == 2}
    hadamard = reduce(numpy.kron, [numpy.array([[1, 1], [1, -1]])] * (_BLOCK.bit_length() - 1))
    rotation = (hadamard / _BLOCK**0.5).astype(numpy.float32)
    _constant(graph, "rotation", rotation)
    _constant(graph, "in_blocks", [0, -1, _BLOCK])
    _constant(graph, "tiny", numpy.float32(1e-12))
    prepared: set[str] = set()

    def prepare(x: str, width: int) -> Iterator[NodeProto]:
        prepared.add(x)
        shape = _constant(graph, f"{x}/shape", [0, -1, width])
        yield helper.make_node("Reshape", [x, "in_blocks"], [f"{x}/blocks"])
        yield helper.make_node("MatMul", [f"{x}/blocks", "rotation"], [f"{x}/turned"])
        yield helper.make_node("Reshape", [f"{x}/turned", shape], [f"{x}/even"])
        yield helper.make_node("Abs", [f"{x}/even"], [f"{x}/sizes"])
        yield helper.make_node("ReduceMax", [f"{x}/sizes"], [f"{x}/largest"], axes=[-1])
        yield helper.make_node("Max", [f"{x}/largest", "tiny"], [f"{x}/scale"])
        yield helper.make_node("Div", [f"{x}/even", f"{x}/scale"], [f"{x}/scaled"])

    def rewritten(node: NodeProto) -> Iterator[NodeProto]:
        weight = weights.get(node.input[1]) if node.op_type == "MatMul" else None
        if not weight or min(weight.dims) < _WORTH_QUANTISING or weight.dims[0] % _BLOCK:
            yield node
            return
        x, y, (width, outputs) = node.input[0], node.output[0], weight.dims
        blocks = numpy_helper.to_array(weight).reshape(-1, _BLOCK, outputs)
        turned = (rotation @ blocks).reshape(width, outputs)
        step = abs(turned).max(axis=0).clip(1e-12) / _LARGEST_WEIGHT
        integers = _constant(graph, f"{y}/weights", (turned / step).round().astype(numpy.int8))
        if x not in prepared:
            yield from prepare(x, width)
        inputs = [f"{x}/scaled", integers, _constant(graph, f"{y}/step", step)]
        yield helper.make_node(
            "DynamicQuantizeMatMul", inputs, [f"{y}/scaled_down"], domain="com.microsoft"
        )
        yield helper.make_node("Mul", [f"{y}/scaled_down", f"{x}/scale"], [y])

    _replace_nodes(graph, [new for node in graph.node for new in rewritten(node)])


def trim_relative_positions(graph: GraphProto) -> None:
    """DeBERTa scores each token against 512 distances. A text of n tokens has under 2n of them.

    Its graph tiles a table of distances in each layer, and clips the two indexes into it.
    """
    shapes = {one.name: one.dims for one in graph.initializer if len(one.dims) == 3}
    tables = [one for one in graph.node if one.op_type == "Tile" and one.input[0] in shapes]
    indexes = [one for one in graph.node if one.op_type == "Clip"]
    if not tables or len(indexes) != 2:
        return
    _constant(graph, "middle", [shapes[tables[0].input[0]][1] // 2])
    _constant(graph, "zero", [0])
    _constant(graph, "distance_axis", [1])
    nodes = [
        helper.make_node("Shape", ["input_ids"], ["length"], start=1),
        helper.make_node("Sub", ["middle", "length"], ["before"]),
        helper.make_node("Max", ["before", "zero"], ["first"]),
        helper.make_node("Add", ["middle", "length"], ["end"]),
    ]
    for node in graph.node:
        y = node.output[0]
        if node.op_type == "Tile" and node.input[0] in shapes:
            inputs = [node.input[0], "first", "end", "distance_axis"]
            nodes.append(helper.make_node("Slice", inputs, [y]))
        elif node.op_type == "Clip":
            nodes.append(helper.make_node("Clip", node.input, [f"{y}/untrimmed"]))
            nodes.append(helper.make_node("Sub", [f"{y}/untrimmed", "first"], [y]))
        else:
            nodes.append(node)
    _replace_nodes(graph, nodes)
