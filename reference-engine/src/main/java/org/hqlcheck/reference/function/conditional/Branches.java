package org.hqlcheck.reference.function.conditional;

import static org.hqlcheck.api.Type.Simple.BOOLEAN;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.function.Call;
import org.hqlcheck.reference.type.Constants;
import org.hqlcheck.reference.value.Ordering;
import org.hqlcheck.reference.value.Values;

/** CASE in both forms, and {@code if}. Only the branch that is taken is evaluated. */
final class Branches {
    private final List<Expression> tests = new ArrayList<>();
    /** One for each test, and last the one for no match. */
    private final Alternatives results;

    /** @param parts a test and its result, any number of times, and perhaps a last result */
    private Branches(List<Expression> parts, Call call) {
        List<Expression> outcomes = new ArrayList<>();
        for (int index = 0; index + 1 < parts.size(); index += 2) {
            tests.add(parts.get(index));
            outcomes.add(parts.get(index + 1));
        }
        outcomes.add(parts.size() % 2 == 1 ? parts.get(parts.size() - 1) : Constants.NULL);
        results = Alternatives.of(outcomes, call);
    }

    static Expression ifElse(Call call) {
        call.requireCount(3);
        if (call.type(0) != BOOLEAN && call.type(0) != Type.Simple.VOID) {
            throw call.wrongType(
                    "The first argument of function IF should be \"boolean\", but \"" + call.type(0) + "\" is found");
        }
        return new Branches(call.arguments(), call).byCondition();
    }

    static Expression searched(Call call) {
        Branches branches = new Branches(call.arguments(), call);
        for (Expression test : branches.tests) {
            if (test.type() != BOOLEAN) {
                throw call.wrongType("\"boolean\" is expected after WHEN, but \"" + test.type() + "\" is found");
            }
        }
        return branches.byCondition();
    }

    static Expression simple(Call call) {
        call.requireCount(3, Integer.MAX_VALUE);
        Branches branches = new Branches(call.arguments().subList(1, call.size()), call);
        List<Expression> compared = new ArrayList<>(List.of(call.argument(0)));
        compared.addAll(branches.tests);
        Alternatives keys = Alternatives.of(compared, call);
        Comparator<Value> order = Ordering.of(keys.type());
        return new Expression.Computed(branches.results.type(), row -> {
            Value subject = keys.expressions().get(0).evaluate(row);
            return branches.first(
                    row,
                    index -> !subject.isNull()
                            && order.compare(
                                            subject,
                                            keys.expressions().get(index + 1).evaluate(row))
                                    == 0);
        });
    }

    private Expression byCondition() {
        return new Expression.Computed(
                results.type(),
                row -> first(row, index -> Values.isTrue(tests.get(index).evaluate(row))));
    }

    private Value first(List<Value> row, IntPredicate matches) {
        int branch =
                IntStream.range(0, tests.size()).filter(matches).findFirst().orElse(tests.size());
        return results.expressions().get(branch).evaluate(row);
    }
}
