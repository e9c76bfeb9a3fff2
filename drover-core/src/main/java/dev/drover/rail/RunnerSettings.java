package dev.drover.rail;

import static dev.drover.state.internal.SettingRange.MEASURE;
import static dev.drover.state.internal.SettingRange.POSITIVE;
import static dev.drover.state.internal.SettingRange.RATE;
import static dev.drover.state.internal.SettingRange.SIZE;
import static dev.drover.state.internal.SettingRange.WORLD_SCALE;
import static dev.drover.state.internal.SettingRange.between;

import dev.drover.geometry.Angles;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.SettingValues;
import dev.drover.state.internal.SettingsTable;
import dev.drover.state.internal.SettingsTable.NumberSetting;
import dev.drover.state.internal.SettingsTable.ObjectSetting;
import dev.drover.state.internal.v1.RailUpgrade;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** How a {@link Runner} moves. Immutable: start from {@link #DEFAULTS}. Default lengths follow the scale. */
public final class RunnerSettings {
    private static final SettingsTable TABLE = new SettingsTable();
    private static final NumberSetting SCALE = TABLE.optional("scale", 1, WORLD_SCALE);
    private static final NumberSetting RADIUS = TABLE.scaled("radius", 0.4, SCALE, SIZE);
    private static final NumberSetting HEIGHT = TABLE.scaled("height", 4.5, RADIUS, SIZE);
    static final NumberSetting SCAN_DISTANCE = TABLE.scaled("scanDistance", 2.5, SCALE, MEASURE);
    static final NumberSetting SPEED_EASE = TABLE.optional("speedEase", 20, RATE);
    private static final NumberSetting GRAVITY = TABLE.scaled("gravity", 25, SCALE, POSITIVE);
    static final NumberSetting MAX_FALL_SPEED = TABLE.scaled("maxFallSpeed", 30, SCALE, POSITIVE);
    static final NumberSetting AIR_CONTROL = TABLE.optional("airControl", 1, between(0, 100));
    static final NumberSetting TURN_RATE = TABLE.optional("turnRate", 500, MEASURE);
    private static final NumberSetting MAX_SLOPE = TABLE.optional("maxSlope", 45, between(0, 89));
    static final NumberSetting STEP_HEIGHT = TABLE.scaled("stepHeight", 0.4, SCALE, MEASURE);
    static final NumberSetting SNAP_DISTANCE = TABLE.scaled("snapDistance", 0.5, SCALE, MEASURE);
    static final NumberSetting COYOTE_TIME = TABLE.optional("coyoteTime", 0.1, MEASURE);
    static final NumberSetting JUMP_BUFFER = TABLE.optional("jumpBuffer", 0.1, MEASURE);
    static final NumberSetting JUMP_CUT = TABLE.optional("jumpCut", 0.5, between(0, 1));
    static final NumberSetting AIR_JUMPS = TABLE.integer("airJumps", 0, MEASURE);
    private static final ObjectSetting<SlopeCurve> SLOPE_CURVE = TABLE.object(
            "slopeCurve",
            SlopeCurve.DEFAULT,
            (record, name, curve) -> record.points(name, curve.keys()),
            (saved, name) -> new SlopeCurve(saved.items(name, StateReader::getVec2)));
    private static final ObjectSetting<SortedMap<String, SettingValues>> SURFACES =
            TABLE.object("surfaces", plainSurfaces(), RunnerSettings::writeSurfaces, RunnerSettings::readSurfaces);

    public static final RunnerSettings DEFAULTS = new RunnerSettings(TABLE.defaults());

    /** The gap that the runner keeps from walls and ceilings, in world units. */
    final double skin;

    /** The least upward part of a floor's normal, and the rise of such a floor for each unit of run. */
    final double flattestNormal;

    final double steepestRise;

    private final SettingValues values;

    /** In order of name, so the default surface is first. Every value of each is filled in. */
    private final Surface[] surfaces;

    private final String[] surfaceNames;

    private RunnerSettings(SettingValues values) {
        this.values = values;
        skin = Math.min(0.02 * get(SCALE), Math.min(radius(), height()) / 4);
        flattestNormal = Angles.cos(get(MAX_SLOPE)) - 1e-6;
        steepestRise = Angles.sin(get(MAX_SLOPE)) / flattestNormal;
        SortedMap<String, SettingValues> given = values.get(SURFACES);
        SettingValues fallback = given.values().iterator().next().orElse(Surface.defaults(get(SCALE)).values);
        surfaceNames = given.keySet().toArray(new String[0]);
        surfaces = given.values().stream()
                .map(surface -> new Surface(surface.orElse(fallback)))
                .toArray(Surface[]::new);
    }

    /** The world units that stand for a metre. 1 by default; a simulation sets its own. */
    public RunnerSettings withScale(double units) {
        return new RunnerSettings(values.with(SCALE, units));
    }

    /** The radius of the runner's upright cylinder. 0.4 by default. */
    public RunnerSettings withRadius(double radius) {
        return new RunnerSettings(values.with(RADIUS, radius));
    }

    /** The height of the runner's cylinder. 4.5 radii by default. */
    public RunnerSettings withHeight(double height) {
        return new RunnerSettings(values.with(HEIGHT, height));
    }

    /** How far ahead on the rail the runner faces. 2.5 by default; with 0 it faces along the tangent. */
    public RunnerSettings withScanDistance(double distance) {
        return new RunnerSettings(values.with(SCAN_DISTANCE, distance));
    }

    public RunnerSettings withSlopeCurve(SlopeCurve curve) {
        return new RunnerSettings(values.with(SLOPE_CURVE, curve));
    }

    /** How fast the speed limit follows the slope and the surface, per second. 20 by default; infinity snaps. */
    public RunnerSettings withSpeedEase(double rate) {
        return new RunnerSettings(values.with(SPEED_EASE, rate));
    }

    /** The surface for floors that have no entry, and for whatever an entry leaves out. */
    public RunnerSettings withDefaultSurface(Surface surface) {
        return withSurface("", surface);
    }

    /** The entry for floors whose hits report this surface name. */
    public RunnerSettings withSurface(String name, Surface surface) {
        return new RunnerSettings(values.withEntry(SURFACES, name, surface.values));
    }

    /** In units a second per second, 25 by default. A jump's height stays the same, so more makes it snappier. */
    public RunnerSettings withGravity(double acceleration) {
        return new RunnerSettings(values.with(GRAVITY, acceleration));
    }

    /** In units a second, 30 by default. */
    public RunnerSettings withMaxFallSpeed(double speed) {
        return new RunnerSettings(values.with(MAX_FALL_SPEED, speed));
    }

    /** The share of its acceleration that the runner has in the air. 1 by default. */
    public RunnerSettings withAirControl(double share) {
        return new RunnerSettings(values.with(AIR_CONTROL, share));
    }

    /** How fast the body turns, in degrees a second. 500 by default; 0 is at once. Turning never delays the run. */
    public RunnerSettings withTurnRate(double degrees) {
        return new RunnerSettings(values.with(TURN_RATE, degrees));
    }

    /** The steepest floor, in degrees. 45 by default. A steeper one stops the runner, which slides down it. */
    public RunnerSettings withMaxSlope(double degrees) {
        return new RunnerSettings(values.with(MAX_SLOPE, degrees));
    }

    /** The tallest step that the runner walks up. 0.4 by default. */
    public RunnerSettings withStepHeight(double height) {
        return new RunnerSettings(values.with(STEP_HEIGHT, height));
    }

    /** How far the runner snaps down to the ground as it walks. 0.5 by default. */
    public RunnerSettings withSnapDistance(double distance) {
        return new RunnerSettings(values.with(SNAP_DISTANCE, distance));
    }

    /** The seconds for which a jump still works after walking off an edge. 0.1 by default. */
    public RunnerSettings withCoyoteTime(double seconds) {
        return new RunnerSettings(values.with(COYOTE_TIME, seconds));
    }

    /** A press up to this many seconds before a landing jumps on landing. 0.1 by default. */
    public RunnerSettings withJumpBuffer(double seconds) {
        return new RunnerSettings(values.with(JUMP_BUFFER, seconds));
    }

    /** Letting go of the button multiplies the upward speed by this, once. 0.5 by default; 1 is off. */
    public RunnerSettings withJumpCut(double factor) {
        return new RunnerSettings(values.with(JUMP_CUT, factor));
    }

    /** How often the runner may jump again before it lands. 0 by default. */
    public RunnerSettings withAirJumps(int count) {
        return new RunnerSettings(values.with(AIR_JUMPS, count));
    }

    public double radius() {
        return values.get(RADIUS);
    }

    public double height() {
        return values.get(HEIGHT);
    }

    /** The top speed on the default surface. */
    public double maxSpeed() {
        return surfaces[0].maxSpeed();
    }

    public double gravity() {
        return values.get(GRAVITY);
    }

    /** The default surface, with every value filled in. */
    public Surface defaultSurface() {
        return surfaces[0];
    }

    public void save(StateWriter out) {
        values.write(out.beginRecord()).end();
    }

    public static RunnerSettings read(StateReader in) {
        return new RunnerSettings(DEFAULTS.values.read(in.getRecord(RailUpgrade::runnerSettings)));
    }

    double get(NumberSetting setting) {
        return values.get(setting);
    }

    SlopeCurve slopeCurve() {
        return values.get(SLOPE_CURVE);
    }

    /** A name that has no entry gets the default surface. */
    Surface surface(String name) {
        return surfaces[Math.max(0, Arrays.binarySearch(surfaceNames, name))];
    }

    private static SortedMap<String, SettingValues> plainSurfaces() {
        return new TreeMap<>(Map.of("", Surface.PLAIN.values));
    }

    private static void writeSurfaces(RecordWriter record, String field, SortedMap<String, SettingValues> all) {
        record.beginList(field);
        all.forEach((name, surface) ->
                surface.write(record.begin().text("name", name)).end());
        record.end();
    }

    private static SortedMap<String, SettingValues> readSurfaces(SavedRecord saved, String field) {
        SortedMap<String, SettingValues> all = plainSurfaces();
        for (SavedRecord surface : saved.list(field)) {
            all.put(surface.text("name"), Surface.PLAIN.values.read(surface));
        }
        return all;
    }
}
