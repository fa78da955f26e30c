package org.hqlcheck.api;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;

/** A Hive type. {@code toString} gives it as Hive writes it, and {@link #parse} reads that. */
public sealed interface Type {
    /** What an engine that reports nothing about a column's type has. */
    Type UNREPORTED = new Partial("");

    /** @throws IllegalArgumentException if the text is not a type */
    static Type parse(String text) {
        return new TypeParser(text).whole();
    }

    /** The name without parameters, such as {@code decimal} or {@code array}. */
    String family();

    /** The types without parameters. */
    enum Simple implements Type {
        VOID,
        BOOLEAN,
        TINYINT,
        SMALLINT,
        INT,
        BIGINT,
        FLOAT,
        DOUBLE,
        STRING,
        BINARY,
        DATE,
        TIMESTAMP,
        INTERVAL_YEAR_MONTH,
        INTERVAL_DAY_TIME;

        private final String family = name().toLowerCase(Locale.ROOT);

        @Override
        public String family() {
            return family;
        }

        @Override
        public String toString() {
            return family;
        }
    }

    record DecimalType(int precision, int scale) implements Type {
        @Override
        public String family() {
            return "decimal";
        }

        @Override
        public String toString() {
            return "decimal(" + precision + "," + scale + ")";
        }
    }

    record CharType(int length) implements Type {
        @Override
        public String family() {
            return "char";
        }

        @Override
        public String toString() {
            return "char(" + length + ")";
        }
    }

    record VarcharType(int length) implements Type {
        @Override
        public String family() {
            return "varchar";
        }

        @Override
        public String toString() {
            return "varchar(" + length + ")";
        }
    }

    record ArrayType(Type element) implements Type {
        @Override
        public String family() {
            return "array";
        }

        @Override
        public String toString() {
            return "array<" + element + ">";
        }
    }

    record MapType(Type key, Type value) implements Type {
        @Override
        public String family() {
            return "map";
        }

        @Override
        public String toString() {
            return "map<" + key + "," + value + ">";
        }
    }

    record StructType(List<Column> fields) implements Type {
        public StructType {
            fields = List.copyOf(fields);
        }

        @Override
        public String family() {
            return "struct";
        }

        @Override
        public String toString() {
            return fields.stream()
                    .map(field -> Names.quoteIfNeeded(field.name()) + ":" + field.type())
                    .collect(joining(",", "struct<", ">"));
        }
    }

    record UnionType(List<Type> alternatives) implements Type {
        public UnionType {
            alternatives = List.copyOf(alternatives);
        }

        @Override
        public String family() {
            return "uniontype";
        }

        @Override
        public String toString() {
            return alternatives.stream().map(Type::toString).collect(joining(",", "uniontype<", ">"));
        }
    }

    /** A type with no model here, such as {@code timestamp with local time zone}. Its values are text. */
    record Other(String family) implements Type {
        @Override
        public String toString() {
            return family;
        }
    }

    /** A type of which the engine reports the family alone, as JDBC says just {@code array}, or not even that. */
    record Partial(String family) implements Type {
        @Override
        public String toString() {
            return family.isEmpty() ? "?" : family;
        }
    }
}
