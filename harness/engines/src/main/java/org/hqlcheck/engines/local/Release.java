package org.hqlcheck.engines.local;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.hqlcheck.api.EngineInfo;
import org.hqlcheck.engines.jars.PinnedJars;

/** The releases that can run in a child JVM. */
enum Release {
    HIVE_2_3(Product.HIVE, "2.3.10", List.of(17, 8)),
    HIVE_3_1(Product.HIVE, "3.1.3", List.of(8)),
    HIVE_4_0(Product.HIVE, "4.0.1", List.of(17, 8)),
    SPARK_4_1(Product.SPARK, "4.1.4", List.of(17, 21));

    enum Product {
        HIVE("hive", "Hive", "org.hqlcheck.bridge.hive.HiveBridge", EngineInfo.Family.HIVE),
        SPARK("spark", "Spark", "org.hqlcheck.bridge.spark.SparkBridge", EngineInfo.Family.OTHER);

        final String scheme;
        final String title;
        final String mainClass;
        final EngineInfo.Family family;

        Product(String scheme, String title, String mainClass, EngineInfo.Family family) {
            this.scheme = scheme;
            this.title = title;
            this.mainClass = mainClass;
            this.family = family;
        }
    }

    private final Product product;
    private final String version;

    @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
    private final List<Integer> javaVersions;

    Release(Product product, String version, List<Integer> javaVersions) {
        this.product = product;
        this.version = version;
        this.javaVersions = javaVersions;
    }

    static Optional<Release> named(String spec) {
        return Arrays.stream(values())
                .filter(release -> release.spec().equals(spec))
                .findFirst();
    }

    Product product() {
        return product;
    }

    /** The Java versions that it runs on, the best first. */
    List<Integer> javaVersions() {
        return javaVersions;
    }

    String spec() {
        return product.scheme + ":" + version;
    }

    String id() {
        return product.scheme + "-" + version;
    }

    String title() {
        return product.title + " " + version;
    }

    PinnedJars jars() {
        return PinnedJars.fromResource(Release.class, id() + ".jars");
    }
}
