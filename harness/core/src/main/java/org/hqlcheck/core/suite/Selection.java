package org.hqlcheck.core.suite;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.hqlcheck.api.InputException;
import org.hqlcheck.core.cases.Case;

/** The cases that have any of the tags, match any of the globs, and lie in the shard. No tag or glob means all. */
public record Selection(List<String> tags, List<String> globs, Shard shard) {
    public static final Selection ALL = new Selection(List.of(), List.of(), Shard.WHOLE);

    /** @throws InputException if nothing is selected, or a tag or glob matches nothing and so may be misspelt */
    public List<SelectedFile> from(Suite suite) {
        List<Case> all = suite.cases();
        if (all.isEmpty()) {
            throw new InputException("no cases selected: no .hql, .sql or .q file there has a `--! case`");
        }
        Predicate<Case> chosen = filter("--tag", tags, all, (pattern, named) -> matchesAny(pattern, named.tags()))
                .and(filter(
                        "--case",
                        globs,
                        all,
                        (pattern, named) -> matchesAny(pattern, List.of(named.id(), named.name()))));
        List<SelectedFile> selected = suite.files().stream()
                .filter(shard::holds)
                .map(file -> new SelectedFile(
                        file, file.cases().stream().filter(chosen).toList()))
                .filter(file -> !file.cases().isEmpty())
                .toList();
        if (selected.isEmpty()) {
            throw new InputException("no cases selected: "
                    + (all.stream().anyMatch(chosen)
                            ? "no file falls in shard " + shard + ". Use fewer shards"
                            : "no case matches both --tag and --case"));
        }
        return selected;
    }

    private static Predicate<Case> filter(
            String option, List<String> globs, List<Case> all, BiPredicate<Pattern, Case> matches) {
        Predicate<Case> any = named -> globs.isEmpty();
        for (String glob : globs) {
            Pattern pattern = Globs.compile(glob);
            Predicate<Case> one = named -> matches.test(pattern, named);
            if (all.stream().noneMatch(one)) {
                throw new InputException("no cases selected by " + option + " " + glob);
            }
            any = any.or(one);
        }
        return any;
    }

    private static boolean matchesAny(Pattern pattern, List<String> texts) {
        return texts.stream().anyMatch(pattern.asMatchPredicate());
    }
}
