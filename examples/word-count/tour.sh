#!/bin/sh
# Runs a legacy job, migrates it, and compares the two. Then it migrates a Java job. It works in a temporary folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/legacy"
cp "$here/word-count.mapred.ts" "$work/legacy/job.ts"
cp "$here/sample.txt" "$here/WordCount.java" "$work"
cd "$work"

dualmr() {
  printf '\n$ dualmr %s\n' "$*"
  node "$here/../../dist/cli.js" "$@"
}

dualmr run --quiet legacy/job.ts sample.txt old-output
dualmr cat old-output
dualmr migrate legacy --out migrated
dualmr run --quiet migrated/job.ts sample.txt new-output
dualmr cat new-output
dualmr compare legacy/job.ts migrated/job.ts -- sample.txt {output}
dualmr migrate WordCount.java
