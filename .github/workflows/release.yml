# On a tag such as v0.2.0, builds the archive and the wheel for each system, and publishes them.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    strategy:
      matrix:
        # A binary runs only with a C library as new as the one that built it, so Linux is an old one.
        system: [ubuntu-22.04, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install "maturin~=1.17"
      - run: cargo xtask dist
      - run: cargo xtask wheel
      - name: Try both as a user would
        shell: bash
        working-directory: target/dist
        run: |
          mkdir trial
          tar -xzf ./*.tar.gz -C trial --strip-components 1
          pip install ./*.whl
          cd trial
          ./maze --format moves mazes/ice/ice-a.txt | ./maze check mazes/ice/ice-a.txt -
          python -c "import gridmaze; assert len(gridmaze.read('mazes/ice/ice-a.txt').solve().moves) == 15"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.whl
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md files/*
        env:
          GH_TOKEN: ${{ github.token }}
