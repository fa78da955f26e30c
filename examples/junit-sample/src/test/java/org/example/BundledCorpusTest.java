package org.example;

import java.util.stream.Stream;
import org.hqlcheck.api.EngineOptions;
import org.hqlcheck.api.Engines;
import org.hqlcheck.junit.HiveCases;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class BundledCorpusTest {
    @TestFactory
    Stream<DynamicNode> documentExamples() {
        return HiveCases.bundled().tagged("example-*").on(Engines.create("reference", EngineOptions.defaults()));
    }
}
