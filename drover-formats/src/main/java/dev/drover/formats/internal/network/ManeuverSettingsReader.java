package dev.drover.formats.internal.network;

import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.maneuver.RetreatOption;
import dev.drover.maneuver.StepOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads the settings of a maneuver, for an order of a scenario or a task of a network. */
public final class ManeuverSettingsReader {
    private static final String[] PARAMETERS = {
        "point",
        "detourScale",
        "turnRate",
        "pitchRate",
        "stepOptions",
        "approachOptions",
        "fleeSamples",
        "fleeRadius",
        "commitTime",
        "retreatOptions",
        "verticalCoverRange",
        "coverRange",
        "coverSteps",
        "coverSpokes",
        "probeRange",
        "probeHeadings",
        "probeBands",
        "pushDeadZone",
        "pushGain",
        "pushAcceleration",
        "pushCutoff"
    };

    private ManeuverSettingsReader() {}

    /** Reads a map that may have the keys of the settings, and the given keys besides. */
    public static YamlMap entry(YamlValue value, String... more) {
        List<String> keys = new ArrayList<>(Arrays.asList(more));
        keys.addAll(Arrays.asList(PARAMETERS));
        return value.map(keys.toArray(more));
    }

    public static ManeuverSettings read(ManeuverSettings start, YamlMap entry) {
        ManeuverSettings settings = entry.apply(
                "point",
                start,
                (base, point) -> Coordinates.isPair(point)
                        ? base.withPoint(
                                Coordinates.point(point).x(),
                                Coordinates.point(point).y())
                        : base.withPoint(Coordinates.point(point)));
        settings = entry.applyNumber("detourScale", settings, ManeuverSettings::withDetourScale);
        settings = entry.applyNumber("turnRate", settings, ManeuverSettings::withTurnRate);
        settings = entry.applyNumber("pitchRate", settings, ManeuverSettings::withPitchRate);
        settings = entry.applyInt("fleeSamples", settings, ManeuverSettings::withFleeSamples);
        settings = entry.applyNumber("fleeRadius", settings, ManeuverSettings::withFleeRadius);
        settings = entry.applyNumber("commitTime", settings, ManeuverSettings::withCommitTime);
        settings = entry.applyNumber("verticalCoverRange", settings, ManeuverSettings::withVerticalCoverRange);
        settings = entry.applyNumber("coverRange", settings, ManeuverSettings::withCoverRange);
        settings = entry.applyInt("coverSteps", settings, ManeuverSettings::withCoverSteps);
        settings = entry.applyInt("coverSpokes", settings, ManeuverSettings::withCoverSpokes);
        settings = entry.applyNumber("probeRange", settings, ManeuverSettings::withProbeRange);
        settings = entry.applyInt("probeHeadings", settings, ManeuverSettings::withProbeHeadings);
        settings = entry.applyInt("probeBands", settings, ManeuverSettings::withProbeBands);
        settings = entry.applyNumber("pushDeadZone", settings, ManeuverSettings::withPushDeadZone);
        settings = entry.applyNumber("pushGain", settings, ManeuverSettings::withPushGain);
        settings = entry.applyNumber("pushAcceleration", settings, ManeuverSettings::withPushAcceleration);
        settings = entry.applyNumber("pushCutoff", settings, ManeuverSettings::withPushCutoff);
        settings = entry.apply(
                "stepOptions",
                settings,
                (base, options) -> base.withStepOptions(
                        options.constants("step option", StepOption.class).toArray(new StepOption[0])));
        settings = entry.apply(
                "approachOptions",
                settings,
                (base, options) -> base.withApproachOptions(options.constants("approach option", ApproachOption.class)
                        .toArray(new ApproachOption[0])));
        return entry.apply(
                "retreatOptions",
                settings,
                (base, options) -> base.withRetreatOptions(
                        options.constants("retreat option", RetreatOption.class).toArray(new RetreatOption[0])));
    }
}
