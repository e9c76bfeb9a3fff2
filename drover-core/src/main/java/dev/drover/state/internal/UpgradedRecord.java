package dev.drover.state.internal;

import dev.drover.state.StateReader;

/** What an upgrade makes of a value that an older release saved. */
public interface UpgradedRecord {
    /** A reader that is at the record. */
    StateReader toReader();
}
