project:
  type: website
  render: ["*.md", "docs/*.md", "reports/README.md", "nbs/**/*.ipynb"]
  resources: ["reports/tables/*"]

format:
  html:
    theme: cosmo
    css: style.css
    toc: true
    code-overflow: scroll
    html-math-method: mathml
    from: markdown+gfm_auto_identifiers+lists_without_preceding_blankline-citations-smart
    grid:
      body-width: 1000px

website:
  title: multisense-wsd
  search: true
  navbar:
    left:
      - {text: Chapters, href: nbs/00_introduction.ipynb}
      - {text: Manual, href: docs/checking.md}
      - {text: Reference, href: reference.md}
      - {text: Internals, href: internals.md}
  sidebar:
    - title: Chapters
      contents: [{auto: "nbs/*.ipynb"}, docs/glossary.md, docs/references.md]
    - title: Manual
      contents:
        - docs/checking.md
        - docs/commands.md
        - docs/parameters.md
        - docs/formats.md
        - docs/data.md
        - docs/results.md
        - reports/README.md
        - CHANGELOG.md
        - CONTRIBUTING.md
