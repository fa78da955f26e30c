package org.hqlcheck.conformance.faults;

import java.util.List;
import java.util.Optional;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineInfo;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Session;
import org.hqlcheck.api.TextDecoder;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;

/**
 * Keeps the last of a map's repeated keys, not the first. To see them it has a shadow engine read each map of
 * primitives as an array of pairs, which lies in a file in just the same way.
 */
record LastKeyEngine(Engine engine, Engine shadow) implements Engine {
    @Override
    public Session open() {
        Session session = engine.open();
        Session shadowSession = shadow.open();
        return new Session() {
            @Override
            public Outcome execute(String sql) {
                return keepLast(session.execute(sql), shadowSession.execute(asPairs(sql)));
            }

            @Override
            public void close() {
                session.close();
                shadowSession.close();
            }
        };
    }

    @Override
    public Optional<TextDecoder> decoder() {
        return engine.decoder().map(decoder -> (columns, properties, lines) -> {
            List<Column> pairs = columns.stream()
                    .map(column -> new Column(
                            column.name(), Type.parse(asPairs(column.type().toString()))))
                    .toList();
            return keepLast(decoder.decode(columns, properties, lines), decoder.decode(pairs, properties, lines));
        });
    }

    @Override
    public EngineInfo info() {
        return engine.info();
    }

    @Override
    public void close() {
        engine.close();
        shadow.close();
    }

    private static String asPairs(String text) {
        return text.replaceAll("(?i)map<(\\w+), ?(\\w+)>", "array<struct<k:$1,v:$2>>");
    }

    private static Outcome keepLast(Outcome outcome, Outcome inPairs) {
        if (outcome instanceof Outcome.Rows real
                && inPairs instanceof Outcome.Rows pairs
                && real.rows().size() == pairs.rows().size()) {
            return RewritingEngine.withCells(
                    outcome,
                    (row, column, value) -> value instanceof Value.Mapping map
                                    && pairs.rows().get(row).get(column) instanceof Value.Array all
                            ? new Value.Mapping(map.entries().stream()
                                    .map(entry -> last(entry, all))
                                    .toList())
                            : value);
        }
        return outcome;
    }

    private static Value.Entry last(Value.Entry first, Value.Array pairs) {
        return pairs.elements().stream()
                .filter(pair -> pair instanceof Value.Struct struct
                        && struct.fields().get(0).equals(first.key()))
                .skip(1)
                .reduce((earlier, later) -> later)
                .map(pair -> new Value.Entry(
                        first.key(), ((Value.Struct) pair).fields().get(1)))
                .orElse(first);
    }
}
