package dev.drover.rail;

import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Elementary;
import dev.drover.internal.Internal;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.RailUpgrade;
import dev.drover.world.Space;
import java.util.EnumSet;
import java.util.Set;

/**
 * A platformer's character on a {@link Rail}. Its state is its s, its speed along the rail and its height, so it never
 * drifts off. Height comes from the {@link Space}: floors, gravity and jumps. An update allocates nothing.
 */
public final class Runner implements Subject {
    /** The longest step, in seconds. The steps are the same at 30, 60, 120 and 240 updates a second. */
    private static final double LONGEST_STEP = 1.0 / 240;

    /** The most chords in one step, each of which is no longer than the radius. */
    private static final int MAX_CHORDS = 64;

    private final RunnerSettings settings;
    private final RunnerBody body;
    private final JumpControl jump;
    private final SpeedIntegrator integrator = new SpeedIntegrator();
    private final RailPoint aim = new RailPoint();
    private final Set<RunnerEvent> events = EnumSet.noneOf(RunnerEvent.class);
    private double input;
    private double verticalSpeed;
    private double heading;
    private int direction = 1;
    private boolean grounded;

    /** Whether a drop is to begin in the next update, and for how many more seconds one-way floors let it through. */
    private boolean dropAsked;

    private double dropLeft;

    /** The surface that the runner last stood on, and its entry in the settings. */
    private String surfaceName = "";

    private Surface surface;

    /** The runner starts at rest, at the position's height over the rail's nearest point, facing along the rail. */
    public Runner(RunnerSettings settings, Space space, Rail rail, Vec3 position) {
        this.settings = settings;
        body = new RunnerBody(settings, space, rail);
        jump = new JumpControl(settings);
        surface = settings.defaultSurface();
        teleport(position);
    }

    /** Sets the input until the next call. It is clamped to -1 to 1, and positive is towards growing s. */
    public void setInput(double push) {
        input = Numbers.clamp(Require.finite("input", push), -1, 1) + 0.0;
    }

    public double input() {
        return input;
    }

    /** Whether the jump button is down. Each press jumps once, and letting go early makes the jump lower. */
    public void setJump(boolean down) {
        jump.hold(down);
    }

    /**
     * Drops through the one-way platform that the runner stands on, as the next update begins. It does nothing on any
     * other floor, or in the air. The next platform catches the runner if it is more than about a radius further down.
     */
    public void dropThrough() {
        dropAsked = true;
    }

    /** Whether the runner stands on one-way platforms alone, so that {@link #dropThrough} would work. */
    public boolean canDropThrough() {
        return grounded && body.canSink(0);
    }

    /** Adds a velocity from outside. Only its parts along the rail and upwards count. */
    public void push(double x, double y, double z) {
        Require.between("the push", Numbers.length(x, y, z), 0, 1e9);
        integrator.speed += x * body.place.tangentX + y * body.place.tangentY;
        if (z > 0) {
            leaveGround();
            jump.launch();
        }
        verticalSpeed += grounded ? 0 : z;
    }

    /** Puts the runner at rest on the nearest point of its rail. Call {@code snap} on a camera that follows it. */
    public void teleport(Vec3 position) {
        rail().at(rail().project(position.x(), position.y(), position.z()), body.place);
        body.z = position.z();
        body.depenetrate();
        grounded = body.snapToFloor(0, settings.skin);
        jump.launch();
        takeSurface();
        integrator.speed = 0;
        integrator.limit = surface.maxSpeed();
        verticalSpeed = 0;
        dropAsked = false;
        dropLeft = 0;
        heading = Angles.heading(direction * body.place.tangentX, direction * body.place.tangentY);
        events.clear();
    }

    /** Switches to a rail that is within the runner's radius, at the same velocity. Returns whether it did. */
    public boolean switchTo(Rail other) {
        RailPoint place = body.place;
        other.at(other.project(place.x, place.y, body.z), aim);
        if (Numbers.length(aim.x - place.x, aim.y - place.y) > settings.radius() || !body.canCrossTo(aim)) {
            return false;
        }
        int sense = aim.tangentX * place.tangentX + aim.tangentY * place.tangentY < 0 ? -1 : 1;
        integrator.speed *= sense;
        direction *= sense;
        body.rail = other;
        place.set(aim);
        events.add(RunnerEvent.SWITCHED);
        return true;
    }

