package org.hqlcheck.engines.local;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A kind of file that shortens a JVM's start, made from a record of the classes that an earlier one loaded. */
sealed interface StartAid permits ClassArchive, ClassList {
    /** Java 8 can archive only its own classes, which gains nothing. */
    static StartAid of(BridgeJvm jvm) {
        return jvm.java().version() == 8 ? new ClassList() : new ClassArchive(jvm);
    }

    String suffix();

    /** The options under which a JVM records what it loads. */
    List<String> recordingTo(Path record);

    /** Writes the file, which is left empty if this Java cannot make one. */
    void make(Path record, Path file) throws IOException;

    /** The option under which a JVM uses the file. */
    String using(Path file);
}
