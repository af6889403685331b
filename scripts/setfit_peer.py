"""SetFit, as the studies run it. It needs the `peers` extra."""

import tempfile
from importlib import import_module

from IPython.utils.capture import capture_output

from fsoabsa.data.episodes import label_matrix
from fsoabsa.encoders.transformer import DEFAULT_ENCODER, DEFAULT_REVISION
from fsoabsa.experiments.joint.benchmarks import best_f1
from fsoabsa.experiments.metrics import macro_f1


def detection_figures(task, scores):
    """A peer's macro-F1, at 0.5 and at the best threshold."""
    gold = label_matrix(task.scored, task.aspects)
    return {"detection_f1": 100 * macro_f1(gold, scores > 0.5), "best_f1": best_f1(gold, scores)}


def load_setfit(encoder=DEFAULT_ENCODER, revision=DEFAULT_REVISION):
    with capture_output():
        return import_module("setfit").SetFitModel.from_pretrained(
            encoder, revision=revision, multi_target_strategy="one-vs-rest"
        )


def train_setfit(model, texts, targets, head=True, **settings):
    """Train the encoder in place, and then the head if it is wanted. `targets` is [texts, aspects]."""
    setfit = import_module("setfit")
    data = import_module("datasets").Dataset.from_dict({"text": texts, "label": targets})
    with tempfile.TemporaryDirectory() as folder, capture_output():
        arguments = setfit.TrainingArguments(folder, save_strategy="no", report_to="none", **settings)
        trainer = setfit.Trainer(model=model, args=arguments, train_dataset=data)
        if head:
            trainer.train()
        else:
            trainer.train_embeddings(texts, targets)


def few_shot_figures(model, task, seed, iterations, names=True):
    """The figures after training on one draw of examples, with each aspect's name as one more."""
    pairs = [(text, name) for name, texts in task.examples(seed).items() for text in texts + [name] * names]
    targets = [[int(name == aspect) for aspect in task.aspects] for _, name in pairs]
    train_setfit(model, [text for text, _ in pairs], targets, num_iterations=iterations, seed=seed)
    scores = model.predict_proba([record.text for record in task.scored], as_numpy=True)
    return detection_figures(task, scores)
