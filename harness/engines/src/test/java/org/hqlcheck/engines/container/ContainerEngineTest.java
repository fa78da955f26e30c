package org.hqlcheck.engines.container;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.HostConfig;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports;
import java.util.ServiceLoader;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineException;
import org.hqlcheck.api.EngineOptions;
import org.hqlcheck.api.Engines;
import org.hqlcheck.api.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testcontainers.core.CreateContainerCmdModifier;

/** What can be tested without Docker. */
class ContainerEngineTest {
    @Test
    void withoutDockerSuggestsALocalRelease() {
        assumeTrue(LocalDocker.obstacle().isPresent(), "Docker is present");
        try (Engine engine = Engines.create("container:apache/hive:4.0.1", EngineOptions.defaults())) {
            EngineException failure = catchThrowableOfType(EngineException.class, engine::open);
            assertThat(failure.kind()).isEqualTo(EngineException.Kind.CANNOT_START);
            assertThat(failure).hasMessageContainingAll("Docker", "hive:4.0.1");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"container", "container:", "container:two words", "container:hive:no/tag"})
    void refusesWhatIsNoImage(String spec) {
        assertThatThrownBy(() -> Engines.create(spec, EngineOptions.defaults())).isInstanceOf(InputException.class);
    }

    @Test
    void portsOnEveryInterfaceMoveToLoopback() {
        ExposedPort port = ExposedPort.tcp(8080);
        HostConfig host = new HostConfig().withPortBindings(new PortBinding(Ports.Binding.empty(), port));
        LoopbackPorts.restrict(host);
        assertThat(host.getPortBindings().getBindings().get(port)).containsExactly(Ports.Binding.bindIp("127.0.0.1"));
        assertThat(ServiceLoader.load(CreateContainerCmdModifier.class))
                .hasAtLeastOneElementOfType(LoopbackPorts.class);
    }
}
