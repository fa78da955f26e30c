# shellcheck shell=sh disable=SC2154
# Starts hqlcheck. The script that sources this sets root, which holds cases/, and lib, which holds the jars.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! command -v "$java" >/dev/null; then
    echo "hqlcheck: cannot find $java. Install Java 17 and put it on the PATH." >&2
    exit 3
fi

terminal=false
if [ -t 1 ] && [ -t 2 ]; then terminal=true; fi

set -- -cp "$lib/*" org.hqlcheck.cli.Main "$@"
if [ -f "$lib/classes.jsa" ]; then
    # Java ignores an archive that does not fit it, and would say so on standard output.
    set -- -XX:SharedArchiveFile="$lib/classes.jsa" -Xlog:disable "$@"
fi

# shellcheck disable=SC2086 # HQLCHECK_OPTS holds several options.
exec "$java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 ${HQLCHECK_OPTS:-} \
    -Dhqlcheck.terminal=$terminal -Dhqlcheck.command="$0" -Dhqlcheck.corpus="$root/cases" "$@"
