"""Check the rendered site in _docs/: links, anchors and images, then each page in a browser."""

import os
import re
import shutil
import sys
import threading
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup
from playwright.sync_api import Page, Route, sync_playwright

DESKTOP, PHONE = {"width": 1280, "height": 900}, {"width": 390, "height": 800}
BROKEN_IMAGES = "[...document.images].filter(each => !each.naturalWidth).map(each => each.src.slice(0, 80))"
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"

# With every fold open, the first row of each table that its box cuts off.
CLIPPED = """selector => {
    document.querySelectorAll("details").forEach(each => each.open = true);
    const overflows = box =>
        box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX != "visible";
    const isCut = box => box.tagName != "MAIN" && (overflows(box) || isCut(box.parentElement));
    const tables = [...document.querySelectorAll(selector)];
    return tables.filter(isCut).map(each => each.rows[0].innerText.slice(0, 60));
}"""
SEARCHES = {
    "circle loss": "circle_loss",
    "MIMLLN aggregation": "aggregation",
    "set operation nets": "set_operations",
}


def static_faults(site: Path) -> Iterator[str]:
    """Links that lead nowhere, and equations that were left as LaTeX."""
    pages = {path: BeautifulSoup(path.read_bytes(), "html.parser") for path in site.rglob("*.html")}
    anchors = {path: {tag["id"] for tag in page.select("[id]")} for path, page in pages.items()}
    for path, page in pages.items():
        name = path.relative_to(site)
        for tag in page.select("a[href], link[href], img[src], script[src]"):
            link = urlsplit(str(tag.get("href") or tag.get("src") or ""))
            if link.scheme or link.netloc:
                continue
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            target = target / "index.html" if target.is_dir() else target
            if not (target.is_file() and target.is_relative_to(site)) or target.suffix == ".ipynb":
                yield f"{name}: {link.geturl()} is missing"
            elif link.fragment and target in anchors and unquote(link.fragment) not in anchors[target]:
                yield f"{name}: {link.geturl()} has no such anchor"
        for formula in page.select("span.math"):
            yield f"{name}: {formula.text[:60]} is not typeset"
        # nbdev links a definition's name in backticks, which breaks a link that is already around it.
        yield from (
            f"{name}: {tag.text[:60]} is a link in a link" for tag in page.select("a") if "](" in tag.text
        )


def page_faults(page: Page, url: str) -> Iterator[str]:
    """What is wrong with one page, at desktop and at phone width."""
    page.goto(url)
    yield from (f"{url}: the image {source} does not load" for source in page.evaluate(BROKEN_IMAGES))
    for size, tables in ((DESKTOP, "main table"), (PHONE, ".results table")):  # others may scroll on a phone
        page.set_viewport_size(size)
        for header in page.evaluate(CLIPPED, tables):
            yield f"{url}: the table {header!r} is clipped on a screen of {size['width']}"
        if (excess := page.evaluate(OVERFLOW)) > 1:
            yield f"{url}: {excess} pixels too wide for a screen of {size['width']}"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def browser_faults(site: Path) -> list[str]:
    """Serve the site, open every page, and try the search."""
    names = os.environ.get("FSOABSA_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"
    if not (chromium := next(filter(None, map(shutil.which, names)), None)):
        return ["Install Chromium, or name it in FSOABSA_CHROMIUM."]
    faults: list[str] = []
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=str(site)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    home = f"http://127.0.0.1:{server.server_port}/"

    def refuse(route: Route) -> None:
        faults.append(f"{route.request.frame.url}: needs {route.request.url}, so it does not work offline")
        route.abort()

    with server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(viewport=DESKTOP)
        page.on("pageerror", lambda error: faults.append(f"{page.url}: {error}"))
        page.route(re.compile(f"^(?!{re.escape(home)})"), refuse)
        for words, name in SEARCHES.items():
            page.goto(home)
            page.locator("#quarto-search input").fill(words)
            page.locator(f"a.search-result-link[href*='{name}']").first.wait_for()
        if page.locator(".sidebar-item-section .menu-text", has_text=re.compile("^Studies$")).count():
            faults.append(
                'The sidebar has an empty level, "Studies": list those pages by name in _quarto.yml'
            )
        for path in sorted(site.rglob("*.html")):
            faults += page_faults(page, home + path.relative_to(site).as_posix())
        server.shutdown()
    return faults


if __name__ == "__main__":
    folder = Path(sys.argv[1] if sys.argv[1:] else "_docs").resolve()
    if not (folder / "index.html").is_file():
        sys.exit(f"There is no site in {folder}. Run: make docs")
    found = [*static_faults(folder), *browser_faults(folder)]
    print(*found, f"{len(list(folder.rglob('*.html')))} pages, {len(found)} faults", sep="\n")
    sys.exit(bool(found))
