#!/bin/sh
# Makes the signed bundle that Maven Central's portal takes. It uploads nothing.
set -eu
case ${1-} in
  https://?*) ;;
  *) echo "usage: scripts/bundle.sh REPOSITORY_URL [MAVEN_OPTION]...   The address starts with https://." >&2; exit 2 ;;
esac
address=$1
shift
cd "$(dirname "$0")/.."
staged=$PWD/target/central-staged
rm -rf "$staged" target/central-bundle.zip
./mvnw -B -q -Pcentral -pl '!drover-app,!drover-bench' deploy \
  -Drepository.url="$address" -DaltDeploymentRepository="staged::file:$staged" "$@"
# The published poms need no parent, and the portal writes its own metadata.
rm -r "$staged/dev/drover/drover-parent"
find "$staged" -name 'maven-metadata*' -delete
"${JAVA_HOME:+$JAVA_HOME/bin/}jar" --create --no-manifest --file target/central-bundle.zip -C "$staged" dev
echo "Made target/central-bundle.zip."
