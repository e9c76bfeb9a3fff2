package dev.drover.state.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class SavedRecordTest {
    private final StateWriter out = new StateWriter();

    @Test
    void fieldsAreFoundByNameInAnyOrderAndOthersAreSkipped() {
        out.beginRecord()
                .number("heading", 90)
                .begin("later")
                .text("heading", "höhle")
                .end()
                .number("spin", 2)
                .flag("on", true)
                .end();
        out.putInt(7);
        StateReader in = out.reader();
        SavedRecord saved = in.getRecord();

        assertThat(List.of(saved.flag("on"), saved.number("spin"), saved.number("heading"), saved.flag("off")))
                .containsExactly(true, 2.0, 90.0, false);
        assertThat(saved.record("later").text("heading")).isEqualTo("höhle");
        assertThat(in.getInt()).isEqualTo(7);
    }

    @Test
    void aFieldThatIsMissingOrDoesNotFitIsNamed() {
        out.beginRecord().integer("team", 300).doubles("x", 1, 2).end();
        SavedRecord saved = out.reader().getRecord();

        assertThatThrownBy(() -> saved.number("radius"))
                .isInstanceOf(BadStateException.class)
                .hasMessage("radius is missing");
        assertThatThrownBy(() -> saved.number("team")).hasMessage("team is of the wrong type");
        assertThatThrownBy(() -> saved.integer("team", 0, 255)).hasMessage("team must be from 0 to 255, but is 300");
        assertThatThrownBy(() -> saved.doubles("x", 3)).hasMessage("x must have 3 items, but has 2");
    }
}
