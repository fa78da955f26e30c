package org.hqlcheck.fuzz.generate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;

/**
 * Draws from arbitraries one after another, for data whose shape follows from an earlier draw. {@code flatMap} would
 * build new generators for each table, and would shrink a type by throwing its data away.
 */
public final class Sampler {
    private static final int GENERATOR_SIZE = 1000;

    private final IdentityHashMap<Arbitrary<?>, RandomGenerator<?>> generators;
    private final Random random;
    private final Set<Sample.Note> notes = new HashSet<>();

    private Sampler(IdentityHashMap<Arbitrary<?>, RandomGenerator<?>> generators, Random random) {
        this.generators = generators;
        this.random = random;
    }

    public static <T> Arbitrary<Sample<T>> arbitrary(Function<Sampler, T> recipe) {
        IdentityHashMap<Arbitrary<?>, RandomGenerator<?>> generators = new IdentityHashMap<>();
        return Arbitraries.fromGenerator(random -> {
            Sampler sampler = new Sampler(generators, random);
            return Shrinkable.unshrinkable(new Sample<>(recipe.apply(sampler), sampler.notes));
        });
    }

    /** The numbers for one use of a seed, which is mixed first: Random begins much alike for neighbouring seeds. */
    public static Random random(long seed, String purpose) {
        return new Random(new SplittableRandom(seed).nextLong() + purpose.hashCode());
    }

    /** @param constant an arbitrary that is built once, since its generator is kept */
    @SuppressWarnings("unchecked")
    public <T> T draw(Arbitrary<T> constant) {
        return (T) generators
                .computeIfAbsent(constant, key -> key.generator(GENERATOR_SIZE))
                .next(random)
                .value();
    }

    public void note(String topic, String label) {
        notes.add(new Sample.Note(topic, label));
    }

    public boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    public int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    public <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public <T> List<T> list(int least, int most, IntFunction<T> item) {
        int size = between(least, most);
        List<T> items = new ArrayList<>(size);
        for (int index = 0; index < size; index++) {
            items.add(item.apply(index));
        }
        return items;
    }
}
