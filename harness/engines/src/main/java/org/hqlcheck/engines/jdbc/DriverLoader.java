package org.hqlcheck.engines.jdbc;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/**
 * Keeps a driver apart from the harness: hive-jdbc's jar holds unrelocated copies of many libraries. Only SLF4J is
 * shared, so that the driver, which logs URLs, logs as the harness does.
 */
final class DriverLoader extends URLClassLoader {
    DriverLoader(List<Path> jars) {
        super(jars.stream().map(DriverLoader::url).toArray(URL[]::new), getPlatformClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.startsWith("org.slf4j.") && !name.startsWith("org.slf4j.bridge.")
                ? DriverLoader.class.getClassLoader().loadClass(name)
                : super.loadClass(name, resolve);
    }

    private static URL url(Path jar) {
        try {
            return jar.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
