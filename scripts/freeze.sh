#!/bin/sh
# Keeps this version's jars, examples and saves in released/, where every later build checks itself against them.
set -eu
cd "$(dirname "$0")/.."

version=$(./drover --version | cut -d ' ' -f 2)
kept=released/$version
[ ! -e "$kept" ] || { echo "$kept exists, and a release never changes" >&2; exit 2; }
./mvnw -B -q -Dlauncher -pl drover-jme -am package

# A release that is only partly kept must not be left behind.
trap 'rm -rf "$kept"' EXIT
mkdir -p "$kept/api" "$kept/saves"
for module in core formats replay gdx jme; do
  cp "drover-$module/target/launcher/drover-$module-$version.jar" "$kept/api/drover-$module.jar"
done
cp -R examples "$kept/files"
rm "$kept/files/hashes.csv"
cp drover-formats/src/test/resources/every-*.yaml "$kept/files"

# Between them these use every part of a save. Beside each goes the trace of its tick.
for moment in ambush:400 assault:600 blockade:600 cave:90 drones:450 every-scenario:10 keep:500 flyers:200 formation:400 guard:450 hide:200 melee:400 siege:900 tanks:300 tower:200 village:300; do
  name=${moment%:*} tick=${moment#*:}
  ./drover run "$kept/files/$name.yaml" --save "$kept/saves/$name.save" --save-at "$tick" --trace "$kept/trace.csv" --trace-every "$tick" >/dev/null
  grep -e '^tick,' -e "^$tick," "$kept/trace.csv" >"$kept/saves/$name.csv"
done
rm "$kept/trace.csv"

# Saves that the Java API writes, each beside what a game could see at that moment.
./mvnw -B -q -pl drover-core test-compile
java -cp "$kept/api/drover-core.jar:drover-core/target/test-classes" dev.drover.sim.FreezePlays "$kept/plays"
trap - EXIT
echo "Kept in $kept. Set api.baseline in pom.xml to $version, and empty the excludes of japicmp there."