    /** Advances by {@code dt} seconds. Platforms should have moved already. */
    public void update(double dt) {
        int steps = Math.max(1, Numbers.ceil(Require.between("dt", dt, 1e-6, 3600) / LONGEST_STEP - 1e-6));
        events.clear();
        boolean ridesPlatform = body.floorVelocityX != 0 || body.floorVelocityY != 0 || body.floorVelocityZ != 0;
        if (grounded && ridesPlatform) {
            body.snapToFloor(
                    Math.max(settings.get(RunnerSettings.STEP_HEIGHT), 2 * body.floorVelocityZ * dt),
                    Math.max(settings.get(RunnerSettings.SNAP_DISTANCE), -2 * body.floorVelocityZ * dt));
        }
        body.depenetrate();
        if (dropAsked && canDropThrough()) {
            beginDrop(dt);
        }
        dropAsked = false;
        direction = input == 0 ? direction : input < 0 ? -1 : 1;
        double easing = 1 - Elementary.exp(-settings.get(RunnerSettings.SPEED_EASE) * dt / steps);
        for (int step = 0; step < steps; step++) {
            step(dt / steps, easing);
        }
        turn(dt);
    }

    /** Whether this happened in the last update, or in a switch since. */
    public boolean happened(RunnerEvent event) {
        return events.contains(event);
    }

    public RunnerSettings settings() {
        return settings;
    }

    @Override
    public Rail rail() {
        return body.rail;
    }

    /** Where the runner is on its rail. The object changes as the runner moves. */
    @Override
    public RailPoint place() {
        return body.place;
    }

    /** The position of the feet. */
    public Vec3 position() {
        return new Vec3(x(), y(), z());
    }

    @Override
    public double x() {
        return body.place.x;
    }

    @Override
    public double y() {
        return body.place.y;
    }

    @Override
    public double z() {
        return body.z;
    }

    /** The speed towards growing s, relative to the floor, in units a second. */
    public double speed() {
        return integrator.speed;
    }

    /** The top speed that the surface and the slope allow now. */
    public double speedLimit() {
        return integrator.limit;
    }

    /**
     * How high a full jump goes from the surface that the runner stands on, or last stood on.
     *
     * @hidden
     */
    @Internal
    public double jumpHeight() {
        return surface.jumpHeight();
    }

    /** The upward speed, which is 0 on the ground. */
    public double verticalSpeed() {
        return verticalSpeed;
    }

    /** 1 if the last input was towards growing s, and otherwise -1. */
    @Override
    public int direction() {
        return direction;
    }

    /** The heading of the body, in degrees. */
    public double heading() {
        return heading;
    }

    @Override
    public boolean isGrounded() {
        return grounded;
    }

    /** The surface of the floor that the runner stands on, or last stood on. */
    public String surface() {
        return surfaceName;
    }

    /** Saves the runner with its rail. The caller saves the settings. */
    public void save(StateWriter out) {
        RecordWriter record = out.beginRecord();
        body.save(record.label("position"));
        jump.save(record.label("jump"));
        record.label("motion")
                .number("input", input)
                .number("speed", integrator.speed)
                .number("speedLimit", integrator.limit)
                .number("verticalSpeed", verticalSpeed)
                .number("heading", heading)
                .integer("direction", direction)
                .flag("grounded", grounded)
                .flag("dropAsked", dropAsked)
                .number("dropLeft", dropLeft)
                .text("surface", surfaceName)
                .end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord(RailUpgrade::runner);
        body.restore(saved);
        jump.restore(saved);
        input = saved.number("input", -1, 1);
        integrator.speed = saved.bounded("speed");
        integrator.limit = Require.notNegative("speedLimit", saved.bounded("speedLimit"));
        verticalSpeed = saved.bounded("verticalSpeed");
        heading = saved.number("heading", -180, 180);
        direction = saved.integer("direction") < 0 ? -1 : 1;
        grounded = saved.flag("grounded");
        dropAsked = saved.flag("dropAsked");
        dropLeft = saved.has("dropLeft") ? saved.duration("dropLeft") : 0;
        surfaceName = saved.text("surface");
        surface = settings.surface(surfaceName);
        events.clear();
    }

