package org.hqlcheck.engines.local;

import java.util.ArrayList;
import java.util.List;
import org.hqlcheck.api.EngineInfo;
import org.hqlcheck.api.EngineOptions;
import org.hqlcheck.engines.jars.UserCache;
import org.hqlcheck.engines.protocol.Launch;
import org.hqlcheck.engines.protocol.Launcher;

/** Gathers what a release needs, and says how to start the bridge on it. */
record BridgeLauncher(Release release, EngineOptions options, int connectionsPerStart) implements Launcher {
    private static final int CONNECTIONS_PER_START = 200;

    BridgeLauncher(Release release, EngineOptions options) {
        this(release, options, CONNECTIONS_PER_START);
    }

    @Override
    public Launch prepare() {
        BridgeJvm jvm = new BridgeJvm(
                release,
                JavaFinder.ofSystem().find(release),
                release.jars().resolve(release.title(), options.progress()));
        List<String> jvmOptions = new ArrayList<>();
        new StartCache(jvm, StartAid.of(jvm), UserCache.folder().resolve("classes"))
                .option(options.progress())
                .ifPresent(jvmOptions::add);
        jvmOptions.add("-Dhqlcheck.allowExternal=" + options.allowExternal());
        jvmOptions.addAll(JvmOptions.ofUser());
        return jvm.launch(jvmOptions);
    }

    @Override
    public EngineInfo.Family family() {
        return release.product().family;
    }
}
