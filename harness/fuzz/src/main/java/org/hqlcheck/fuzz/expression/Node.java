package org.hqlcheck.fuzz.expression;

import java.util.List;
import java.util.stream.Stream;

/** A generated expression. */
sealed interface Node {
    Kind kind();

    String sql();

    /** Itself and all that is within it. */
    default Stream<Node> nodes() {
        return Stream.of(this);
    }

    default Stream<Call> calls() {
        return nodes().filter(Call.class::isInstance).map(Call.class::cast);
    }

    record Constant(Kind kind, String sql) implements Node {}

    /** @param sql the column's name */
    record Reference(Kind kind, String sql) implements Node {}

    record Call(Signature signature, List<Node> arguments) implements Node {
        boolean isCast() {
            return signature.name().equals("CAST");
        }

        @Override
        public Kind kind() {
            return signature.result();
        }

        @Override
        public String sql() {
            return signature.sql(arguments.stream().map(Node::sql).toList());
        }

        @Override
        public Stream<Node> nodes() {
            return Stream.concat(Stream.of(this), arguments.stream().flatMap(Node::nodes));
        }
    }
}
