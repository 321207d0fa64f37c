"""Writes the reference of the public names from their docstrings, with an example of each from the manual."""

import inspect
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import multisense_wsd
from multisense_wsd.alignment.records import Link, Links
from multisense_wsd.checking.records import Finding, Report
from multisense_wsd.model.prediction import Prediction
from multisense_wsd.sense_embeddings.embeddings import Decoded
from multisense_wsd.senses.records import PermutationResult, Sense

PUBLIC = {name: getattr(multisense_wsd, name) for name in sorted(multisense_wsd.__all__, key=str.lower)}
RESULTS = [Decoded, Finding, Link, Links, PermutationResult, Prediction, Report, Sense]


def public_members(thing: Any) -> dict[str, Any]:
    """The methods and properties that a class defines for its users. A function has none."""
    kinds = (classmethod, property, cached_property)
    return {
        name: getattr(thing, name)
        for name, member in vars(thing).items()
        if not name.startswith("_")
        and name != "fingerprint"
        and (inspect.isfunction(member) or isinstance(member, kinds))
    }


def _signature(name: str, thing: Any) -> str:
    """How to call it, without the types. A property or an error has only its name."""
    if not callable(thing) or (inspect.isclass(thing) and issubclass(thing, Exception)):
        return name
    parameters = inspect.signature(thing).parameters.values()
    untyped = [parameter.replace(annotation=parameter.empty) for parameter in parameters if parameter.name != "self"]
    return f"{name}{inspect.Signature(untyped)}"


def _entry(name: str, thing: Any) -> Iterator[str]:
    yield f"### {name}"
    yield f"`{_signature(name, thing)}`"
    yield inspect.getdoc(thing) or ""
    for member_name, member in public_members(thing).items():
        yield f"[`{_signature(member_name, member)}`]{{#{name}.{member_name}}}"
        yield ":   " + " ".join((inspect.getdoc(member) or "").split())


def _example(name: str, manual: Path) -> str:
    """The shortest Python example in the manual that imports this name."""
    text = "".join(page.read_text("utf-8") for page in sorted(manual.glob("*.md")))
    blocks = re.findall(r"```python\n.*?```", text, re.DOTALL)
    examples = [block for block in blocks if re.search(rf"from multisense_wsd import .*\b{name}\b", block)]
    if not examples:
        raise ValueError(f"The manual has no Python example that imports {name}; add one.")
    return min(examples, key=len)


def reference_page(manual: Path) -> str:
    """The page as Markdown."""
    paragraphs = ["# Reference", "## Public names", "Import these from `multisense_wsd`."]
    for name, thing in PUBLIC.items():
        paragraphs += [*_entry(name, thing), _example(name, manual)]
    paragraphs += ["## Results", "The methods above return these records."]
    for record in RESULTS:
        paragraphs += _entry(record.__name__, record)
    return "\n\n".join(paragraphs) + "\n"
