package org.hqlcheck.conformance.faults;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineOptions;
import org.hqlcheck.api.Engines;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Value;
import org.hqlcheck.core.compare.Values;

/** Mistakes that an engine could plausibly make, each planted around the reference engine. */
enum Fault {
    EMPTY_COLLECTION_READ_AS_NULL,
    TRAILING_SPACES_TRIMMED,
    TRAILING_NULL_ELEMENT_DROPPED,
    OUTER_RUN_AS_INNER,
    ERRORS_SWALLOWED,
    WRONG_DUPLICATE_KEY_KEPT,
    POSITION_COUNTED_FROM_ONE;

    private static final Pattern POSITION_ALIAS =
            Pattern.compile("posexplode\\s*\\(.*?\\)\\s*\\w*\\s+as\\s*\\(?(\\w+)", CASE_INSENSITIVE);

    static Engine soundEngine() {
        return Engines.create("reference", EngineOptions.defaults());
    }

    Engine plant() {
        return switch (this) {
            case EMPTY_COLLECTION_READ_AS_NULL -> inValues(Fault::nullIfEmpty);
            case TRAILING_SPACES_TRIMMED ->
                inValues(value ->
                        value instanceof Value.Text text ? Value.of(text.value().replaceFirst(" +$", "")) : value);
            case TRAILING_NULL_ELEMENT_DROPPED -> inValues(Fault::withoutTrailingNull);
            case OUTER_RUN_AS_INNER ->
                new RewritingEngine(
                        soundEngine(),
                        sql -> sql.replaceAll("(?i)(lateral\\s+view)\\s+outer", "$1"),
                        (sql, outcome) -> outcome);
            case ERRORS_SWALLOWED ->
                new RewritingEngine(
                        soundEngine(),
                        sql -> sql,
                        (sql, outcome) -> outcome instanceof Outcome.Failure ? Outcome.OK : outcome);
            case WRONG_DUPLICATE_KEY_KEPT -> new LastKeyEngine(soundEngine(), soundEngine());
            case POSITION_COUNTED_FROM_ONE -> new RewritingEngine(soundEngine(), sql -> sql, Fault::countFromOne);
        };
    }

    private static Engine inValues(UnaryOperator<Value> change) {
        return new RewritingEngine(
                soundEngine(),
                sql -> sql,
                (sql, outcome) ->
                        RewritingEngine.withCells(outcome, (row, column, value) -> Values.rewrite(value, change)));
    }

    private static Value nullIfEmpty(Value value) {
        return value.equals(new Value.Array(List.of())) || value.equals(new Value.Mapping(List.of()))
                ? Value.NULL
                : value;
    }

    private static Value withoutTrailingNull(Value value) {
        return value instanceof Value.Array array
                        && array.elements().lastIndexOf(Value.NULL)
                                == array.elements().size() - 1
                        && !array.elements().isEmpty()
                ? new Value.Array(array.elements().subList(0, array.elements().size() - 1))
                : value;
    }

    private static Outcome countFromOne(String sql, Outcome outcome) {
        if (!(outcome instanceof Outcome.Rows rows)) {
            return outcome;
        }
        List<String> positions = POSITION_ALIAS
                .matcher(sql)
                .results()
                .map(alias -> alias.group(1))
                .toList();
        return RewritingEngine.withCells(
                outcome,
                (row, column, value) -> value instanceof Value.Int position
                                && positions.contains(rows.columns().get(column).name())
                        ? Value.of(position.value() + 1)
                        : value);
    }
}
