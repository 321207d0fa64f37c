# Every numbered figure and table of the two sources: its chapter, our files, and what was published.
# An item with no published value is an illustration. `differs` says how our data or set-up differs.
Dahlberg and Olin:
  Figure 2.1: {chapter: 02_alignment, files: figure_2_1_alignment, shows: One alignment}
  Figure 2.2: {chapter: 04_representations, files: figure_2_2_network, shows: A network and four activation functions}
  Figure 2.3: {chapter: 05_bert, files: figure_2_3_bert, shows: BERT}
  Figure 2.4: {chapter: 05_bert, files: figure_2_4_embeddings, shows: BERT's embeddings}
  Figure 2.5: {chapter: 05_bert, files: figure_2_5_encoder, shows: One encoder layer}
  Figure 2.6: {chapter: 07_classifiers, files: figure_2_6_neighbours, shows: Nearest neighbours}
  Figure 2.7: {chapter: 07_classifiers, files: figure_2_7_svm, shows: Support vector machines}
  Figure 2.8: {chapter: 07_classifiers, files: figure_2_8_tree, shows: A decision tree}
  Table 3.1:
    chapter: 01_corpus
    files: table_3_1_corpora
    shows: The corpora
    published: 82,000 training texts from eight fashion sites
    differs: The thesis's corpus is not public, so every result below is on other text.
  Figure 3.1: {chapter: 02_alignment, files: figure_3_1_two_way, shows: Two-way links}
  Figure 3.2: {chapter: 06_senses, files: figure_3_2_sense_merge, shows: The steps of SenseMerge}
  Figure 3.3: {chapter: 05_bert, files: figure_3_3_fine_tuning, shows: The fine-tuning network}
  Figure 3.4: {chapter: 07_classifiers, files: figure_3_4_disambiguation, shows: From a text to a sense}
  Figure 4.1: {chapter: 02_alignment, files: figure_4_1_four_languages, shows: "Links in four languages, on generated text"}
  Table 4.1:
    chapter: 03_translation
    files: table_4_1_bleu best_prior
    shows: BLEU by lexicon and extra text
    published: The best cells gain 0.6 to 1.6 BLEU.
    differs: We have our own aligner and decoder, another lexicon, and a tenth of the extra text.
  Figure 4.2:
    chapter: 05_bert
    files: figure_4_2_training pretraining category_accuracy forgetting
    shows: Pre-training and fine-tuning
    published: The combined loss is lowest after 60,000 steps, and rises after that.
    differs: Only the thesis profile trains for that long.
  Figure 4.3: {chapter: 06_senses, files: figure_4_3_tuples, shows: One word's tuples}
  Figure 4.4:
    chapter: 06_senses
    files: figure_4_4_permutations
    shows: The permutation tests
    published: "“fastener”: 5 tuples become 4 senses"
    differs: We show a word of our own corpus in which some tuples merge and others stay apart.
  Figure 4.5: {chapter: 06_senses, files: figure_4_5_windows, shows: The windows of two tuples that merge}
  Table 4.2:
    chapter: 08_evaluation
    files: table_4_2_thesis_protocol table_4_2_accuracy protocols
    shows: Accuracy per word and model
    published: 92.0% against 58.4%; BP > BB > BP&F > BoW > W2V
    differs: Our words are drawn at random, where the thesis chose them by hand. The finding is the order of the models, and only the thesis profile trains long enough to test that.
  Figure 4.6:
    chapter: 08_evaluation
    files: figure_4_6_accuracy
    shows: The best model against the baseline
    published: The baseline is beaten for all 69 words.
  Table 4.3:
    chapter: 08_evaluation
    files: table_4_3_self_training
    shows: The gain from self-training
    published: A gain of 0.1 points
    differs: The finding is a gain under 0.5 points.
  Table 4.4:
    chapter: 08_evaluation
    files: table_4_4_sites table_4_4_product_types
    shows: Unseen sites
    published: 85.2% against 56.9%, and every word beats its baseline
    differs: Our labels are from the alignment and from a shop's product types, where the thesis labelled by hand.
  Figure 4.7: {chapter: 08_evaluation, files: figure_4_7_true_senses, shows: The windows of true senses}
  Figure 4.8: {chapter: 08_evaluation, files: figure_4_8_house_style, shows: "The windows of house styles, on generated text"}
  Table 4.5: {chapter: 08_evaluation, files: table_4_5_cues, shows: Cue words of one word's senses}
  Table 4.6: {chapter: 08_evaluation, files: table_4_6_cues, shows: "Cue words of “jacket”, on generated text"}
  Figure 4.9: {chapter: 08_evaluation, files: figure_4_9_jacket, shows: "The senses of “jacket”, as generated texts"}
  Figure 4.10: {chapter: 08_evaluation, files: figure_4_10_hat, shows: "The senses of “hat”, as generated texts"}
  Table A.1: {chapter: 06_senses, files: table_a_1_senses, shows: The inventory, published: 69 words with 3.0 senses each}
  Table A.2: {chapter: 08_evaluation, files: table_a_2_bow, shows: Bag-of-Words, published: 89.4%}
  Table A.3: {chapter: 08_evaluation, files: table_a_3_w2v, shows: Word2Vec, published: 87.1%}
  Table A.4: {chapter: 08_evaluation, files: table_a_4_bb, shows: BERT Base, published: 90.8%}
  Table A.5: {chapter: 08_evaluation, files: table_a_5_bp, shows: Pre-trained BERT, published: 91.5%}
  Table A.6: {chapter: 08_evaluation, files: table_a_6_bpf, shows: Pre-trained and fine-tuned BERT, published: 90.2%}
  Figure A.1:
    chapter: 06_senses
    files: figure_a_1_strays
    shows: Two tuples, by equation 3.1
    published: "senses left: 1"
    differs: The thesis gives no sizes for A.1 to A.6, and few distributions. We chose ones that show the effects.
  Figure A.2: {chapter: 06_senses, files: figure_a_2_strays, shows: The same with all cross distances, published: "senses left: 2"}
  Figure A.3: {chapter: 06_senses, files: figure_a_3_nested, shows: One tuple inside another, published: "senses left: 2"}
  Figure A.4: {chapter: 06_senses, files: figure_a_4_nested, shows: The same with no denominator, published: "senses left: 1"}
  Figure A.5: {chapter: 06_senses, files: figure_a_5_three, shows: Three tuples, published: "senses left: 2"}
  Figure A.6: {chapter: 06_senses, files: figure_a_6_three, shows: The same with all cross distances, published: "senses left: 3"}
  Figure A.7: {chapter: 06_senses, files: figure_a_7_chain, shows: Five tuples in a chain}
  Figure A.8: {chapter: 06_senses, files: figure_a_8_steps, shows: The steps for that chain}
Qiu, Tu and Yu:
  Table 1:
    chapter: 09_sense_embeddings
    files: slides_table_1_neighbours
    shows: Each sense's nearest neighbours
    published: Distinct senses of bank, apple, date and fox
    differs: Our Wikipedia text is a fortieth of theirs, in all three tables.
  Table 2:
    chapter: 09_sense_embeddings
    files: slides_table_2_similarity
    shows: SCWS
    published: 66.1 with skip-gram and SoftSim
  Table 3:
    chapter: 09_sense_embeddings
    files: slides_table_3_induction
    shows: SemEval-2013
    published: A harmonic mean of 12.0 with skip-gram
