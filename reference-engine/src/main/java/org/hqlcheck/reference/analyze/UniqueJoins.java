package org.hqlcheck.reference.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hqlcheck.api.Type;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.execute.HashJoin;
import org.hqlcheck.reference.execute.KeyedJoin;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.expression.cast.Casts;
import org.hqlcheck.syntax.tree.Source;

/** UNIQUEJOIN, whose tables each list their own keys. */
final class UniqueJoins {
    private UniqueJoins() {}

    static Step analyze(Source.UniqueJoin join, Environment environment) {
        environment.planner().decline();
        List<Step> tables = new ArrayList<>();
        List<List<Expression>> keys = new ArrayList<>();
        Layout layout = new Layout(List.of());
        for (Source.UniqueJoin.Member member : join.members()) {
            Step table = Sources.analyze(member.table(), List.of(), environment);
            JoinRules.checkAliases(layout, table.layout());
            tables.add(table);
            keys.add(Scope.of(table.layout(), environment).bind(member.keys()));
            layout = layout.plus(table.layout());
        }
        List<Type> types = commonTypes(keys, environment.dialect());
        List<KeyedJoin.Member> members = new ArrayList<>();
        for (Step table : tables) {
            List<Expression> own = keys.get(members.size());
            members.add(new KeyedJoin.Member(
                    new HashJoin.Side(table.rows(), table.width()),
                    IntStream.range(0, types.size())
                            .mapToObj(key -> Casts.implicit(own.get(key), types.get(key), environment.dialect()))
                            .toList(),
                    join.members().get(members.size()).preserved()));
        }
        return new Step(layout, new KeyedJoin(members, environment.guard()));
    }

    private static List<Type> commonTypes(List<List<Expression>> keys, Dialect dialect) {
        if (keys.stream().map(List::size).distinct().count() > 1) {
            throw HiveError.semantic("Tables with different or invalid number of keys in UNIQUEJOIN");
        }
        return IntStream.range(0, keys.get(0).size())
                .mapToObj(key -> keys.stream()
                        .map(own -> own.get(key).type())
                        .reduce(Type.Simple.VOID, (left, right) -> Equalities.keyType(left, right, dialect)))
                .toList();
    }
}