    private void step(double seconds, double easing) {
        if (jump.fires(grounded, seconds)) {
            double lift = grounded ? Math.max(0, body.floorVelocityZ) : 0;
            leaveGround();
            verticalSpeed = lift + Math.sqrt(2 * settings.gravity() * surface.jumpHeight());
            events.add(RunnerEvent.JUMPED);
        }
        if (jump.cuts() && verticalSpeed > 0) {
            verticalSpeed *= settings.get(RunnerSettings.JUMP_CUT);
        }
        if (grounded) {
            double factor = surface.isAffectedBySlope() ? settings.slopeCurve().factorAt(direction * body.slope()) : 1;
            integrator.limit += easing * (surface.maxSpeed() * factor - integrator.limit);
        }
        double distance = integrator.advance(
                input,
                surface,
                surface.acceleration() * (grounded ? 1 : settings.get(RunnerSettings.AIR_CONTROL)),
                grounded,
                seconds);
        boolean wasGrounded = grounded;
        run(distance + (grounded ? body.floorSpeed() * seconds : 0));
        if (!wasGrounded) {
            fly(seconds);
        }
        dropLeft = grounded ? 0 : Math.max(0, dropLeft - seconds);
        if (grounded) {
            takeSurface();
        }
    }

    /** The runner keeps the downward motion that its floor gave it, or a lift or a ramp would catch it again. */
    private void beginDrop(double dt) {
        double downhill = integrator.speed * body.slope() / Math.max(body.normalZ, settings.flattestNormal);
        leaveGround();
        jump.launch();
        verticalSpeed = Math.min(0, verticalSpeed - downhill);
        body.sink();
        // It is the time to fall by a radius. A platform that has just risen reaches back for the whole update.
        dropLeft = Math.max(dt, Math.sqrt(2 * settings.radius() / settings.gravity()));
    }

    private void run(double wanted) {
        double before = body.place.s;
        double distance = rail().isClosed() ? wanted : Numbers.clamp(wanted, -before, rail().length() - before);
        int chords = Numbers.clamp(Numbers.ceil(Math.abs(distance) / settings.radius()), 1, MAX_CHORDS);
        boolean free = true;
        for (int chord = 0; chord < chords && free; chord++) {
            free = body.advance(distance / chords, grounded);
            double bySlope = Math.abs(distance / chords) * settings.steepestRise;
            if (grounded
                    && !body.snapToFloor(
                            0, Math.max(settings.get(RunnerSettings.SNAP_DISTANCE), bySlope) + settings.skin)) {
                leaveGround();
            }
        }
        if (free && distance != wanted) {
            rail().at(wanted > 0 ? rail().length() : 0, body.place);
            if (distance != 0) {
                events.add(RunnerEvent.END_REACHED);
            }
        }
        if ((!free || distance != wanted) && integrator.speed * wanted > 0) {
            integrator.speed = 0;
        }
    }

    private void fly(double seconds) {
        double falling = Numbers.clamp(
                (verticalSpeed + settings.get(RunnerSettings.MAX_FALL_SPEED)) / settings.gravity(), 0, seconds);
        double height = (verticalSpeed - settings.gravity() * falling / 2) * falling
                - settings.get(RunnerSettings.MAX_FALL_SPEED) * (seconds - falling);
        verticalSpeed =
                Math.max(-settings.get(RunnerSettings.MAX_FALL_SPEED), verticalSpeed - settings.gravity() * seconds);
        if (height > 0) {
            verticalSpeed = body.rise(height) ? verticalSpeed : Math.min(0, verticalSpeed);
            return;
        }
        RunnerBody.Fall fall = body.fall(-height, dropLeft > 0);
        if (fall == RunnerBody.Fall.LANDED) {
            grounded = true;
            verticalSpeed = 0;
            integrator.speed -= body.floorSpeed();
            events.add(RunnerEvent.LANDED);
        } else if (fall == RunnerBody.Fall.SLID && integrator.speed * body.slope() < 0) {
            integrator.speed = 0;
        }
    }

    private void leaveGround() {
        if (grounded) {
            grounded = false;
            integrator.speed += body.floorSpeed();
            verticalSpeed = body.floorVelocityZ;
        }
    }

    private void takeSurface() {
        if (grounded && !body.surface.equals(surfaceName)) {
            surfaceName = body.surface;
            surface = settings.surface(surfaceName);
            events.add(RunnerEvent.SURFACE_CHANGED);
        }
    }

    private void turn(double dt) {
        RailPoint place = body.place;
        rail().at(place.s + direction * settings.get(RunnerSettings.SCAN_DISTANCE), aim);
        double wanted = Numbers.length(aim.x - place.x, aim.y - place.y) > settings.skin
                ? Angles.heading(aim.x - place.x, aim.y - place.y)
                : Angles.heading(direction * place.tangentX, direction * place.tangentY);
        double most = settings.get(RunnerSettings.TURN_RATE) == 0 ? 180 : settings.get(RunnerSettings.TURN_RATE) * dt;
        heading = Angles.wrap(heading + Numbers.clamp(Angles.wrap(wanted - heading), -most, most));
    }
}
