"""One pass of sense embeddings over enwiki, with all its senses, beside one of gensim's skip-gram on the same words.

Both use all cores. Reading the text and our first, one-sense passes are not timed.
"""

import resource
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from timing import Row, timed

from multisense_wsd.common.cache import cache_at
from multisense_wsd.sense_embeddings.baselines import gensim_model
from multisense_wsd.sense_embeddings.embeddings import sense_counts
from multisense_wsd.sense_embeddings.model import split
from multisense_wsd.sense_embeddings.passes import one_pass, start
from multisense_wsd.sense_embeddings.public_data import enwiki, semeval_2007_counts
from multisense_wsd.sense_embeddings.records import EmbeddingSettings
from multisense_wsd.sense_embeddings.stream import Stream


def rows() -> Iterator[Row]:
    stream, settings = Stream(enwiki()), EmbeddingSettings()
    plain = start(stream, settings)
    for turn in range(2):
        plain = one_pass(plain, stream, replace(settings, beam=1), turn, cache_at(True))
    senses = split(plain, sense_counts(stream, semeval_2007_counts(), {}, settings.per_sense), np.random.default_rng(0))
    ours, _ = timed(one_pass, senses, stream, settings, 2, cache_at(False))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    theirs, _ = timed(gensim_model(stream, replace(settings, passes=1)).train)
    yield Row(
        "Sense embeddings, one pass over enwiki",
        ours,
        "gensim, one vector a word",
        theirs,
        f"{len(senses.uses):,} senses; at most {peak:.1f} GB",
    )
