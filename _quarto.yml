# The site. nbs/_quarto.yml includes this file; paths are relative to nbs/.
format:
  html:
    theme: [cosmo, styles.scss]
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
      - results.ipynb
      - notation.ipynb
      - section: "FSO: detection"
        contents:
          - auto: detection/*.ipynb
          - section: Baselines
            contents: detection/baselines/*.ipynb
          - section: Results
            contents:
              - studies/30_fso_data.ipynb
              - studies/32_fso_tables.ipynb
              - studies/34_fso_ablation.ipynb
              - studies/36_fso_prototypes.ipynb
      - section: "AC-MIMLLN: sentiment"
        contents:
          - auto: sentiment/*.ipynb
          - section: Baselines
            contents: sentiment/baselines/*.ipynb
          - section: Results
            contents:
              - studies/40_mimlln_data.ipynb
              - studies/42_mimlln_tables.ipynb
              - studies/44_mimlln_key_instances.ipynb
              - studies/46_mimlln_ablation.ipynb
      - section: The joint model
        contents:
          - auto: joint/*.ipynb
          - section: Results
            contents:
              - studies/08_teacher.ipynb
              - studies/10_training.ipynb
              - studies/17_reasons.ipynb
              - studies/18_suggest.ipynb
              - studies/19_whole_reviews.ipynb
              - studies/20_transfer.ipynb
              - studies/22_behaviours.ipynb
              - studies/24_teach.ipynb
              - studies/25_checked_counts.ipynb
              - studies/27_judge.ipynb
              - studies/26_evidence.ipynb
              - studies/28_speed.ipynb
              - studies/29_languages.ipynb
      - section: Reference
        contents:
          - auto: reference/*.ipynb
      - section: Inside the tool
        contents:
          - auto: app/*.ipynb
          - section: Files
            contents: app/files/*.ipynb
          - section: Text
            contents: app/text/*.ipynb
          - section: Outputs
            contents: app/outputs/*.ipynb
          - section: Report
            contents: app/report/*.ipynb
          - section: Engines
            contents: engines/*.ipynb
      - section: Inside the experiments
        contents:
          - auto: experiments/*.ipynb
          - section: Detection
            contents: experiments/detection/*.ipynb
          - section: Sentiment
            contents: experiments/sentiment/*.ipynb
          - section: The joint model
            contents: experiments/joint/*.ipynb
      - section: Shared parts
        contents:
          - section: Data
            contents: data/*.ipynb
          - section: Encoders
            contents: encoders/*.ipynb
          - section: Common
            contents: common/*.ipynb
