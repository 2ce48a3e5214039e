name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the site to GitHub Pages
        type: boolean

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    env:
      # Named, so that a new Rust's lints arrive with a commit and not by surprise.
      RUSTUP_TOOLCHAIN: 1.95.0
      # The runner's chromedriver is built for its Chrome, not for its Chromium.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - name: Check that the site's address is known
        if: inputs.publish && !vars.SITE_URL
        run: |
          echo "::error::Set the repository variable SITE_URL before publishing. Link previews need it."
          exit 1
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/dragon-island
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock', 'scripts/setup') }}
      - run: scripts/test
        env:
          # The site's address, for link previews. Set it among the repository's variables.
          SITE_URL: ${{ vars.SITE_URL }}
      - if: inputs.publish
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: inputs.publish
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
