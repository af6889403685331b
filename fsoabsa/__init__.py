__version__ = "0.1.0"

import importlib as _importlib
import os as _os
import typing as _typing

# Without these, both libraries contact their makers. Each reads its switch once, as it is imported.
_os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
_os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

if _typing.TYPE_CHECKING:
    from .app.suggestions import suggest
    from .app.analyzer import Analyzer
    from .app.teaching import teach
    from .app.checking import check

__all__ = ["Analyzer", "check", "suggest", "teach"]
_HOMES = {"Analyzer": "analyzer", "check": "checking", "suggest": "suggestions", "teach": "teaching"}


def __getattr__(name: str) -> _typing.Any:
    """Import a name, and with it pandas, only when it is first used."""
    if name in _HOMES:
        return getattr(_importlib.import_module(f".app.{_HOMES[name]}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
