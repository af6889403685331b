project:
  output-dir: _docs

website:
  title: "fsoabsa"
  site-url: "/"
  description: "Few-shot aspect-based sentiment analysis: a few examples in; aspects, sentiment and evidence out"
  repo-branch: main
  repo-url: ""
