#!/usr/bin/env bash
# Writes reports/examples/ anew. Run it as `npm run examples`.
set -euo pipefail

rm -rf reports/examples
node dist/cli.js run scenarios/open-sea.yaml --exact --html --quiet --out reports/examples/open-sea >/dev/null
node dist/cli.js compare scenarios/middle-ground.yaml --quiet --out reports/examples/middle-ground >/dev/null
mkdir reports/examples/rip-current
node dist/cli.js table scenarios/rip-current.yaml --set plan=sprint --rows swimmer.con=3..18 --cols sea.current \
  --show d20 --bands --format md --quiet --out reports/examples/rip-current >reports/examples/rip-current/table.md
node dist/cli.js screen scenarios/referee-screen.yaml --quiet --out reports/examples/referee-screen >/dev/null
