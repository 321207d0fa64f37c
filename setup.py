"""Hands the version, requirements and scripts in settings.ini to setuptools."""

from configparser import ConfigParser

from setuptools import find_namespace_packages, find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]
extras = {extra: settings[f"{extra}_requirements"].split() for extra in ("notebooks", "cluster", "cjk", "dev")}
extras["dev"] = [requirement for requirements in extras.values() for requirement in requirements]

setup(
    version=settings["version"],
    description=settings["description"],
    install_requires=settings["requirements"].split(),
    extras_require=extras,
    entry_points={group: settings[group].split() for group in ("console_scripts", "spacy_factories")},
    # The chapters travel in the wheel, so that an installed package can rerun them.
    packages=[
        *find_packages(include=["multisense_wsd*"]),
        *find_namespace_packages(include=["multisense_wsd.data*"]),
        "multisense_wsd.chapters",
    ],
    package_dir={"multisense_wsd": "multisense_wsd", "multisense_wsd.chapters": "nbs"},
    package_data={"": ["py.typed", "*.yml", "*.tsv", "*.html", "*.css", "*.js", "*.ipynb"]},
)
