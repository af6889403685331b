"""How the site shows code cells. `procs` in settings.ini hands this to nbdev.

nbdev would print each definition twice, as a signature and as source. The site shows the source alone.
"""

import ast

from execnb.nbio import NbCell, mk_cell, read_nb
from nbdev.process import Processor


def _defined(cell: NbCell) -> list[str]:
    return [node.name for node in cell.parsed_() if isinstance(node, ast.FunctionDef | ast.ClassDef)]


def _methods(cell: NbCell) -> list[str]:
    classes = [node for node in cell.parsed_() if isinstance(node, ast.ClassDef)]
    return [
        f"{owner.name}.{node.name}"
        for owner in classes
        for node in owner.body
        if isinstance(node, ast.FunctionDef)
    ]


def _only_imports(cell: NbCell) -> bool:
    return all(isinstance(node, ast.Import | ast.ImportFrom | ast.If) for node in cell.parsed_())


def _fold(cell: NbCell, summary: str) -> None:
    cell.source = f'#| code-fold: true\n#| code-summary: "{summary}"\n{cell.source}'


def _imports(path: str) -> NbCell:
    """A page's module and all that the page imports, since nbdev hides both."""
    code = [cell for cell in read_nb(path).cells if cell.cell_type == "code"]
    module = next(cell.source.split()[-1] for cell in code if "default_exp" in cell.source)
    hidden = [cell for cell in code if cell.source.startswith(("#| export", "#| hide"))][:2]
    blocks = [
        "\n".join(
            ast.get_source_segment(cell.source, node) or ""
            for node in cell.parsed_()
            if isinstance(node, ast.Import | ast.ImportFrom)
        )
        for cell in hidden
    ]
    source = "\n\n# For the examples\n".join(filter(None, blocks))
    summary = f"<summary>This page defines <code>fsoabsa.{module}</code>. Its imports</summary>"
    return mk_cell(f"<details>{summary}\n\n```python\n{source}\n```\n\n</details>", "markdown")


class ShowSource(Processor):
    """Show the code that a reader came for, and fold plumbing and the code of studies."""

    def end(self) -> None:
        """Rewrite the notebook's cells."""
        cells, is_study = [], "studies" in str(self.nb.path_)
        for cell in self.nb.cells:
            if cell and cell.get("source") and cell.cell_type == "code":
                directives, names = cell.directives_, _defined(cell)
                if "default_exp" in directives:
                    cells.append(_imports(self.nb.path_))
                if "default_exp" in directives or ("export" in directives and _only_imports(cell)):
                    continue
                if "export" in directives or "exports" in directives:
                    # nbdev links a name in backticks to these anchors.
                    anchors = "".join(f'<span id="{name.lower()}"></span>' for name in names + _methods(cell))
                    cells.append(mk_cell(f"```{{=html}}\n{anchors}\n```", "markdown"))
                if "export" in directives:
                    _fold(cell, "Source" + (f" of `{'`, `'.join(names)}`" if names else ""))
                elif is_study:
                    _fold(cell, "Code")
            cells.append(cell)
        self.nb.cells = cells
