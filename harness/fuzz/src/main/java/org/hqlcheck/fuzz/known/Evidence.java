package org.hqlcheck.fuzz.known;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.hqlcheck.fuzz.trial.Script;
import org.hqlcheck.fuzz.trial.Trial;
import org.hqlcheck.lines.Setting;

/** What must be seen before a difference is put down to a known bug. */
public sealed interface Evidence {
    /** Whether the bug can do that to the trial's outcome. */
    boolean allows(Trial trial, Deviation deviation);

    /** Under the settings, the engine agrees with the other. */
    record Cure(List<Setting> settings, BiPredicate<Trial, Deviation> effect) implements Evidence {
        static Cure of(Predicate<Deviation> effect, Setting... settings) {
            return new Cure(List.of(settings), (trial, deviation) -> effect.test(deviation));
        }

        @Override
        public boolean allows(Trial trial, Deviation deviation) {
            return effect.test(trial, deviation);
        }
    }

    /**
     * The engines agree on a script without what sets the bug off. To excuse a wrong answer
     * rather than an error, it must have the same right answer too.
     */
    record Detour(BiFunction<Trial, Script, Script> around, Predicate<Deviation> effect) implements Evidence {
        @Override
        public boolean allows(Trial trial, Deviation deviation) {
            return effect.test(deviation);
        }
    }

    /** The engines agree on a script that the optimizer can plan, and turning it off there brings back the very same wrong values. */
    record Unplanned(BiFunction<Trial, Script, Script> plannable) implements Evidence {
        @Override
        public boolean allows(Trial trial, Deviation deviation) {
            return !(deviation instanceof Deviation.Crash);
        }
    }

    /** The wrong rows are the other engine's right ones for the script that the bug takes this one for. */
    record Mistaken(UnaryOperator<Script> taken) implements Evidence {
        @Override
        public boolean allows(Trial trial, Deviation deviation) {
            return !(deviation instanceof Deviation.Crash);
        }
    }

    /** The error is this one. A message that could come of any fault, or only echoes the statement, will not do. */
    record ExactError(Pattern message) implements Evidence {
        static ExactError of(String regex) {
            return new ExactError(Pattern.compile(regex));
        }

        @Override
        public boolean allows(Trial trial, Deviation deviation) {
            return deviation instanceof Deviation.Crash crash
                    && message.matcher(crash.message()).find();
        }
    }

    /** The wrong value is the one that the bug makes of the right one. */
    record Prediction(Predicate<Deviation> holds) implements Evidence {
        @Override
        public boolean allows(Trial trial, Deviation deviation) {
            return holds.test(deviation);
        }
    }
}
