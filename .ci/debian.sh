# Shared by the scripts of this folder.

maven() { ./mvnw --batch-mode --no-transfer-progress "$@"; }

# Installs those of the Debian packages that are missing.
need_packages() {
  if ! dpkg -s "$@" >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
  fi
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
command -v "${java}c" >/dev/null || need_packages default-jdk-headless
