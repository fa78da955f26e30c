package org.hqlcheck.fuzz.table;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;

/** A simpler type, with the way to carry a cell of the old type over to it. */
record Narrowing(Type type, UnaryOperator<Cell> carry) {
    private static final int ELEMENTS_TRIED = 2;

    static Stream<Narrowing> of(Type type) {
        if (type instanceof Type.ArrayType array) {
            return Stream.concat(
                    toElement(array.element(), cell -> cell),
                    of(array.element()).map(inner -> inner.inEachPart(Type.ArrayType::new)));
        } else if (type instanceof Type.MapType map) {
            return Smaller.inOrder(
                    toElement(map.value(), entry -> part(entry, 1)),
                    toElement(map.key(), entry -> part(entry, 0)),
                    of(map.value())
                            .map(inner -> inner.inPart(1, value -> value)
                                    .inEachPart(value -> new Type.MapType(map.key(), value))),
                    of(map.key())
                            .map(inner ->
                                    inner.inPart(0, key -> key).inEachPart(key -> new Type.MapType(key, map.value()))));
        } else if (type instanceof Type.StructType struct) {
            List<Column> fields = struct.fields();
            return Smaller.inOrder(
                    Smaller.indexes(fields)
                            .map(index -> new Narrowing(fields.get(index).type(), cell -> part(cell, index))),
                    toFewerFields(fields),
                    toSimplerField(fields));
        } else if (type instanceof Type.UnionType union) {
            List<Type> alternatives = union.alternatives();
            return Stream.concat(
                    alternatives.stream().map(alternative -> new Narrowing(alternative, cell -> part(cell, 1))),
                    Smaller.oneReplaced(
                                    alternatives,
                                    alternative -> of(alternative).limit(1).map(Narrowing::type))
                            .map(simpler -> new Narrowing(new Type.UnionType(simpler), cell -> cell)));
        }
        return type.equals(Type.Simple.STRING)
                ? Stream.empty()
                : Stream.of(new Narrowing(Type.Simple.STRING, cell -> cell));
    }

    static Stream<Narrowing> toFewerFields(List<Column> fields) {
        return Smaller.sublists(fields).filter(kept -> !kept.isEmpty()).map(kept -> toFields(fields, kept));
    }

    static Narrowing toFields(List<Column> fields, List<Column> kept) {
        return new Narrowing(
                new Type.StructType(kept),
                onParts(parts -> kept.stream()
                        .map(fields::indexOf)
                        .filter(index -> index < parts.size())
                        .map(parts::get)
                        .toList()));
    }

    static Stream<Narrowing> toSimplerField(List<Column> fields) {
        return Smaller.indexes(fields).flatMap(index -> {
            Column field = fields.get(index);
            return of(field.type())
                    .map(inner -> inner.inPart(
                            index,
                            type -> new Type.StructType(
                                    Smaller.replaced(fields, index, new Column(field.name(), type)))));
        });
    }

    private static Stream<Narrowing> toElement(Type type, UnaryOperator<Cell> within) {
        return IntStream.range(0, ELEMENTS_TRIED)
                .mapToObj(index -> new Narrowing(type, cell -> within.apply(part(cell, index))));
    }

    private Narrowing inEachPart(Function<Type, Type> container) {
        return new Narrowing(
                container.apply(type),
                onParts(parts -> parts.stream().map(carry).toList()));
    }

    private Narrowing inPart(int index, Function<Type, Type> container) {
        return new Narrowing(
                container.apply(type),
                onParts(parts ->
                        index < parts.size() ? Smaller.replaced(parts, index, carry.apply(parts.get(index))) : parts));
    }

    private static UnaryOperator<Cell> onParts(UnaryOperator<List<Cell>> change) {
        return cell -> cell instanceof Cell.Group group ? new Cell.Group(change.apply(group.parts())) : cell;
    }

    /** A cell's part, or its last one if it has too few. */
    private static Cell part(Cell cell, int index) {
        return cell instanceof Cell.Group group && !group.parts().isEmpty()
                ? group.parts().get(Math.min(index, group.parts().size() - 1))
                : cell;
    }
}
