# The site. nbs/_quarto.yml includes this file; paths are relative to nbs/.
format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    html-math-method: mathml # typeset by the browser, so equations work offline
    code-overflow: wrap
    grid:
      body-width: 900px

wrap: none # for README.md
filters: [site.lua]

website:
  search: true
  page-navigation: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Guides
        contents: guide/*.ipynb
      - notation.ipynb
      - section: Detection (FSO)
        contents: detection/*.ipynb
      - section: FSO's baselines
        contents: detection/baselines/*.ipynb
      - section: Sentiment (AC-MIMLLN)
        contents: sentiment/*.ipynb
      - section: AC-MIMLLN's baselines
        contents: sentiment/baselines/*.ipynb
      - section: The joint model
        contents: joint/*.ipynb
      - section: Studies
        contents: studies/*.ipynb
      - section: The application
        contents: app/*.ipynb
      - section: The report
        contents: app/report/*.ipynb
      - section: Engines
        contents: engines/*.ipynb
      - section: Data
        contents: data/*.ipynb
      - section: Encoders
        contents: encoders/*.ipynb
      - section: Experiments
        contents: experiments/*.ipynb
      - section: Common parts
        contents: common/*.ipynb
