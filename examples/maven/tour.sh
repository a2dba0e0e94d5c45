#!/bin/sh
# Migrates a Maven project, and proves the result on real Hadoop. It needs a JDK, and works in a temporary folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R "$here/project" "$here/names.txt" "$work"
cd "$work"

dualmr() {
  printf '\n$ dualmr %s\n' "$*"
  node "$here/../../dist/cli.js" "$@"
}

dualmr migrate project --out migrated
dualmr compare project migrated -- names.txt {output}
