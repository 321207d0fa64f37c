"""Times `multisense-wsd smt train` and `smt translate` on multi30k, French to English, and scores test 2016.

Usage: python benchmarks/translate.py

Moses cannot be installed with pip or conda, so docs/results.md cites its figures as measured separately.
"""

import tempfile
from pathlib import Path

from tabulate import tabulate
from timing import OURS, measure

from multisense_wsd.common.files import read_lines
from multisense_wsd.translation.experiments import multi30k_tokenised
from multisense_wsd.translation.scoring import corpus_bleu


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, test = Path(name), multi30k_tokenised("test_2016_flickr")
        for part in ("train", "val"):
            pairs = zip(*(side.texts() for side in multi30k_tokenised(part).sides))
            (folder / part).write_text("".join(f"{source} ||| {target}\n" for source, target in pairs), "utf-8")
        (folder / "test").write_text("\n".join(test.source.texts()) + "\n", "utf-8")
        (folder / "ten").write_text((folder / "test").read_text("utf-8") * 10, "utf-8")
        train = [OURS, "smt", "train", folder / "train", "--dev", folder / "val", "--out", folder / "system"]
        translate, out = [OURS, "smt", "translate", folder / "system", "--input"], folder / "out"
        rows = [
            {"step": "train and tune", **measure(train, out, 1)},
            {"step": "translate 10,000", **measure([*translate, folder / "ten"], out, 1)},
            {"step": "translate 1,000", **measure([*translate, folder / "test"], out, 3)},
        ]
        print(tabulate(rows, "keys", "github", floatfmt=".1f"))
        print(corpus_bleu(read_lines(out), test.target.texts()))


if __name__ == "__main__":
    main()
