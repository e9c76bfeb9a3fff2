package dev.drover.rail;

import dev.drover.geometry.Angles;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.SavedSettings;
import dev.drover.state.internal.v1.RailUpgrade;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/** How a {@link Runner} moves. Immutable: start from {@link #DEFAULTS}. Defaults that have a length in them are multiplied by the scale. */
public final class RunnerSettings {
    private enum Setting {
        SCALE(1, false),
        RADIUS(0.4, true),
        HEIGHT(Double.NaN, false),
        SCAN_DISTANCE(2.5, true),
        SPEED_EASE(20, false),
        GRAVITY(25, true),
        MAX_FALL_SPEED(30, true),
        AIR_CONTROL(1, false),
        TURN_RATE(500, false),
        MAX_SLOPE(45, false),
        STEP_HEIGHT(0.4, true),
        SNAP_DISTANCE(0.5, true),
        COYOTE_TIME(0.1, false),
        JUMP_BUFFER(0.1, false),
        JUMP_CUT(0.5, false),
        AIR_JUMPS(0, false);

        final double byDefault;
        final boolean scaled;

        Setting(double byDefault, boolean scaled) {
            this.byDefault = byDefault;
            this.scaled = scaled;
        }
    }

    public static final RunnerSettings DEFAULTS = new RunnerSettings(
            new EnumMap<>(Setting.class), SlopeCurve.DEFAULT, new TreeMap<>(Map.of("", Surface.PLAIN)));

    private static final SavedSettings<RunnerSettings> SAVED = new SavedSettings<RunnerSettings>()
            .number("scale", given(Setting.SCALE), RunnerSettings::withScale)
            .number("radius", given(Setting.RADIUS), RunnerSettings::withRadius)
            .number("height", given(Setting.HEIGHT), RunnerSettings::withHeight)
            .number("scanDistance", given(Setting.SCAN_DISTANCE), RunnerSettings::withScanDistance)
            .number("speedEase", given(Setting.SPEED_EASE), RunnerSettings::withSpeedEase)
            .number("gravity", given(Setting.GRAVITY), RunnerSettings::withGravity)
            .number("maxFallSpeed", given(Setting.MAX_FALL_SPEED), RunnerSettings::withMaxFallSpeed)
            .number("airControl", given(Setting.AIR_CONTROL), RunnerSettings::withAirControl)
            .number("turnRate", given(Setting.TURN_RATE), RunnerSettings::withTurnRate)
            .number("maxSlope", given(Setting.MAX_SLOPE), RunnerSettings::withMaxSlope)
            .number("stepHeight", given(Setting.STEP_HEIGHT), RunnerSettings::withStepHeight)
            .number("snapDistance", given(Setting.SNAP_DISTANCE), RunnerSettings::withSnapDistance)
            .number("coyoteTime", given(Setting.COYOTE_TIME), RunnerSettings::withCoyoteTime)
            .number("jumpBuffer", given(Setting.JUMP_BUFFER), RunnerSettings::withJumpBuffer)
            .number("jumpCut", given(Setting.JUMP_CUT), RunnerSettings::withJumpCut)
            .integer("airJumps", settings -> settings.airJumps, RunnerSettings::withAirJumps)
            .add(
                    "slopeCurve",
                    (settings, record) -> record.points("slopeCurve", settings.slopeCurve.keys()),
                    (settings, saved) ->
                            settings.withSlopeCurve(new SlopeCurve(saved.items("slopeCurve", StateReader::getVec2))))
            .add("surfaces", RunnerSettings::saveSurfaces, RunnerSettings::withSurfaces);

    final double scanDistance;
    final double speedEase;
    final double gravity;
    final double maxFallSpeed;
    final double airControl;
    final double turnRate;
    final double stepHeight;
    final double snapDistance;
    final double coyoteTime;
    final double jumpBuffer;
    final double jumpCut;
    final int airJumps;
    final SlopeCurve slopeCurve;

    /** The gap that it keeps from walls and ceilings. */
    final double skin;

    /** The least upward part of a floor's normal, and the rise of such a floor for each unit of run. */
    final double flattestNormal;

    final double steepestRise;

