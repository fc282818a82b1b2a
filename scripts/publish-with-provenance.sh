#!/usr/bin/env bash
set -euo pipefail
# Trusted publishing adds provenance, which the registry accepts only if the manifest names the repository that built the package.
npm pkg set --workspace packages/coffin-canyon \
  repository.type=git \
  "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" \
  repository.directory=packages/coffin-canyon
npm run release:publish
