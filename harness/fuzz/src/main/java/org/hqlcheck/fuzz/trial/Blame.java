package org.hqlcheck.fuzz.trial;

import java.util.List;
import org.hqlcheck.lines.Setting;

/** Whose fault a difference is, as far as one engine's other ways to the same rows can tell. */
public sealed interface Blame {
    /** What a summary counts it as. */
    String kind();

    String sentence();

    /**
     * The engine has a bug, whichever answer is right.
     *
     * @param way as in "gives another answer without vectorization"
     * @param settings those of that way
     * @param meetsTheOther whether that way gives the other engine's answer
     */
    record Contradiction(String engine, String way, List<Setting> settings, boolean meetsTheOther) implements Blame {
        @Override
        public String kind() {
            return engine + " contradicts itself " + way + (meetsTheOther ? "" : ", with a third answer");
        }

        @Override
        public String sentence() {
            String under = settings.size() == 1 ? " (" + settings.get(0) + ")" : "";
            return "A bug of " + engine + ": " + way + under + " it gives "
                    + (meetsTheOther ? "the other engine's answer." : "a third answer. Both engines may be wrong.");
        }
    }

    /** The engine fails by a fault of its own, which is a bug whatever the right answer is. */
    record Crash(String engine, String fault) implements Blame {
        @Override
        public String kind() {
            return engine + " crashes";
        }

        @Override
        public String sentence() {
            return "A bug of " + engine + ": " + fault + ".";
        }
    }

    /** @param ways how many other ways the engine could take */
    record Open(String engine, String other, int ways) implements Blame {
        @Override
        public String kind() {
            return engine + " does not contradict itself, so " + other + " may be wrong";
        }

        @Override
        public String sentence() {
            return "Possibly a wrong answer of " + other + ": " + engine + " could take " + ways
                    + (ways == 1 ? " other way" : " other ways") + " to the rows, and none gave another answer.";
        }
    }
}
