package org.hqlcheck.bridge.spark;

import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.reflect.MethodUtils;

/**
 * An object of Spark's or Scala's, called by name. The bridge needs a dozen methods, which is too few to make every
 * build download Spark.
 */
final class SparkObject {
    private final Object target;

    /** What a method of Spark's threw. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Failure(InvocationTargetException wrapper) {
            super(wrapper.getCause());
        }
    }

    SparkObject(Object target) {
        this.target = target;
    }

    static SparkObject callStatic(String type, String method, Object... arguments) {
        return invoke(() -> MethodUtils.invokeStaticMethod(Class.forName(type), method, arguments));
    }

    static SparkObject create(String type) {
        return invoke(() -> Class.forName(type).getConstructor().newInstance());
    }

    static boolean isInstance(Object value, String type) {
        return invoke(() -> Class.forName(type).isInstance(value)).as(Boolean.class);
    }

    SparkObject call(String method, Object... arguments) {
        return invoke(() -> MethodUtils.invokeMethod(target, method, arguments));
    }

    <T> T as(Class<T> type) {
        return type.cast(target);
    }

    List<?> fromScalaSequence() {
        return asJava().as(List.class);
    }

    Map<?, ?> fromScalaMap() {
        return asJava().as(Map.class);
    }

    private SparkObject asJava() {
        Class<?>[] parameter = {
            invoke(() -> Class.forName(
                            isInstance(target, "scala.collection.Map")
                                    ? "scala.collection.Map"
                                    : "scala.collection.Seq"))
                    .as(Class.class)
        };
        return invoke(() -> Class.forName("scala.jdk.javaapi.CollectionConverters")
                .getMethod("asJava", parameter)
                .invoke(null, target));
    }

    private interface Invocation {
        Object run() throws ReflectiveOperationException;
    }

    private static SparkObject invoke(Invocation invocation) {
        try {
            return new SparkObject(invocation.run());
        } catch (InvocationTargetException e) {
            throw new Failure(e);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this is not the Spark that the bridge was written for", e);
        }
    }
}
