package dev.drover.app;

import dev.drover.formats.Scenario;
import java.io.IOException;

/** Something that watches a run and writes a file. */
public interface Recorder {
    /** Called at the start and after every step. */
    void record(Scenario scenario) throws IOException;

    void finish(Scenario scenario) throws IOException;
}
