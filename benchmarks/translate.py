"""`multisense-wsd smt train` and `smt translate` on multi30k, French to English, scored on test 2016.

Moses cannot be installed with pip or conda, so docs/results.md cites its figures as measured separately.
"""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import OURS, Row, measure

from multisense_wsd.common.files import read_lines
from multisense_wsd.translation.experiments import multi30k_tokenised
from multisense_wsd.translation.scoring import corpus_bleu


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder, test = Path(name), multi30k_tokenised("test_2016_flickr")
        for part in ("train", "val"):
            pairs = zip(*(side.texts() for side in multi30k_tokenised(part).sides))
            (folder / part).write_text("".join(f"{source} ||| {target}\n" for source, target in pairs), "utf-8")
        (folder / "test").write_text("\n".join(test.source.texts()) + "\n", "utf-8")
        (folder / "ten").write_text((folder / "test").read_text("utf-8") * 10, "utf-8")
        train = [OURS, "smt", "train", folder / "train", "--dev", folder / "val", "--out", folder / "system"]
        translate, out = [OURS, "smt", "translate", folder / "system", "--input"], folder / "out"
        for task, command, moses in [
            ("`smt train` multi30k, with tuning", train, "Moses, measured separately: 1,000 CPU s"),
            ("`smt translate` 10,000 sentences", [*translate, folder / "ten"], ""),
            ("`smt translate` 1,000 sentences", [*translate, folder / "test"], "Moses, measured separately: 20 s"),
        ]:
            found, notes = measure(command, out), []
            if command[-1] == folder / "test":
                notes.append(f"BLEU {corpus_bleu(read_lines(out), test.target.texts()).bleu:.2f}")
            yield Row(
                task,
                found["wall s"],
                moses,
                notes=", ".join([*notes, f"{found['CPU s']:.0f} CPU s", f"{found['peak MB']:,.0f} MB"]),
            )
