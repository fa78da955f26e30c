package org.hqlcheck.fuzz.query;

import java.util.List;
import java.util.Optional;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.fuzz.trial.*;
import org.hqlcheck.lines.Setting;

/** Sorts a difference by asking one engine for the same rows in each {@link Oracle}'s way. */
final class CrossExamination {
    private final Request request;
    private final Side suspect;
    private final Outcome own;
    private final Side other;
    private final Outcome others;

    /** The reference engine has only one way to any rows, so it is never the one that is asked. */
    CrossExamination(Request request, Verdict.Different difference, Bench bench) {
        boolean isLeft = bench.right().isReference() && !bench.left().isReference();
        this.request = request;
        this.suspect = isLeft ? bench.left() : bench.right();
        this.own = isLeft ? difference.left() : difference.right();
        this.other = isLeft ? bench.right() : bench.left();
        // A difference at an earlier statement holds no answer to the last, which each way runs.
        this.others = difference.script().equals(request.script())
                ? isLeft ? difference.right() : difference.left()
                : other.run(request.script(), List.of()).outcome();
    }

    /** A way that the engine refuses says nothing: Hive refuses most subqueries without its optimizer. */
    Blame blame() {
        Optional<Blame> third = Optional.empty();
        int taken = 0;
        for (Oracle oracle : Oracle.values()) {
            Optional<Oracle.Ways> offered = oracle.ways(request, suspect.info());
            if (offered.isEmpty() || (oracle == Oracle.PARTS && !own.succeeded())) {
                continue;
            }
            Oracle.Ways ways = offered.get();
            Outcome tested = oracle == Oracle.PARTS ? run(ways.tested(), List.of()) : own;
            Outcome plainer = run(ways.plainer(), ways.settings());
            if (!plainer.succeeded() || (oracle == Oracle.PARTS && !tested.succeeded())) {
                continue;
            }
            taken++;
            if (oracle != Oracle.PARTS && agree(others, plainer)) {
                return contradiction(oracle, ways.settings(), true);
            } else if (third.isEmpty() && !agree(plainer, tested)) {
                third = Optional.of(contradiction(oracle, ways.settings(), false));
            }
        }
        return third.or(() -> Crashes.in(own, request.script())
                        .map(fault -> new Blame.Crash(suspect.info().id(), fault)))
                .orElse(new Blame.Open(suspect.info().id(), other.info().id(), taken));
    }

    /** With as few of its settings as halving finds. */
    Blame narrowed(Blame blame) {
        if (!(blame instanceof Blame.Contradiction found) || !found.meetsTheOther()) {
            return blame;
        }
        List<Setting> settings = found.settings();
        int middle = settings.size() / 2;
        for (List<Setting> half : List.of(settings.subList(0, middle), settings.subList(middle, settings.size()))) {
            if (middle > 0 && agree(others, run(request.script(), half))) {
                return narrowed(new Blame.Contradiction(found.engine(), found.way(), half, true));
            }
        }
        return blame;
    }

    private Blame contradiction(Oracle oracle, List<Setting> settings, boolean meetsTheOther) {
        return new Blame.Contradiction(suspect.info().id(), oracle.way(), settings, meetsTheOther);
    }

    private Outcome run(Script script, List<Setting> settings) {
        return suspect.runUnder(settings, script, Bench.columns(others)).outcome();
    }

    private boolean agree(Outcome first, Outcome second) {
        return Bench.judgeExactly(request::script, first, second) instanceof Verdict.Same;
    }
}
