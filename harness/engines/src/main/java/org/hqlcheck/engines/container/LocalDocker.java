package org.hqlcheck.engines.container;

import java.util.Optional;
import java.util.Set;
import org.testcontainers.DockerClientFactory;

/** Finds out, without starting any container, whether there is a Docker engine whose loopback address is ours. */
public final class LocalDocker {
    private static final Set<String> LOOPBACK = Set.of("localhost", LoopbackPorts.ADDRESS);

    private LocalDocker() {}

    /** Why no container can be used, if none can. */
    public static Optional<String> obstacle() {
        try {
            String host = String.valueOf(DockerClientFactory.instance().dockerHostIpAddress());
            return LOOPBACK.contains(host)
                    ? Optional.empty()
                    : Optional.of("Docker is on " + host + ", and a port published on its " + LoopbackPorts.ADDRESS
                            + " cannot be reached from here");
        } catch (IllegalStateException noDocker) {
            return Optional.of("no Docker engine is running here");
        }
    }
}
