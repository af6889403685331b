"""Build the package from settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    author=settings["author"],
    license_files=["LICENSE"],
    keywords=settings["keywords"].split(),
    python_requires=f">={settings['min_python']}",
    packages=find_packages(include=["fsoabsa", "fsoabsa.*"]),
    package_data={
        "fsoabsa": ["py.typed"],
        "fsoabsa.app": ["general_names.txt", "demo_files/*"],
        "fsoabsa.app.report": ["page.html", "page.css", "page.js", "count_errors.json"],
        "fsoabsa.data": ["sources.tsv"],
        "fsoabsa.engines": ["graphs/*"],
        "fsoabsa.joint": ["models/README.md", "models/*/*"],
    },
    include_package_data=False,
    install_requires=settings["requirements"].split(),
    extras_require={
        key.removesuffix("_requirements"): value.split()
        for key, value in settings.items()
        if key.endswith("_requirements")
    },
    entry_points={
        "console_scripts": settings["console_scripts"].split(),
        "nbdev": ["fsoabsa=fsoabsa._modidx:d"],
    },
)
