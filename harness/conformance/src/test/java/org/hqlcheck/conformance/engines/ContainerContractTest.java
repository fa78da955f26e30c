package org.hqlcheck.conformance.engines;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.dockerjava.api.model.ContainerPort;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineOptions;
import org.hqlcheck.api.Engines;
import org.hqlcheck.engines.container.LocalDocker;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.testcontainers.DockerClientFactory;

@Tag("real-engine")
@EnabledIf(value = "hasDocker", disabledReason = "there is no local Docker engine")
class ContainerContractTest extends ServerContract {
    static boolean hasDocker() {
        return LocalDocker.obstacle().isEmpty();
    }

    @Override
    Engine create() {
        return Engines.create(
                "container:apache/hive:4.0.1", EngineOptions.defaults().withTimeout(Duration.ofSeconds(45)));
    }

    @Test
    void publishesEveryPortOnLoopbackOnly() {
        engine().open().close();
        String session = DockerClientFactory.SESSION_ID;
        List<ContainerPort> published = DockerClientFactory.instance().client().listContainersCmd().exec().stream()
                .filter(container -> container.getLabels().containsValue(session)
                        || String.join(" ", container.getNames()).contains("ryuk-" + session))
                .flatMap(container -> Stream.of(container.getPorts()))
                .filter(port -> port.getPublicPort() != null)
                .toList();
        assertThat(published).extracting(ContainerPort::getPrivatePort).contains(10_000);
        assertThat(published).extracting(ContainerPort::getIp).containsOnly("127.0.0.1");
    }
}
