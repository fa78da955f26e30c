package org.hqlcheck.fuzz;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Falsifier;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;
import net.jqwik.api.facades.ShrinkingSupportFacade;
import net.jqwik.api.lifecycle.TryExecutionResult;
import org.hqlcheck.fuzz.trial.Trial;

/** The one use of jqwik's shrinking API, which is marked internal. It must be called within a jqwik session. */
final class Shrinker {
    private static final int MOST_STEPS = 500;

    private Shrinker() {}

    /** The smallest trial that still fails, or the smallest so far once there is no more time. */
    static Trial shrink(Trial failing, Predicate<Trial> fails, BooleanSupplier hasTime) {
        AssertionError difference = new AssertionError("the engines differ");
        Falsifier<Trial> falsifier = trial -> hasTime.getAsBoolean() && fails.test(trial)
                ? TryExecutionResult.falsified(difference)
                : TryExecutionResult.satisfied();
        return ShrinkingSupportFacade.implementation.shrink(new Step(failing, MOST_STEPS, 0), falsifier, difference);
    }

    /**
     * @param resumeAt where the trial stood among its parent's candidates. jqwik begins again at the first candidate
     *     after each success, and on real Hive it is too costly to fail on the same ones each time.
     */
    private record Step(Trial value, int stepsLeft, int resumeAt) implements Shrinkable<Trial> {
        @Override
        public Stream<Shrinkable<Trial>> shrink() {
            List<Trial> candidates =
                    stepsLeft == 0 ? List.of() : value.smaller().toList();
            List<Shrinkable<Trial>> steps = new ArrayList<>();
            IntStream.range(0, candidates.size())
                    .forEach(index -> steps.add(new Step(candidates.get(index), stepsLeft - 1, index)));
            // The candidates of one kind grow fewer with each success, so the next of that kind stands earlier.
            Collections.rotate(steps, -Math.min(steps.size(), Math.max(0, resumeAt - 2)));
            return steps.stream();
        }

        @Override
        public ShrinkingDistance distance() {
            return ShrinkingDistance.of(stepsLeft);
        }
    }
}
