"""A stand-in for the model, so that tests of the application do not depend on weights.

Once this is imported, `model=SCRIPTED` and `--model SCRIPTED` choose it. Run as a program, it is the
`fsoabsa` command with the stand-in as its default. nbs/checks/05_scripted_engine.ipynb gives its rules.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import zlib
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np

from fsoabsa.engines import loading
from fsoabsa.engines.interface import Outputs

SCRIPTED = str(Path(__file__).resolve().with_name("scripted_model"))
COMMAND = [sys.executable, str(Path(__file__).resolve())]

_TOPICS = {
    "food": "pizza pasta soup curry dessert desserts dish fries meal bruschetta soufflé",
    "service": "waiter waitress staff served",
    "price": "expensive cheap dear value money bill cost overpriced",
    "battery": "charge charging",
    "screen": "display",
    "sound": "speaker bass audio",
    "delivery": "shipping arrived parcel",
    "parking": "park",
}
_TOPIC_OF = {word: topic for topic, words in _TOPICS.items() for word in [topic, *words.split()]}
_NEGATIVE = "bad awful vile terrible rude slow cold bland dim late poor broken ignored expensive overpriced"
_POSITIVE = "good great lovely tasty superb delicious friendly gorgeous excellent love quick fair cheap"
_POLARITY_OF = dict.fromkeys(_NEGATIVE.split(), 0) | dict.fromkeys(_POSITIVE.split(), 2)
_HEDGES = {"maybe": 0.6, "hardly": 0.4}  # the score of a mention in a sentence with this word


class _Tokenizer:
    """One token for each word or mark. An id is the word's own bytes, so there is no vocabulary."""

    def encode(self, text, add_special_tokens=False):
        found = list(re.finditer(r"[^\W_]+|\S", text))
        return SimpleNamespace(
            ids=[int.from_bytes(match[0].lower().encode()) for match in found],
            offsets=[match.span() for match in found],
        )

    def encode_batch(self, texts, add_special_tokens=False):
        return [self.encode(text) for text in texts]


def _words(tokens):
    return [each.to_bytes((each.bit_length() + 7) // 8).decode() for each in tokens.ids]


def _bag(words):
    """A unit vector that counts the words."""
    counts = np.bincount(np.array([zlib.crc32(word.encode()) % 997 for word in words], int), minlength=997)
    return (counts / max(1, np.linalg.norm(counts))).astype(np.float32)


class ScriptedEngine:
    """Answers from the tables above. `batches` holds the words of every batch that it has read."""

    tokenizer, batch_tokens, workers, window, languages = _Tokenizer(), 1024, 1, 64, ("en",)
    precision, context = "float32", 0

    def __init__(self):
        self.batches = []

    def prototypes(self, names, examples, owners):
        """Each aspect's topics: those of its name's words, and the listed ones of its examples."""
        topics = [{_TOPIC_OF.get(word, word) for word in _words(name) if word.isalnum()} for name in names]
        for owner, example in zip(owners, examples, strict=True):
            topics[owner] |= {_TOPIC_OF[word] for word in _words(example) if word in _TOPIC_OF}
        return topics

    def encode(self, batch):
        """There is nothing to compute ahead."""
        return batch

    def score(self, encoded, prototypes, watched):
        """The same as `read`."""
        return self.read(encoded, prototypes, watched)

    def read(self, batch, prototypes, watched):
        """Find each aspect's words, and the opinion nearest to the first of them."""
        sentences = [_words(tokens) for tokens in batch]
        self.batches.append(sentences)
        shape, length = (len(batch), len(prototypes)), max(map(len, batch))
        scores, polarity = np.full(shape, 0.1), np.full((*shape, 3), 0.1)
        attention, word_logits = np.zeros((*shape, 2, length)), np.zeros((len(batch), length, 3))
        for row, words in enumerate(sentences):
            verdicts = [_POLARITY_OF.get(word, 1) for word in words]
            word_logits[row, range(len(words)), verdicts] = 1
            opinions = [at for at, verdict in enumerate(verdicts) if verdict != 1]
            for aspect, topics in enumerate(prototypes):
                if keys := [at for at, word in enumerate(words) if _TOPIC_OF.get(word, word) in topics]:
                    scores[row, aspect] = min(_HEDGES.get(word, 0.9) for word in words)
                keys = keys or [0]
                _, opinion = min(((abs(at - keys[0]), at) for at in opinions), default=(0, keys[0]))
                attention[row, aspect, 0, keys], attention[row, aspect, 1, opinion] = 1 / len(keys), 1
                polarity[row, aspect, verdicts[opinion]] = 0.8
        pooled = np.stack([_bag(words) for words in sentences])[:, None].repeat(len(watched), axis=1)
        parts = np.log(scores / (1 - scores)), polarity, attention, word_logits, pooled
        return Outputs(*(part.astype(np.float32) for part in parts))

    def embed(self, batch):
        """Count each sentence's words of four letters or more."""
        return np.stack([_bag([word for word in _words(tokens) if len(word) > 3]) for tokens in batch])


_REAL = loading.load_engine


def _load(default, model, *options, **named):
    return ScriptedEngine() if str(model or default) == SCRIPTED else _REAL(model, *options, **named)


loading.load_engine = partial(_load, None)  # harmless to notebooks that share the process: other models pass


def by_default():
    """A patch under which an analyzer that names no model is scripted too."""
    return patch.object(loading, "load_engine", partial(_load, SCRIPTED))


class Shell:
    """A temporary folder of text files, in which to run `fsoabsa` as a user would."""

    def __init__(self, files, scripted=True):
        self._program = COMMAND if scripted else [Path(sys.executable).with_name("fsoabsa")]
        self._scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self._scratch.name)
        for name, text in files.items():
            (self.folder / name).write_text(text, encoding="utf-8")

    def __call__(self, command, status=0, quiet=False):
        """Run a command, check its exit status, and print it with its output."""
        plain = {name: value for name, value in os.environ.items() if "COLOR" not in name}  # Jupyter's
        arguments, options = shlex.split(command)[1:], {"cwd": self.folder, "env": plain | {"COLUMNS": "90"}}
        done = subprocess.run([*self._program, *arguments], capture_output=True, encoding="utf-8", **options)
        assert done.returncode == status, done
        if not quiet:
            print(f"$ {command}\n{done.stderr}{done.stdout}".rstrip())
        return done


if __name__ == "__main__":
    from fsoabsa.app.cli import main

    sys.argv[0] = "fsoabsa"
    with by_default():
        sys.exit(main())
