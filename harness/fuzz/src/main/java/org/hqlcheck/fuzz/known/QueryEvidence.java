package org.hqlcheck.fuzz.known;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.hqlcheck.fuzz.query.QueryTrial;
import org.hqlcheck.fuzz.query.Request;
import org.hqlcheck.lines.Setting;
import org.hqlcheck.syntax.tree.*;

/** Makes a known bug of whole queries from its case, its shape and its evidence. */
final class QueryEvidence {
    static final Predicate<Deviation> A_VALUE = Deviation.InCell.class::isInstance;
    static final Predicate<Deviation> WRONG_ROWS = A_VALUE.or(Deviation.RowCount.class::isInstance);

    private QueryEvidence() {}

    static KnownBug cured(String name, Predicate<Request> shape, Predicate<Deviation> effect, Setting... cure) {
        return bug("engine-bugs/" + name, shape, Evidence.Cure.of(effect, cure));
    }

    static KnownBug error(String name, Predicate<Request> shape, String message) {
        return bug("engine-bugs/" + name, shape, Evidence.ExactError.of(message));
    }

    static <T extends Node> KnownBug detour(
            String name,
            Predicate<Request> shape,
            Class<T> kind,
            UnaryOperator<T> change,
            Predicate<Deviation> effect) {
        return bug("engine-bugs/" + name, shape, around(kind, change, effect));
    }

    static <T extends Node> Evidence around(Class<T> kind, UnaryOperator<T> change, Predicate<Deviation> effect) {
        return new Evidence.Detour((trial, script) -> script.rewriting(kind, change), effect);
    }

    static KnownBug bug(String caseId, Predicate<Request> shape, Evidence evidence) {
        return new KnownBug(
                caseId, trial -> trial instanceof QueryTrial query && shape.test(query.request()), evidence);
    }

    static KnownBug predicted(String name, Predicate<Request> shape, Predicate<Place> wrong) {
        return bug("engine-bugs/" + name, shape, new Evidence.Prediction(Deviation.at(wrong)));
    }
}
