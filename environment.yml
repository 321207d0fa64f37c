# The full environment: spaCy's language models come from conda-forge, the rest from settings.ini.
name: multisense-wsd
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - spacy=3.8
  - click
  - spacy-model-en_core_web_sm
  - spacy-model-sv_core_news_md
  - spacy-model-fr_core_news_md
  - spacy-model-es_core_news_md
  - spacy-model-de_core_news_sm
  - jupyterlab
  - pip:
      - torch==2.13.0
