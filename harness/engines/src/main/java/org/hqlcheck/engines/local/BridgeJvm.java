package org.hqlcheck.engines.local;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.hqlcheck.api.EngineException;
import org.hqlcheck.engines.protocol.Launch;
import org.hqlcheck.engines.protocol.ScratchFolders;
import org.hqlcheck.engines.protocol.Staging;

/** A release's jars, and the Java to run the bridge on them. */
record BridgeJvm(Release release, JavaRuntime java, List<Path> jars) {
    /** These would lead the child to the user's own cluster or settings. */
    private static final Pattern FOREIGN_VARIABLE = Pattern.compile(
            "(HADOOP|HIVE|METASTORE|TEZ|YARN|SPARK)_.*|JAVA_TOOL_OPTIONS|_JAVA_OPTIONS|JDK_JAVA_OPTIONS");

    /** One start, in a new scratch folder. */
    Launch launch(List<String> moreOptions) {
        String classPath = classPath() + File.pathSeparator + bridge();
        Path scratch = ScratchFolders.create("hqlcheck-" + release.id() + "-");
        List<String> command = new ArrayList<>();
        command.add(java.executable().toString());
        command.addAll(JvmOptions.of(release.product(), java, scratch));
        command.addAll(moreOptions);
        command.addAll(List.of("-cp", classPath, release.product().mainClass));
        return new Launch(
                command, environment(), Optional.of(scratch), Optional.of(scratch), Staging.copiedInto(scratch));
    }

    /** Without the bridge, which changes with every build of hqlcheck. */
    String classPath() {
        return jars.stream().map(Path::toString).collect(joining(File.pathSeparator));
    }

    private static Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>();
        System.getenv().keySet().stream()
                .filter(FOREIGN_VARIABLE.asMatchPredicate())
                .forEach(name -> environment.put(name, ""));
        // Java takes the encoding of file names, and so of partition values, from the locale alone.
        environment.put("LC_ALL", "C.UTF-8");
        environment.put("SPARK_LOCAL_IP", "127.0.0.1");
        return environment;
    }

    private static Path bridge() {
        try {
            return Path.of(Class.forName("org.hqlcheck.bridge.Backend")
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (ClassNotFoundException | URISyntaxException e) {
            throw new EngineException(EngineException.Kind.CANNOT_START, "hqlcheck-bridge is not on the class path", e);
        }
    }
}
