package org.hqlcheck.engines.container;

import java.util.List;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineOptions;
import org.hqlcheck.api.EngineProvider;

/** Provides {@code container:IMAGE}. */
public final class ContainerProvider implements EngineProvider {
    @Override
    public String scheme() {
        return "container";
    }

    @Override
    public List<String> usage() {
        return List.of("container:IMAGE");
    }

    @Override
    public Engine create(String spec, EngineOptions options) {
        return new ContainerEngine(spec.replaceFirst("^container:?", ""), options);
    }
}
