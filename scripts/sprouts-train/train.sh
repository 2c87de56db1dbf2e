#!/usr/bin/env bash
# Remakes the Sprouts solver's network, by one round of sampling and fitting, or its list of models.
#   train.sh network [SEED]
#   train.sh models
set -euo pipefail
cd "$(dirname "$0")/../.."

case "${1:-}" in
  network)
    make -s build/train/sample build/train/fit
    for run in "normal 3 30" "normal 3 40" "misere 2 13" "misere 4 19"; do
      read -r play millions spots <<<"$run"
      build/train/sample "$play" "${2:-1}$spots" "$millions" "$spots" <tests/bench/sprouts-openings.tsv
    done >build/train/samples
    build/train/fit 30 <build/train/samples >build/train/weights.c
    mv build/train/weights.c core/sprouts/solve/network/
    ;;
  models)
    make -s build/train/models
    build/train/models 6 60 >build/train/models.h
    mv build/train/models.h core/sprouts/rules/
    ;;
  *)
    echo "Usage: npm run train -- network [SEED] | models" >&2
    exit 2
    ;;
esac