    /** With nothing left out, by id: the default first, and then by name. */
    final Surface[] surfaces;

    private final EnumMap<Setting, Double> given;
    private final SortedMap<String, Surface> bySurface;
    private final String[] surfaceNames;
    private final double radius;

    private RunnerSettings(
            EnumMap<Setting, Double> given, SlopeCurve slopeCurve, SortedMap<String, Surface> bySurface) {
        this.given = given;
        this.slopeCurve = slopeCurve;
        this.bySurface = bySurface;
        radius = get(Setting.RADIUS);
        scanDistance = get(Setting.SCAN_DISTANCE);
        speedEase = get(Setting.SPEED_EASE);
        gravity = get(Setting.GRAVITY);
        maxFallSpeed = get(Setting.MAX_FALL_SPEED);
        airControl = get(Setting.AIR_CONTROL);
        turnRate = get(Setting.TURN_RATE);
        stepHeight = get(Setting.STEP_HEIGHT);
        snapDistance = get(Setting.SNAP_DISTANCE);
        coyoteTime = get(Setting.COYOTE_TIME);
        jumpBuffer = get(Setting.JUMP_BUFFER);
        jumpCut = get(Setting.JUMP_CUT);
        airJumps = (int) get(Setting.AIR_JUMPS);
        skin = Math.min(0.02 * get(Setting.SCALE), Math.min(radius(), height()) / 4);
        flattestNormal = Angles.cos(get(Setting.MAX_SLOPE)) - 1e-6;
        steepestRise = Angles.sin(get(Setting.MAX_SLOPE)) / flattestNormal;
        surfaceNames = bySurface.keySet().toArray(new String[0]);
        surfaces = bySurface.values().toArray(new Surface[0]);
        for (int id = 0; id < surfaces.length; id++) {
            surfaces[id] = surfaces[id].orElse(id == 0 ? Surface.defaults(get(Setting.SCALE)) : surfaces[0]);
        }
    }

    /** The world units that stand for a metre. 1 by default; a simulation sets its own. */
    public RunnerSettings withScale(double units) {
        return with(Setting.SCALE, Require.between("scale", units, 1e-6, 1e6));
    }

    /** Of its upright cylinder. 0.4 by default. */
    public RunnerSettings withRadius(double radius) {
        return with(Setting.RADIUS, Require.between("radius", Require.positive("radius", radius), 1e-6, 1e9));
    }

    /** 4.5 radii by default. */
    public RunnerSettings withHeight(double height) {
        return with(Setting.HEIGHT, Require.between("height", Require.positive("height", height), 1e-6, 1e9));
    }

    /** How far along the rail the point is that it faces. 2.5 by default; with 0 it faces along the tangent. */
    public RunnerSettings withScanDistance(double distance) {
        return with(Setting.SCAN_DISTANCE, Require.measure("scanDistance", distance));
    }

    public RunnerSettings withSlopeCurve(SlopeCurve curve) {
        return new RunnerSettings(given, curve, bySurface);
    }

    /** The rate at which the limit on speed follows the slope and the surface, a second. 20 by default; infinity snaps. */
    public RunnerSettings withSpeedEase(double rate) {
        return with(Setting.SPEED_EASE, Require.between("speedEase", rate, 0, Double.POSITIVE_INFINITY));
    }

    /** For every floor that has no entry, and for whatever an entry leaves out. */
    public RunnerSettings withDefaultSurface(Surface surface) {
        return withSurface("", surface);
    }

    /** For floors whose hits have this surface. */
    public RunnerSettings withSurface(String name, Surface surface) {
        TreeMap<String, Surface> more = new TreeMap<>(bySurface);
        more.put(name, surface);
        return new RunnerSettings(given, slopeCurve, more);
    }

    /** 25 by default. A jump's height stays the same, so more makes it snappier. */
    public RunnerSettings withGravity(double acceleration) {
        return with(Setting.GRAVITY, Require.measure("gravity", Require.positive("gravity", acceleration)));
    }

    /** 30 by default. */
    public RunnerSettings withMaxFallSpeed(double speed) {
        return with(Setting.MAX_FALL_SPEED, Require.measure("maxFallSpeed", Require.positive("maxFallSpeed", speed)));
    }

