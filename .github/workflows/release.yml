name: Release
on:
  push:
    branches: [main]
concurrency: release
permissions:
  contents: read
jobs:
  check:
    uses: ./.github/workflows/ci.yml

  package:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      # npm trusts this workflow by its identity, so there is no token to keep.
      id-token: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          # Trusted publishing needs Node 22.14 and npm 11.5.1, or later. What is published is built with no cache.
          node-version: 24
          package-manager-cache: false
      - run: npm install --global npm@11
      - run: npm ci
      - name: Open the version pull request, or publish
        # v2 needs Changesets 3, which does not run on Node 20.
        uses: changesets/action@v1
        with:
          version: npm run release:version
          publish: bash scripts/publish-with-provenance.sh
          title: Release the next version
          commit: Release the next version
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}

  site:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm install --global npm@11
      - run: npm ci
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm run build
        env:
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site/dist
      - id: deploy
        uses: actions/deploy-pages@v5
