#!/usr/bin/env bash
# Packs the project, installs the tarball outside the checkout, and uses what was installed.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fail() { echo "check-package: $1" >&2; exit 1; }

tarball="$work/$(npm pack --silent --pack-destination "$work")"
stray=$(tar -tzf "$tarball" | grep -Ev '^package/(dist/[^/]+\.(cjs|bin|txt)|package\.json|README\.md|LICENSE|CHANGELOG\.md)$' || true)
[[ -z $stray ]] || fail "the tarball holds files that do not run: $stray"

cd "$work"
log=$(npm install --global --prefix "$work/prefix" --engine-strict --no-audit --no-fund "$tarball" 2>&1)
[[ $log != *EBADENGINE* ]] || fail "installing warned about engines: $log"

arcade="$work/prefix/bin/puzzle-arcade"
licenses=$(<"$work/prefix/lib/node_modules/puzzle-arcade/dist/THIRD-PARTY-LICENSES.txt")
export PUZZLE_ARCADE_HOME="$work/home"
[[ $("$arcade" compare 1 1) == 'The two numbers are equal.' ]] || fail 'compare gave the wrong answer'
[[ $("$arcade" password <<<'thisis!myPassWORD') == *Strength:* ]] || fail 'the dictionaries are missing'
[[ $("$arcade" guess --seed 42 <<<'2') == *Congratulations* ]] || fail 'line mode does not play'
"$arcade" print sudoku -o booklet.pdf >/dev/null && [[ $(head -c 5 booklet.pdf) == %PDF- ]] || fail 'it does not print'
for name in ink pdfkit react seedrandom @zxcvbn-ts/language-en; do
  [[ $licenses == *$'\n'"$name "[0-9]* ]] || fail "the license of $name is missing"
done
echo "The tarball installs and runs."
