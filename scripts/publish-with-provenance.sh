#!/usr/bin/env bash
set -euo pipefail
# The registry accepts provenance only if the manifest names the repository that built the package.
npm pkg set --workspace packages/coffin-canyon \
  repository.type=git \
  "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" \
  repository.directory=packages/coffin-canyon
NPM_CONFIG_PROVENANCE=true npm run release:publish
