package dev.drover.maneuver;

import dev.drover.geometry.Vec3;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.SavedSettings;

/** The saved forms of {@link ManeuverSettings} and {@link ChaseSettings}. */
final class SettingsFormat {
    static final SavedSettings<ManeuverSettings> MANEUVER = new SavedSettings<ManeuverSettings>()
            .add("point", SettingsFormat::savePoint, SettingsFormat::withPoint)
            .options("stepOptions", StepOption.values(), ManeuverSettings::has, ManeuverSettings::withStepOptions)
            .options(
                    "approachOptions",
                    ApproachOption.values(),
                    ManeuverSettings::has,
                    ManeuverSettings::withApproachOptions)
            .options(
                    "retreatOptions",
                    RetreatOption.values(),
                    ManeuverSettings::has,
                    ManeuverSettings::withRetreatOptions)
            .number("detourScale", ManeuverSettings::detourScale, ManeuverSettings::withDetourScale)
            .number("turnRate", settings -> given(settings.turnRate), ManeuverSettings::withTurnRate)
            .number("pitchRate", ManeuverSettings::pitchRate, ManeuverSettings::withPitchRate)
            .integer("fleeSamples", ManeuverSettings::fleeSamples, ManeuverSettings::withFleeSamples)
            .number("fleeRadius", settings -> given(settings.fleeRadius), ManeuverSettings::withFleeRadius)
            .number("commitTime", ManeuverSettings::commitTime, ManeuverSettings::withCommitTime)
            .number(
                    "verticalCoverRange",
                    ManeuverSettings::verticalCoverRange,
                    ManeuverSettings::withVerticalCoverRange)
            .number("coverRange", ManeuverSettings::coverRange, ManeuverSettings::withCoverRange)
            .integer("coverSteps", ManeuverSettings::coverSteps, ManeuverSettings::withCoverSteps)
            .integer("coverSpokes", ManeuverSettings::coverSpokes, ManeuverSettings::withCoverSpokes)
            .number("probeRange", ManeuverSettings::probeRange, ManeuverSettings::withProbeRange)
            .integer("probeHeadings", ManeuverSettings::probeHeadings, ManeuverSettings::withProbeHeadings)
            .integer("probeBands", ManeuverSettings::probeBands, ManeuverSettings::withProbeBands)
            .number("pushDeadZone", settings -> given(settings.pushDeadZone), ManeuverSettings::withPushDeadZone)
            .number("pushGain", ManeuverSettings::pushGain, ManeuverSettings::withPushGain)
            .number(
                    "pushAcceleration",
                    settings -> given(settings.pushAcceleration),
                    ManeuverSettings::withPushAcceleration)
            .number("pushCutoff", ManeuverSettings::pushCutoff, ManeuverSettings::withPushCutoff);

    static final SavedSettings<ChaseSettings> CHASE = new SavedSettings<ChaseSettings>()
            .add(
                    "maneuver",
                    (settings, record) -> record.record("maneuver", settings.maneuver, ManeuverSettings::save),
                    (settings, saved) -> settings.withManeuver(ManeuverSettings.read(saved.reader("maneuver"))))
            .number("keepAway", settings -> given(settings.keepAway), ChaseSettings::withKeepAway)
            .number("followDistance", settings -> given(settings.followDistance), ChaseSettings::withFollowDistance)
            .number("fearThreshold", ChaseSettings::fearThreshold, ChaseSettings::withFearThreshold)
            .number("searchTime", ChaseSettings::searchTime, ChaseSettings::withSearchTime)
            .number("maxElevation", ChaseSettings::maxElevation, ChaseSettings::withMaxElevation)
            .flag("armed", settings -> settings.armed, ChaseSettings::withArmed)
            .flag("afraid", settings -> settings.afraid, ChaseSettings::withAfraid)
            .flag("fearless", settings -> settings.fearless, ChaseSettings::withFearless)
            .flag("attackWhileScared", settings -> settings.attackWhileScared, ChaseSettings::withAttackWhileScared)
            .add(
                    "patrol",
                    (settings, record) -> record.record("patrol", settings.patrol, SettingsFormat::savePatrol),
                    (settings, saved) -> settings.withPatrol(readPatrol(saved.record("patrol"))));

    private SettingsFormat() {}

    private static double given(double value) {
        return value == ManeuverSettings.UNSET ? Double.NaN : value;
    }

    private static void savePoint(ManeuverSettings settings, RecordWriter record) {
        Vec3 point = settings.point;
        if (point != null && settings.pointHasHeight) {
            record.point("point", point);
        } else if (point != null) {
            record.point("point", point.x(), point.y());
        }
    }

    private static ManeuverSettings withPoint(ManeuverSettings settings, SavedRecord saved) {
        double[] point = saved.doubles("point");
        return point.length == 2
                ? settings.withPoint(point[0], point[1])
                : settings.withPoint(saved.exactVec3("point"));
    }

    private static void savePatrol(PatrolRoute patrol, StateWriter out) {
        RecordWriter record =
                out.beginRecord().text("repeat", patrol.repeat().name()).beginDoubles("points");
        patrol.points().forEach(out::putVec3);
        record.end().end();
    }

    private static PatrolRoute readPatrol(SavedRecord saved) {
        return new PatrolRoute(
                saved.items("points", StateReader::getVec3), saved.constant("repeat", PatrolRoute.Repeat.values()));
    }
}
