package dev.drover.state.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.state.StateWriter;
import dev.drover.state.internal.SettingsTable.NumberSetting;
import dev.drover.state.internal.SettingsTable.ObjectSetting;
import org.junit.jupiter.api.Test;

class SettingsTableTest {
    private enum Gear {
        LOW,
        HIGH
    }

    private final SettingsTable table = new SettingsTable();
    private final NumberSetting scale = table.number("scale", 1, SettingRange.WORLD_SCALE);
    private final NumberSetting reach = table.scaled("reach", 3, scale, SettingRange.MEASURE);
    private final ObjectSetting<Gear> gear = table.constant("gear", Gear.LOW, Gear.values());
    private final NumberSetting boost =
            table.onlyIf(values -> values.get(gear) == Gear.HIGH, table.flag("boost", false));
    private final SettingValues defaults = table.defaults();
    private final StateWriter out = new StateWriter();

    @Test
    void aDefaultFollowsItsUnitUntilAValueIsGiven() {
        assertThat(defaults.with(scale, 10).get(reach)).isEqualTo(30);
        assertThat(defaults.with(reach, 3).with(scale, 10).get(reach)).isEqualTo(3);
    }

    @Test
    void whatIsGivenComesBackFromASaveAndTheRestStaysUnset() {
        SettingValues values = defaults.with(scale, 2).with(gear, Gear.HIGH).with(boost, true);
        values.write(out.beginRecord()).end();

        assertThat(defaults.read(out.reader().getRecord()))
                .isEqualTo(values)
                .hasSameHashCodeAs(values)
                .isNotEqualTo(values.with(reach, 6));
    }

    @Test
    void aSavedValueIsCheckedAsAnArgumentIs() {
        out.beginRecord().number("reach", -1).end();

        assertThatThrownBy(() -> defaults.read(out.reader().getRecord()))
                .hasMessage("reach must be 0 or more, but is -1");
        assertThatThrownBy(() -> defaults.with(reach, Double.NaN))
                .hasMessage("reach must be a finite number, but is NaN");
    }

    @Test
    void aSavedSettingThatDoesNotApplyIsIgnored() {
        out.beginRecord().flag("boost", true).end();

        assertThat(defaults.read(out.reader().getRecord())).isEqualTo(defaults);
    }

    @Test
    void theHashOfAConstantComesFromItsName() {
        assertThat(defaults.with(gear, Gear.HIGH).hashCode() - defaults.hashCode())
                .isEqualTo("HIGH".hashCode() - "LOW".hashCode());
    }
}
