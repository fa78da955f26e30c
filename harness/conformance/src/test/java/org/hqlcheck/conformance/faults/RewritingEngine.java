package org.hqlcheck.conformance.faults;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineInfo;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Session;
import org.hqlcheck.api.TextDecoder;
import org.hqlcheck.api.Value;

/** An engine whose statements are changed on the way in, and whose outcomes on the way out. */
record RewritingEngine(Engine engine, UnaryOperator<String> statements, BiFunction<String, Outcome, Outcome> outcomes)
        implements Engine {
    interface CellChange {
        Value apply(int row, int column, Value value);
    }

    static Outcome withCells(Outcome outcome, CellChange change) {
        if (!(outcome instanceof Outcome.Rows result)) {
            return outcome;
        }
        List<List<Value>> rows = result.rows();
        return new Outcome.Rows(
                result.columns(),
                IntStream.range(0, rows.size())
                        .mapToObj(row -> IntStream.range(0, rows.get(row).size())
                                .mapToObj(column ->
                                        change.apply(row, column, rows.get(row).get(column)))
                                .toList())
                        .toList());
    }

    @Override
    public Session open() {
        Session session = engine.open();
        return new Session() {
            @Override
            public Outcome execute(String sql) {
                return outcomes.apply(sql, session.execute(statements.apply(sql)));
            }

            @Override
            public void close() {
                session.close();
            }
        };
    }

    @Override
    public Optional<TextDecoder> decoder() {
        return engine.decoder()
                .map(decoder ->
                        (columns, properties, lines) -> outcomes.apply("", decoder.decode(columns, properties, lines)));
    }

    @Override
    public EngineInfo info() {
        return engine.info();
    }

    @Override
    public void close() {
        engine.close();
    }
}
