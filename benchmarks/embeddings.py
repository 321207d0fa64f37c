"""One pass of sense embeddings over enwiki, with all its senses, beside one of gensim's skip-gram on the same words.

Both use all cores. Reading the text and our first, one-sense passes are not timed.
Clustering the contexts comes between those and the others, and is timed apart.
"""

import resource
from collections.abc import Iterator
from dataclasses import replace

from timing import Row, timed

from multisense_wsd.common.cache import cache_at
from multisense_wsd.sense_embeddings.baselines import gensim_model
from multisense_wsd.sense_embeddings.embeddings import sense_counts
from multisense_wsd.sense_embeddings.model import seed_senses
from multisense_wsd.sense_embeddings.passes import one_pass, start
from multisense_wsd.sense_embeddings.public_data import enwiki, semeval_2007_counts
from multisense_wsd.sense_embeddings.records import EmbeddingSettings
from multisense_wsd.sense_embeddings.stream import Stream

WARM_UP_PASSES = 3


def rows() -> Iterator[Row]:
    stream = Stream(enwiki())
    settings = EmbeddingSettings()
    plain = start(stream, settings)
    for turn in range(WARM_UP_PASSES):
        plain = one_pass(plain, stream, replace(settings, method="clustered", beam=1), turn, cache_at(True))
    counts = sense_counts(stream, semeval_2007_counts(), {}, settings.per_sense)
    clustering, senses = timed(seed_senses, plain, stream, counts, settings)
    ours, _ = timed(one_pass, senses, stream, settings, WARM_UP_PASSES, cache_at(False))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    theirs, _ = timed(gensim_model(stream, replace(settings, passes=1)).train)
    notes = f"{len(senses.uses):,} senses; at most {peak:.1f} GB"
    yield Row("Sense embeddings, one pass over enwiki", ours, "gensim, one vector a word", theirs, notes)
    yield Row("Clustering the contexts, once", clustering, notes=f"{(counts > 1).sum():,} words")
