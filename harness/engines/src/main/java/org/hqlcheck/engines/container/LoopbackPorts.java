package org.hqlcheck.engines.container;

import com.github.dockerjava.api.command.CreateContainerCmd;
import com.github.dockerjava.api.model.HostConfig;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.testcontainers.core.CreateContainerCmdModifier;

/**
 * Publishes ports on the loopback address only; Testcontainers' default is every interface. It is a service because
 * nothing else reaches Ryuk, the clean-up container, whose port lets anyone remove containers.
 */
public final class LoopbackPorts implements CreateContainerCmdModifier {
    static final String ADDRESS = "127.0.0.1";

    /** Containers that others start with this jar on their class path are left alone. */
    private static final AtomicInteger STARTS_UNDER_WAY = new AtomicInteger();

    /** Applies to the containers that the action starts, which includes Ryuk the first time. */
    static void during(Runnable action) {
        STARTS_UNDER_WAY.incrementAndGet();
        try {
            action.run();
        } finally {
            STARTS_UNDER_WAY.decrementAndGet();
        }
    }

    @Override
    public CreateContainerCmd modify(CreateContainerCmd command) {
        HostConfig host = command.getHostConfig();
        if (STARTS_UNDER_WAY.get() > 0 && host != null) {
            restrict(host);
        }
        return command;
    }

    static void restrict(HostConfig host) {
        List<PortBinding> bindings = host.getPortBindings().getBindings().keySet().stream()
                .map(port -> new PortBinding(Ports.Binding.bindIp(ADDRESS), port))
                .toList();
        host.withPortBindings(bindings).withPublishAllPorts(false);
    }
}
