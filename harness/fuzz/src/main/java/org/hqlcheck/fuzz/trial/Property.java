package org.hqlcheck.fuzz.trial;

import java.util.List;
import net.jqwik.api.Arbitrary;
import org.hqlcheck.fuzz.generate.Sample;

/** Something on which two engines should agree. */
public interface Property {
    /** As {@code --property} takes it. */
    String name();

    /** Tries come in batches that share their set-up, which a {@link Side} then runs only once. */
    Arbitrary<Sample<List<Trial>>> batches();

    /** The property to run in this one's place, if an engine lacks what it needs. */
    default Property orSubstitute(Bench bench) {
        return this;
    }
}
