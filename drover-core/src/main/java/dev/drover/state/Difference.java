package dev.drover.state;

/**
 * Where one part of two snapshots first differs.
 *
 * @param agent the agent's index, or {@link #NO_AGENT}
 * @param field empty if what differs has no label
 * @param values such as "1.5 against 1.75"; empty unless the field is one number, or only one snapshot has it
 */
public record Difference(String part, int agent, String field, String values) {
    public static final int NO_AGENT = -1;

    @Override
    public String toString() {
        return part
                + (agent == NO_AGENT ? "" : ", agent " + agent)
                + (field.isEmpty() ? "" : ", " + field)
                + (values.isEmpty() ? "" : ": " + values);
    }
}
