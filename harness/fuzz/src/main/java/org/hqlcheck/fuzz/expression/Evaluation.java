package org.hqlcheck.fuzz.expression;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.hqlcheck.fuzz.table.Smaller;
import org.hqlcheck.fuzz.trial.Bench;
import org.hqlcheck.fuzz.trial.Trial;
import org.hqlcheck.fuzz.trial.Verdict;

/** One expression of a batch. */
record Evaluation(Node expression, Batch batch) implements Trial {
    /** A difference is confirmed alone, or else among the others: one expression can change how Hive plans them all. */
    @Override
    public Verdict check(Bench bench) {
        if (isAlone()) {
            return bench.compare(batch.table().select(List.of(expression)));
        }
        Verdict verdict = batch.verdict(expression, bench);
        if (!(verdict instanceof Verdict.Different difference)) {
            return verdict;
        }
        Verdict alone = bench.compare(difference.script());
        return alone instanceof Verdict.Same ? bench.compare(batch.amongAgreed(expression, bench)) : alone;
    }

    /** Expressions come before tables, since they need no new one. */
    @Override
    public Stream<Trial> smaller() {
        Operands table = batch.table();
        Stream<Trial> simpler = isAlone()
                ? new Simpler(table).than(expression).map(node -> new Evaluation(node, new Batch(table, List.of(node))))
                : withFewerNeighbours();
        Set<String> used =
                batch.expressions().stream().flatMap(Node::nodes).map(Node::sql).collect(toSet());
        Stream<Operands> smallerTables = Stream.concat(
                Stream.of(table.keeping(used)).filter(narrower -> !narrower.equals(table)),
                Smaller.sublists(table.rows()).map(rows -> new Operands(table.fields(), rows)));
        return Stream.concat(
                simpler,
                smallerTables.map(smaller -> new Evaluation(expression, new Batch(smaller, batch.expressions()))));
    }

    /** Its functions and operators. Casts from one group of types count as one function. */
    @Override
    public Set<String> features() {
        if (!(expression instanceof Node.Call)) {
            return Set.of("a " + expression.kind().group() + " constant");
        }
        return expression
                .calls()
                .map(call -> call.isCast()
                        ? "CAST of " + call.arguments().get(0).kind().group()
                        : call.signature().name())
                .collect(toCollection(TreeSet::new));
    }

    @Override
    public int rowCount() {
        return batch.table().rows().size();
    }

    private boolean isAlone() {
        return batch.expressions().size() == 1;
    }

    private Stream<Trial> withFewerNeighbours() {
        List<Node> neighbours = batch.expressions().stream()
                .filter(other -> !other.equals(expression))
                .toList();
        return Stream.concat(Stream.of(List.<Node>of()), Smaller.sublists(neighbours))
                .distinct()
                .map(kept -> batch.expressions().stream()
                        .filter(node -> node.equals(expression) || kept.contains(node))
                        .toList())
                .map(kept -> new Evaluation(expression, new Batch(batch.table(), kept)));
    }
}
