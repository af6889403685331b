__version__ = "0.1.0"

import typing as _typing

if _typing.TYPE_CHECKING:
    from .app.analyzer import Analyzer

__all__ = ["Analyzer"]


def __getattr__(name: str) -> "type[Analyzer]":
    """Import `Analyzer`, and with it torch, only when it is first used."""
    if name == "Analyzer":
        from .app.analyzer import Analyzer

        return Analyzer
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
