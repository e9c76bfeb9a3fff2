package dev.drover.formats.internal.network;

import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.projectile.Weapon;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the {@code weapons} of a scenario or a network file. */
public final class WeaponReader {
    private WeaponReader() {}

    public static Map<String, Weapon> readAll(YamlMap file, Map<String, Integer> teams) {
        Map<String, Weapon> weapons = new LinkedHashMap<>();
        if (file.has("weapons")) {
            for (Map.Entry<String, YamlValue> entry :
                    file.get("weapons").entries().entrySet()) {
                weapons.put(entry.getKey(), read(entry.getValue(), teams));
            }
        }
        return weapons;
    }

    static Weapon read(YamlValue value, Map<String, Integer> teams) {
        return value.checked(() -> weapon(value, teams));
    }

    private static Weapon weapon(YamlValue value, Map<String, Integer> teams) {
        YamlMap entry = value.map(
                "speed",
                "range",
                "gravity",
                "turnRate",
                "acceleration",
                "topSpeed",
                "highArc",
                "orbit",
                "lifetime",
                "radius",
                "spread",
                "lead",
                "reload",
                "damage",
                "hits",
                "muzzle",
                "arc",
                "needsLine",
                "fuse",
                "bounce",
                "blast");
        Weapon weapon = flight(entry);
        entry.allowOnly("topSpeed", entry.has("acceleration"), "acceleration");
        if (entry.has("acceleration")) {
            weapon = weapon.withAcceleration(
                    entry.get("acceleration").number(), entry.get("topSpeed").number());
        }
        weapon = entry.applyBoolean("highArc", weapon, Weapon::withHighArc);
        weapon = entry.apply(
                "orbit", weapon, (base, rule) -> base.withOrbit(rule.constant("orbit rule", Weapon.Orbit.class)));
        if (entry.has("fuse") && entry.has("lifetime")) {
            throw entry.get("lifetime").error("a shot with a fuse lasts as long as that burns; remove one of the two");
        }
        weapon = entry.applyNumber("lifetime", weapon, Weapon::withLifetime);
        weapon = entry.applyNumber("fuse", weapon, Weapon::withFuse);
        weapon = entry.applyNumber("bounce", weapon, Weapon::withBounce);
        weapon = entry.applyNumber("blast", weapon, Weapon::withBlast);
        weapon = entry.applyNumber("arc", weapon, Weapon::withArc);
        weapon = entry.applyBoolean("needsLine", weapon, Weapon::withNeedsLine);
        weapon = entry.apply("muzzle", weapon, (base, muzzle) -> {
            double[] offset = muzzle.numbers("[forward, left, up]", 3, 3);
            return base.withMuzzle(offset[0], offset[1], offset[2]);
        });
        weapon = entry.applyNumber("radius", weapon, Weapon::withRadius);
        weapon = entry.apply(
                "spread",
                weapon,
                (base, spread) -> spread.is("target") ? base.withSpreadOverTarget() : base.withSpread(spread.number()));
        weapon = entry.applyBoolean("lead", weapon, Weapon::withLead);
        weapon = entry.applyNumber("damage", weapon, Weapon::withDamage);
        weapon = entry.applyNumber("reload", weapon, Weapon::withReload);
        return entry.apply(
                "hits",
                weapon,
                (base, hits) -> hits.is("enemies")
                        ? base
                        : hits.is("everyone") ? base.hittingEveryone() : base.hitting(numbers(hits, teams)));
    }

    private static Weapon flight(YamlMap entry) {
        boolean flies = entry.oneOf("speed", "range").equals("speed");
        entry.allowOnly("gravity", flies, "speed");
        entry.allowOnly("turnRate", flies, "speed");
        if (!flies) {
            return Weapon.hitscan(entry.get("range").number());
        }
        double speed = entry.get("speed").number();
        if (!entry.has("gravity") && !entry.has("turnRate")) {
            return Weapon.straight(speed);
        }
        return entry.oneOf("gravity", "turnRate").equals("gravity")
                ? Weapon.ballistic(speed, entry.get("gravity").number())
                : Weapon.homing(speed, entry.get("turnRate").number());
    }

    private static int[] numbers(YamlValue names, Map<String, Integer> teams) {
        List<YamlValue> listed = names.oneOrMore();
        int[] numbers = new int[listed.size()];
        for (int index = 0; index < numbers.length; index++) {
            numbers[index] = listed.get(index).pick("team", teams);
        }
        return numbers;
    }
}
