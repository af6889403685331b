"""Record everything after the joint model's encoder as three ONNX graphs, in fsoabsa/engines/graphs/.

Their weights are inputs and all their sizes are free, so they serve every model. Run this after changing
the model's equations: nbs/engines/40_loading.ipynb fails until the graphs agree with torch again.
"""

import onnx
import torch
from torch import nn

from fsoabsa.encoders.transformer import Encoded, tiny_encoder
from fsoabsa.engines.loading import GRAPHS
from fsoabsa.engines.torch import answer
from fsoabsa.joint.folder import _STORED_NAMES
from fsoabsa.joint.model import JointModel, Prototypes, _domain, _intersect, _match, _queries, _unit


def examine(model, states, mask, mean, queries, vectors):
    examples = Encoded(states, mask.bool(), mean)
    return _intersect(examples, queries, model.scalars), _match(examples, vectors, model.scalars)[0]


def summarise(model, names, means, own, features, match):
    names, examples = _unit(names), Encoded(means[:, None], own[:, :1], means)  # only the means are read
    queries = _queries(names, examples, own, model.scalars)
    vectors = model._combine(names, features, own, _domain(examples, 1 - own))
    return queries, vectors, model._thresholds(match, features, queries, own)


def score(model, states, mask, mean, watched, *prototypes):
    return answer(model, Encoded(states, mask.bool(), mean), Prototypes(*prototypes), watched)


class Call(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, *inputs):
        return self.function(*inputs)


def trace(model, function, *inputs):
    """`function(model, *inputs)` as a graph of the inputs, and then of the weights that it uses."""
    weights = {name: each for name, each in model.state_dict().items() if not name.startswith("encoder.")}
    bound = Call(lambda *given: function(model, *given))
    bound.model = model

    def run(given):
        own = {f"model.{name}": each for name, each in zip(weights, given[len(inputs) :], strict=True)}
        return torch.func.functional_call(bound, own, tuple(given[: len(inputs)]))

    given = [*inputs, *(each.clone() for each in weights.values())]
    names = [f"input_{at}" for at in range(len(inputs))] + [_STORED_NAMES.get(at, at) for at in weights]
    free = [dict.fromkeys(range(each.dim()), torch.export.Dim.AUTO) for each in given]
    options = {"input_names": names, "dynamic_shapes": ((free,),), "opset_version": 20, "verbose": False}
    traced = torch.onnx.export(Call(run).eval(), (given,), dynamo=True, **options).model_proto
    graph, used = traced.graph, {name for node in traced.graph.node for name in node.input}
    for unused in [each for each in graph.input[len(inputs) :] if each.name not in used]:
        graph.input.remove(unused)
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer):
        part.ClearField("metadata_props")  # it holds tracebacks
    return traced


if __name__ == "__main__":
    model = JointModel(tiny_encoder()).eval().requires_grad_(False)
    size = model.encoder.size
    sentences = torch.ones(4, 7, size), torch.ones(4, 7), torch.ones(4, size)
    aspects = [torch.ones(shape) for shape in ((5, size), (4, size), (4, 5), (4, size), (4, 5))]
    queries, vectors, thresholds = summarise(model, *aspects)
    GRAPHS.mkdir(exist_ok=True)
    onnx.save(trace(model, examine, *sentences, queries, vectors), GRAPHS / "examples.onnx")
    onnx.save(trace(model, summarise, *aspects), GRAPHS / "prototypes.onnx")
    onnx.save(trace(model, score, *sentences, torch.arange(2), vectors, thresholds), GRAPHS / "scores.onnx")