    /** The share of its acceleration that it has in the air. 1 by default. */
    public RunnerSettings withAirControl(double share) {
        return with(Setting.AIR_CONTROL, Require.between("airControl", share, 0, 100));
    }

    /** How fast the body turns to face its way, in degrees a second. 500 by default; 0 is at once. It never delays the run. */
    public RunnerSettings withTurnRate(double degrees) {
        return with(Setting.TURN_RATE, Require.measure("turnRate", degrees));
    }

    /** The steepest floor, in degrees. 45 by default. A steeper one stops it, and it slides down that. */
    public RunnerSettings withMaxSlope(double degrees) {
        return with(Setting.MAX_SLOPE, Require.between("maxSlope", degrees, 0, 89));
    }

    /** The tallest step that it walks up. 0.4 by default. */
    public RunnerSettings withStepHeight(double height) {
        return with(Setting.STEP_HEIGHT, Require.measure("stepHeight", height));
    }

    /** How far down it clings to the ground as it walks. 0.5 by default. */
    public RunnerSettings withSnapDistance(double distance) {
        return with(Setting.SNAP_DISTANCE, Require.measure("snapDistance", distance));
    }

    /** The seconds for which a jump still works after it has walked off an edge. 0.1 by default. */
    public RunnerSettings withCoyoteTime(double seconds) {
        return with(Setting.COYOTE_TIME, Require.measure("coyoteTime", seconds));
    }

    /** A press up to this many seconds before it lands jumps as it does. 0.1 by default. */
    public RunnerSettings withJumpBuffer(double seconds) {
        return with(Setting.JUMP_BUFFER, Require.measure("jumpBuffer", seconds));
    }

    /** Letting go while it rises multiplies its upward speed by this, once. 0.5 by default; 1 is off. */
    public RunnerSettings withJumpCut(double factor) {
        return with(Setting.JUMP_CUT, Require.between("jumpCut", factor, 0, 1));
    }

    /** How often it may jump again before it lands. 0 by default. */
    public RunnerSettings withAirJumps(int count) {
        return with(Setting.AIR_JUMPS, Require.measure("airJumps", count));
    }

    public double radius() {
        return radius;
    }

    public double height() {
        return given.getOrDefault(Setting.HEIGHT, 4.5 * radius());
    }

    /** On the default surface. */
    public double maxSpeed() {
        return surfaces[0].maxSpeed();
    }

    public double gravity() {
        return gravity;
    }

    public double airControl() {
        return airControl;
    }

    /** With every value filled in. */
    public Surface defaultSurface() {
        return surfaces[0];
    }

    public void save(StateWriter out) {
        SAVED.write(this, out.beginRecord()).end();
    }

    public static RunnerSettings read(StateReader in) {
        return SAVED.read(DEFAULTS, in.getRecord(RailUpgrade::runnerSettings));
    }

    /** 0 for a name that has no entry. */
    int surfaceId(String name) {
        return Math.max(0, Arrays.binarySearch(surfaceNames, name));
    }

    private static ToDoubleFunction<RunnerSettings> given(Setting setting) {
        return settings -> settings.given.getOrDefault(setting, Double.NaN);
    }

    private void saveSurfaces(RecordWriter record) {
        record.beginList("surfaces");
        bySurface.forEach((name, surface) ->
                Surface.SAVED.write(surface, record.begin().text("name", name)).end());
        record.end();
    }

    private RunnerSettings withSurfaces(SavedRecord saved) {
        TreeMap<String, Surface> all = new TreeMap<>(bySurface);
        for (SavedRecord surface : saved.list("surfaces")) {
            all.put(surface.text("name"), Surface.SAVED.read(Surface.PLAIN, surface));
        }
        return new RunnerSettings(given, slopeCurve, all);
    }

    private double get(Setting setting) {
        return given.getOrDefault(setting, setting.byDefault * (setting.scaled ? get(Setting.SCALE) : 1));
    }

    private RunnerSettings with(Setting setting, double value) {
        EnumMap<Setting, Double> changed = new EnumMap<>(given);
        changed.put(setting, value + 0.0);
        return new RunnerSettings(changed, slopeCurve, bySurface);
    }
}
