package org.hqlcheck.fuzz.expression;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hqlcheck.fuzz.table.Smaller;

/** Simpler versions of an expression: with fewer calls, a cast for a call, fewer columns or a plainer constant. */
record Simpler(Operands table) {
    private static final int CONSTANTS_FOR_A_CALL = 6;
    private static final List<Signature> CONVERSIONS = List.of(
            Signature.of(Kind.DATE, "CAST({moment} AS date)"),
            Signature.of(Kind.TIMESTAMP, "CAST({moment} AS timestamp)"),
            Signature.of(Kind.DOUBLE, "CAST({numeral} AS double)"),
            Signature.of(Kind.STRING, "CAST({any} AS string)"));

    Stream<Node> than(Node expression) {
        Stream<Node> within = expression.nodes().skip(1).filter(node -> !(node instanceof Node.Reference));
        return Smaller.<Node>inOrder(within, conversions(expression), withSimplerArgument(expression))
                .distinct();
    }

    /** The casts that a call makes unasked. A fault in one is then one finding, whichever functions show it. */
    private static Stream<Node> conversions(Node node) {
        if (!(node instanceof Node.Call call) || call.isCast()) {
            return Stream.empty();
        }
        return IntStream.range(0, call.arguments().size())
                .boxed()
                .flatMap(index -> CONVERSIONS.stream()
                        .filter(cast -> cast.operands()
                                .contains(call.signature().operands().get(index)))
                        .map(cast ->
                                new Node.Call(cast, List.of(call.arguments().get(index)))));
    }

    private Stream<Node> withSimplerArgument(Node node) {
        if (!(node instanceof Node.Call call)) {
            return Stream.empty();
        }
        List<Node> arguments = call.arguments();
        return IntStream.range(0, arguments.size())
                .boxed()
                .flatMap(index -> standIns(
                                arguments.get(index),
                                call.signature().operands().get(index))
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
