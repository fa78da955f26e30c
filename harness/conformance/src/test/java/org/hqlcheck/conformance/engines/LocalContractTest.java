package org.hqlcheck.conformance.engines;

import java.time.Duration;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineOptions;
import org.hqlcheck.api.Engines;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;

@Tag("real-engine")
class LocalContractTest {
    abstract static class Release extends EngineContract {
        private final String spec;

        Release(String spec) {
            this.spec = spec;
        }

        @Override
        Engine create() {
            return Engines.create(spec, EngineOptions.defaults().withTimeout(Duration.ofSeconds(20)));
        }

        @Override
        String id() {
            return spec.replace(':', '-');
        }
    }

    @Nested
    class Hive2 extends Release {
        Hive2() {
            super("hive:2.3.10");
        }
    }

    @Nested
    class Hive3 extends Release {
        Hive3() {
            super("hive:3.1.3");
        }
    }

    @Nested
    class Hive4 extends Release {
        Hive4() {
            super("hive:4.0.1");
        }
    }

    @Nested
    class Spark extends Release {
        Spark() {
            super("spark:4.1.4");
        }

        @Override
        boolean offersDecoder() {
            return false;
        }
    }
}
