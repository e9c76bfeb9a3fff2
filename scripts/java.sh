# run_java CLASS_PATH MAIN_CLASS [ARGUMENT]...   The caller sets $home, the folder that holds the examples.
run_java() {
  classes=$1
  shift
  java=${JAVA_HOME:+$JAVA_HOME/bin/}java
  command -v "$java" >/dev/null || { echo "drover: there is no $java; install Java 17 or later, or set JAVA_HOME" >&2; exit 3; }
  # In the C locale a JVM cannot open a file whose name has an accent.
  case $(locale charmap 2>/dev/null) in
    ANSI_X3.4-1968) export LC_ALL=C.UTF-8 ;;
  esac
  terminal=false
  [ ! -t 2 ] || terminal=true
  # Zstandard and the playground use native code, of which Java 24 and later warn. Java 17 lacks the second option.
  native='--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow -XX:+IgnoreUnrecognizedVMOptions'
  exec "$java" $native -XX:+UseSerialGC -Djava.awt.headless=true -Ddrover.terminal=$terminal -Ddrover.home="$home" -cp "$classes" "$@"
}
