"""Hands the version, requirements and scripts in settings.ini to setuptools."""

from configparser import ConfigParser

from setuptools import find_namespace_packages, find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]
notebooks = settings["notebooks_requirements"].split()

setup(
    version=settings["version"],
    description=settings["description"],
    install_requires=settings["requirements"].split(),
    extras_require={"notebooks": notebooks, "dev": notebooks + settings["dev_requirements"].split()},
    entry_points={"console_scripts": settings["console_scripts"].split()},
    # The chapters travel in the wheel, so that an installed package can rerun them.
    packages=[
        *find_packages(include=["multisense_wsd*"]),
        *find_namespace_packages(include=["multisense_wsd.data*"]),
        "multisense_wsd.chapters",
    ],
    package_dir={"multisense_wsd": "multisense_wsd", "multisense_wsd.chapters": "nbs"},
    package_data={"": ["py.typed", "*.yml", "*.tsv", "*.ipynb"]},
)
