package dev.drover.projectile;

import dev.drover.body.internal.Teams;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.SavedSettings;
import dev.drover.state.internal.v1.BodyUpgrade;
import java.util.stream.IntStream;

/** The saved form of a {@link Weapon}. It is read through the methods that make one, so it passes their checks. */
final class WeaponFormat {
    private static final SavedSettings<Weapon> COMMON = new SavedSettings<Weapon>()
            .number("lifetime", Weapon::lifetime, Weapon::withLifetime)
            .number("radius", Weapon::radius, Weapon::withRadius)
            .number("spread", Weapon::spread, Weapon::withSpread)
            .flag(
                    "spreadOverTarget",
                    Weapon::spreadsOverTarget,
                    (weapon, on) -> on ? weapon.withSpreadOverTarget() : weapon)
            .flag("leads", Weapon::leads, Weapon::withLead)
            .number("reload", Weapon::reload, Weapon::withReload)
            .number("damage", Weapon::damage, Weapon::withDamage)
            .add("teams", WeaponFormat::saveTeams, (weapon, saved) -> weapon.hitting(saved.ints("teams")));

    private WeaponFormat() {}

    static void save(Weapon weapon, StateWriter out) {
        RecordWriter record =
                out.beginRecord().text("flight", weapon.flight.name()).number("speed", weapon.speed);
        if (weapon.flight == Weapon.Flight.STRAIGHT || weapon.flight == Weapon.Flight.HOMING) {
            record.number("acceleration", weapon.acceleration).number("topSpeed", weapon.topSpeed);
        }
        if (weapon.flight == Weapon.Flight.HOMING) {
            record.number("turnRate", weapon.turnRate).text("orbit", weapon.orbit.name());
        } else if (weapon.flight == Weapon.Flight.BALLISTIC) {
            record.number("gravity", weapon.gravity).flag("highArc", weapon.highArc);
        }
        COMMON.write(weapon, record).end();
    }

    static Weapon read(StateReader in) {
        SavedRecord saved = in.getRecord(BodyUpgrade::weapon);
        double speed = saved.number("speed");
        Weapon plain = switch (saved.constant("flight", Weapon.Flight.values())) {
            case STRAIGHT -> accelerated(Weapon.straight(speed), saved);
            case HOMING ->
                accelerated(Weapon.homing(speed, saved.number("turnRate")), saved)
                        .withOrbit(saved.constant("orbit", Weapon.Orbit.values()));
            case BALLISTIC -> Weapon.ballistic(speed, saved.number("gravity")).withHighArc(saved.flag("highArc"));
            case HITSCAN -> Weapon.hitscan(speed);
        };
        return COMMON.read(plain, saved);
    }

    private static Weapon accelerated(Weapon weapon, SavedRecord saved) {
        return weapon.withAcceleration(saved.number("acceleration"), saved.number("topSpeed"));
    }

    private static void saveTeams(Weapon weapon, RecordWriter record) {
        if (!weapon.hitsEnemies) {
            record.beginInts("teams");
            IntStream.range(0, Teams.COUNT)
                    .filter(team -> weapon.hits(team, false))
                    .forEach(record::item);
            record.end();
        }
    }
}
