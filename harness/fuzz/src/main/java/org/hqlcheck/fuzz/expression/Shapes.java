package org.hqlcheck.fuzz.expression;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tests of one call, by which a known bug says what it needs. */
final class Shapes {
    static final Predicate<Node.Call> CASE = call -> call.signature().name().startsWith("CASE");
    static final Predicate<Node.Call> CONDITIONAL = CASE.or(named("if", "coalesce", "nvl", "nullif"));
    static final Predicate<Node.Call> IN = named("IN (, )", "NOT IN (, )");
    static final Predicate<Node.Call> BETWEEN = named("BETWEEN AND", "NOT BETWEEN AND");
    static final Predicate<Node.Call> COMPARISON = named("=", "!=", "<", "<=", ">", ">=", "<=>");
    static final Predicate<Node.Call> CONSTANT = Shapes::isConstant;
    static final Predicate<Node.Call> TAKES_A_CONSTANT = takes(Shapes::isConstant);
    static final Predicate<Node.Call> REPEATS_A_COLUMN = call -> {
        List<Node> columns =
                call.nodes().filter(Node.Reference.class::isInstance).toList();
        return Set.copyOf(columns).size() < columns.size();
    };

    private Shapes() {}

    static Predicate<Node.Call> named(String... names) {
        return call -> List.of(names).contains(call.signature().name());
    }

    static Predicate<Node.Call> takes(Predicate<Node> operand) {
        return call -> call.arguments().stream().anyMatch(operand);
    }

    static Predicate<Node.Call> takes(Kind... kinds) {
        return takes(operand -> mayBe(operand, kinds));
    }

    static Predicate<Node.Call> takesConstant(Kind... kinds) {
        return takes(operand -> isConstant(operand) && mayBe(operand, kinds));
    }

    static Predicate<Node.Call> takesCall(Predicate<Node.Call> shape) {
        return takes(operand -> operand instanceof Node.Call call && shape.test(call));
    }

    static Predicate<Node.Call> gives(Kind... kinds) {
        return call -> mayBe(call, kinds);
    }

    /** Whether a constant among the operands is written in some way. */
    static Predicate<Node.Call> takesWritten(String regex) {
        Predicate<String> written = Pattern.compile(regex).asPredicate();
        return takes(operand -> operand instanceof Node.Constant && written.test(operand.sql()));
    }

    static boolean isConstant(Node node) {
        return node.nodes().noneMatch(Node.Reference.class::isInstance);
    }

    /** Of some calls only the group of the result is known. */
    private static boolean mayBe(Node node, Kind... kinds) {
        return Stream.of(kinds)
                .anyMatch(kind -> kind.fits(node.kind()) || node.kind().fits(kind));
    }
}
