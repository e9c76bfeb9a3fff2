package dev.drover.body;

import dev.drover.internal.Require;
import dev.drover.state.internal.SettingsTable;
import dev.drover.state.internal.SettingsTable.ObjectSetting;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;

/** Checks and saves the lists of traits that a {@link Kind} and a {@link Targeting} have. */
final class Traits {
    /** The most in one list, and the most characters in a name. They are compared whenever a target is chosen. */
    private static final int MOST = 32;

    private static final int LONGEST = 64;

    private Traits() {}

    /** The names in order, each once. */
    static List<String> of(Collection<String> names) {
        Require.between("the number of traits", names.size(), 0, MOST);
        names.forEach(name -> Require.between("the length of a trait's name", name.length(), 1, LONGEST));
        return List.copyOf(new TreeSet<>(names));
    }

    /** Declares a list that is null, and left out of saves, until it is given. */
    static ObjectSetting<List<String>> declare(SettingsTable table, String name) {
        return table.object(
                name,
                null,
                (record, same, traits) -> record.list(
                        name,
                        traits,
                        (trait, out) -> out.beginRecord().text("name", trait).end()),
                (saved, same) -> of(saved.list(name, in -> in.getRecord().text("name"))));
    }
}
