project:
  type: website

format:
  html:
    theme: cosmo
    toc: true
    code-overflow: wrap
    grid:
      body-width: 1100px
    html-math-method: mathml

website:
  navbar:
    background: primary
    search: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.qmd
      - section: Chapters
        contents: "[01]*.ipynb"
      - section: API
        contents: lib

metadata-files: [nbdev.yml]
