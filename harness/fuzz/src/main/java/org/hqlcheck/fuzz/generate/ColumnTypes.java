package org.hqlcheck.fuzz.generate;

import static org.hqlcheck.api.Type.Simple.BIGINT;
import static org.hqlcheck.api.Type.Simple.BINARY;
import static org.hqlcheck.api.Type.Simple.BOOLEAN;
import static org.hqlcheck.api.Type.Simple.DATE;
import static org.hqlcheck.api.Type.Simple.DOUBLE;
import static org.hqlcheck.api.Type.Simple.FLOAT;
import static org.hqlcheck.api.Type.Simple.INT;
import static org.hqlcheck.api.Type.Simple.SMALLINT;
import static org.hqlcheck.api.Type.Simple.STRING;
import static org.hqlcheck.api.Type.Simple.TIMESTAMP;
import static org.hqlcheck.api.Type.Simple.TINYINT;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;

/** Every primitive type, inside every kind of container. */
public final class ColumnTypes {
    private static final Arbitrary<Type> DECIMALS = Combinators.combine(
                    Arbitraries.of(1, 3, 5, 10, 18, 19, 30, 38), Arbitraries.of(0, 1, 2, 6, 18, 38))
            .as((precision, scale) -> new Type.DecimalType(precision, Math.min(precision, scale)));
    private static final Arbitrary<Integer> LENGTHS = Arbitraries.of(1, 2, 3, 5, 12);
    private static final Arbitrary<Type> PRIMITIVES = Arbitraries.frequencyOf(
            Tuple.of(4, Arbitraries.<Type>just(STRING)),
            Tuple.of(
                    12,
                    Arbitraries.<Type>of(
                            TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE, BOOLEAN, BINARY, DATE, TIMESTAMP)),
            Tuple.of(2, DECIMALS),
            Tuple.of(1, LENGTHS.<Type>map(Type.CharType::new)),
            Tuple.of(1, LENGTHS.<Type>map(Type.VarcharType::new)));

    private final Sampler sampler;

    public ColumnTypes(Sampler sampler) {
        this.sampler = sampler;
    }

    /** A type of at most so many containers, one inside another. */
    public Type upTo(int depth) {
        if (depth == 0 || sampler.chance(40)) {
            return primitive();
        }
        return around(upTo(depth - 1), () -> upTo(depth - 1));
    }

    /** A narrow type that takes so many separators, or one more if a map comes last. */
    Type ofLevels(int levels) {
        Type type = primitive();
        int used = 0;
        while (used < levels) {
            type = around(type, this::primitive);
            used += type instanceof Type.MapType ? 2 : 1;
        }
        return type;
    }

    private Type around(Type inner, Supplier<Type> sibling) {
        int kind = sampler.between(1, 100);
        if (kind <= 38) {
            return new Type.ArrayType(inner);
        } else if (kind <= 70) {
            return new Type.MapType(primitive(), inner);
        }
        List<Type> members = sampler.list(0, 2, index -> sibling.get());
        members.add(sampler.between(0, members.size()), inner);
        return kind <= 97 ? new Type.StructType(named("f", members)) : new Type.UnionType(members);
    }

    private Type primitive() {
        return sampler.draw(PRIMITIVES);
    }

    public static List<Column> named(String prefix, List<Type> types) {
        return IntStream.range(0, types.size())
                .mapToObj(index -> new Column(prefix + index, types.get(index)))
                .toList();
    }
}
