package org.hqlcheck.fuzz.expression;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hqlcheck.fuzz.table.Smaller;

/** Simpler versions of an expression: each has fewer calls, or else fewer columns, or else a plainer constant. */
record Simpler(Operands table) {
    private static final int CONSTANTS_FOR_A_CALL = 6;

    Stream<Node> than(Node expression) {
        Stream<Node> within = expression.nodes().skip(1).filter(node -> !(node instanceof Node.Reference));
        return Stream.concat(within, withSimplerArgument(expression)).distinct();
    }

    private Stream<Node> withSimplerArgument(Node node) {
        if (!(node instanceof Node.Call call)) {
            return Stream.empty();
        }
        List<Node> arguments = call.arguments();
        return IntStream.range(0, arguments.size())
                .boxed()
                .flatMap(index -> standIns(arguments.get(index), call.signature().operands().get(index))
                        .map(standIn -> new Node.Call(call.signature(), Smaller.replaced(arguments, index, standIn))));
    }

    private Stream<Node> standIns(Node argument, Kind wanted) {
        if (argument instanceof Node.Reference column) {
            return table.constants(column);
        } else if (argument instanceof Node.Constant) {
            return constants(argument.kind()).limit(1).filter(plainest -> !plainest.equals(argument));
        }
        return Smaller.inOrder(
                argument.nodes().skip(1).filter(node -> node.kind().fits(wanted)),
                constants(argument.kind()).limit(CONSTANTS_FOR_A_CALL),
                withSimplerArgument(argument));
    }

    /** For a group, the plainest constant of each member. */
    private static Stream<Node> constants(Kind kind) {
        List<String> values = EdgeValues.of(kind);
        return values.isEmpty()
                ? kind.children().stream().flatMap(member -> constants(member).limit(1))
                : values.stream().map(value -> Constants.plain(kind, value));
    }
}
