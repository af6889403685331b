project:
  type: website
  render: ["**/*.ipynb", "!checks/"]

metadata-files: [../_quarto.yml, nbdev.yml]
