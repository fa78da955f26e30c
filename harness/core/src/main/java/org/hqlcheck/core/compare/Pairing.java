package org.hqlcheck.core.compare;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Pairs each expected item with an actual one of its own, in any order. Equal items pair by their keys, in linear time.
 * Only the rest, which may match by a tolerance or a pattern, are searched.
 */
final class Pairing {
    private static final int FREE = -1;

    @FunctionalInterface
    interface Fit {
        boolean test(int expected, int actual);
    }

    private final Fit fit;
    private final int[] partnerOfActual;
    private final Set<Integer> free = new LinkedHashSet<>();
    private final List<Integer> pending = new ArrayList<>();

    /** @param expectedKey empty for an item that no key describes */
    Pairing(int expected, IntFunction<Optional<?>> expectedKey, int actual, IntFunction<?> actualKey, Fit fit) {
        this.fit = fit;
        this.partnerOfActual = new int[actual];
        Arrays.fill(partnerOfActual, FREE);
        Map<Object, Deque<Integer>> byKey = new HashMap<>();
        for (int index = 0; index < actual; index++) {
            byKey.computeIfAbsent(actualKey.apply(index), key -> new ArrayDeque<>(1))
                    .add(index);
        }
        for (int index = 0; index < expected; index++) {
            Optional<Integer> twin = expectedKey.apply(index).map(byKey::get).map(Deque::poll);
            if (twin.isPresent()) {
                partnerOfActual[twin.get()] = index;
            } else {
                pending.add(index);
            }
        }
        IntStream.range(0, actual)
                .filter(index -> partnerOfActual[index] == FREE)
                .forEach(free::add);
    }

    /** Pairs expected items until one has no partner, and gives that one. */
    OptionalInt firstUnpaired() {
        for (int expected : pending) {
            if (!pair(expected, new BitSet())) {
                return OptionalInt.of(expected);
            }
        }
        return OptionalInt.empty();
    }

    /** The actual items that have no partner so far. */
    List<Integer> leftOver() {
        return List.copyOf(free);
    }

    /** Takes a free partner, or else one whose own partner can move on. */
    private boolean pair(int expected, BitSet tried) {
        for (int actual : free) {
            if (fit.test(expected, actual)) {
                free.remove(actual);
                partnerOfActual[actual] = expected;
                return true;
            }
        }
        List<Integer> taken = IntStream.range(0, partnerOfActual.length)
                .filter(actual -> !tried.get(actual) && partnerOfActual[actual] != FREE && fit.test(expected, actual))
                .boxed()
                .toList();
        taken.forEach(tried::set);
        for (int actual : taken) {
            if (pair(partnerOfActual[actual], tried)) {
                partnerOfActual[actual] = expected;
                return true;
            }
        }
        return false;
    }
}
