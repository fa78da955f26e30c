package org.hqlcheck.fuzz.expression;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hqlcheck.api.Setting;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.fuzz.known.KnownBug;
import org.hqlcheck.fuzz.known.Place;
import org.hqlcheck.fuzz.known.Slip;

/** Hive's known bugs in expressions. Each needs a call of some shape, anywhere within the expression. */
public final class ExpressionBugs {
    private static final List<Setting> NO_OPTIMIZER = List.of(new Setting("hive.cbo.enable", "false"));
    private static final Predicate<Slip> A_VALUE = Slip.InCell.class::isInstance;
    private static final Predicate<Slip> A_TYPE = Slip.ColumnType.class::isInstance;

    public static final List<KnownBug> ALL = List.of(
            optimizer(
                    "integer-constant-keeps-its-type",
                    call -> takesConstant(call, Kind.TINYINT, Kind.SMALLINT, Kind.BIGINT),
                    A_VALUE.or(A_TYPE)),
            optimizer(
                    "constant-timestamp-past-9999",
                    call -> call.kind().fits(Kind.TIME)
                            && isConstant(call)
                            && call.sql().contains("9999-"),
                    A_VALUE),
            optimizer(
                    "wide-decimal-beside-a-double",
                    ExpressionBugs::mixesDecimal,
                    Slip.at(place -> place.wrong().isNull())),
            optimizer(
                    "in-over-mixed-numbers", call -> is(call, "IN (, )", "NOT IN (, )") && mixesNumbers(call), A_VALUE),
            optimizer("constant-char-loses-its-padding", call -> takesConstant(call, Kind.CHAR), A_VALUE),
            optimizer(
                    "constant-negative-zero",
                    call -> call.arguments().stream().anyMatch(ExpressionBugs::isNegativeZero),
                    A_VALUE),
            // Its cure is a job, which is too slow to try for each difference.
            bug(
                    "computed-char-is-padded",
                    call -> is(call, "lower", "upper", "concat"),
                    Slip.at(ExpressionBugs::lacksPadding),
                    List.of()),
            bug(
                    "length-of-a-binary-column",
                    ExpressionBugs::measuresBinary,
                    A_VALUE.or(Slip.error("_length(")),
                    List.of()),
            bug(
                    "nullif-of-a-column",
                    call -> is(call, "nullif") && !isConstant(call),
                    Slip.error("NULLIF(").or(Slip.error("serde2.lazy.Lazy")),
                    List.of()));

    private ExpressionBugs() {}

    private static KnownBug optimizer(String name, Predicate<Node.Call> shape, Predicate<Slip> causes) {
        return bug(name, shape, causes, NO_OPTIMIZER);
    }

    private static KnownBug bug(String name, Predicate<Node.Call> shape, Predicate<Slip> causes, List<Setting> cure) {
        return new KnownBug(
                "engine-bugs/expressions:" + name,
                trial -> trial instanceof Evaluation evaluation
                        && evaluation.expression().calls().anyMatch(shape),
                causes,
                cure);
    }

    private static boolean is(Node.Call call, String... names) {
        return List.of(names).contains(call.signature().name());
    }

    private static boolean isConstant(Node node) {
        return node.nodes().noneMatch(Node.Reference.class::isInstance);
    }

    private static boolean takesConstant(Node.Call call, Kind... kinds) {
        return call.arguments().stream()
                .anyMatch(argument -> isConstant(argument) && Stream.of(kinds).anyMatch(kind -> mayBe(argument, kind)));
    }

    /** Of some calls only the group of the result is known. */
    private static boolean mayBe(Node node, Kind kind) {
        return kind.fits(node.kind());
    }

    private static boolean mixesDecimal(Node.Call call) {
        return call.arguments().size() > 1
                && call.arguments().stream().anyMatch(argument -> mayBe(argument, Kind.DECIMAL));
    }

    private static boolean mixesNumbers(Node.Call call) {
        return call.signature().operands().get(0).fits(Kind.NUMBER)
                && call.arguments().stream()
                        .anyMatch(argument -> !argument.kind().fits(Kind.INTEGRAL));
    }

    private static boolean isNegativeZero(Node node) {
        return isConstant(node) && node.sql().matches(".*-0\\.0\\D.*");
    }

    /** Hive casts the column's bytes to the wrong class, and counts the spare room of a computed value. */
    private static boolean measuresBinary(Node.Call call) {
        return is(call, "octet_length", "character_length")
                && call.arguments().get(0).kind() == Kind.BINARY;
    }

    private static boolean lacksPadding(Place place) {
        return place.type() instanceof Type.CharType
                && place.right() instanceof Value.Text right
                && place.wrong() instanceof Value.Text wrong
                && right.value().stripTrailing().equals(wrong.value().stripTrailing());
    }
}
