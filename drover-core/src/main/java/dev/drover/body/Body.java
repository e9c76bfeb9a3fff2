package dev.drover.body;

import dev.drover.body.internal.Course;
import dev.drover.body.internal.Teams;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Internal;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.BodyUpgrade;

/**
 * The pose of one character, and what it wishes to do next. A maneuver writes the wish, and a mover or the game's own
 * physics carries it out. Angles are in degrees.
 */
public final class Body implements Target {
    private Kind kind;
    private int team;
    private double x;
    private double y;
    private double z;
    private double velocityX;
    private double velocityY;
    private double velocityZ;
    private double heading;
    private double pitch;
    private boolean airborne;

    private double wishX;
    private double wishY;
    private double wishZ;
    private double wishHeading;
    private double wishPitch;
    private final Course course = new Course();

    /** At rest, and facing +x. */
    public Body(Kind kind, int team, Vec3 position) {
        this.kind = kind;
        this.team = Teams.check(team);
        airborne = kind.locomotion() == Locomotion.FLYER;
        setPosition(position.x(), position.y(), position.z());
    }

    public Kind kind() {
        return kind;
    }

    public int team() {
        return team;
    }

    /** Of its feet or, for a flyer, of its centre. */
    public Vec3 position() {
        return new Vec3(x, y, z);
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double z() {
        return z;
    }

    public void setPosition(double newX, double newY, double newZ) {
        Require.finite("the position", newX + newY + newZ);
        x = newX;
        y = newY;
        z = newZ;
    }

    public double velocityX() {
        return velocityX;
    }

    public double velocityY() {
        return velocityY;
    }

    public double velocityZ() {
        return velocityZ;
    }

    public void setVelocity(double alongX, double alongY, double alongZ) {
        Require.finite("the velocity", alongX + alongY + alongZ);
        velocityX = alongX;
        velocityY = alongY;
        velocityZ = alongZ;
    }

    /** Above -180 and up to 180. */
    public double heading() {
        return heading;
    }

    /** The angle at which it climbs. */
    public double pitch() {
        return pitch;
    }

    public void setFacing(double newHeading, double newPitch) {
        pitch = Require.between("pitch", newPitch, -90, 90);
        heading = Angles.wrap(Require.finite("heading", newHeading));
    }

    /** Always true of a flyer. A ground body is airborne from when it is told to fly until it has landed. */
    public boolean isAirborne() {
        return airborne;
    }

    public void setAirborne(boolean inTheAir) {
        airborne = inTheAir || kind.locomotion() == Locomotion.FLYER;
    }

    /** The velocity and facing for the coming move. They are within its limits already. */
    public void wish(double alongX, double alongY, double alongZ, double towardsHeading, double towardsPitch) {
        Require.finite("the wish", alongX + alongY + alongZ + towardsHeading + towardsPitch);
        wishX = alongX;
        wishY = alongY;
        wishZ = alongZ;
        wishHeading = towardsHeading;
        wishPitch = towardsPitch;
    }

    public double wishX() {
        return wishX;
    }

    public double wishY() {
        return wishY;
    }

    public double wishZ() {
        return wishZ;
    }

    public double wishHeading() {
        return wishHeading;
    }

    public double wishPitch() {
        return wishPitch;
    }

    /**
     * Its maneuver sets this with each wish, so it is not saved.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only the library calls it.
    public Course course() {
        return course;
    }

    @Override
    public boolean locate(double fromX, double fromY, double fromZ, int askingTeam, Sighting out) {
        out.set(kind, x, y, z);
        out.setTeam(team);
        out.setVelocity(velocityX, velocityY, velocityZ);
        return true;
    }

    /** Writes its pose. A wish lasts only one update, and is left out. */
    public void save(StateWriter out) {
        RecordWriter record = out.beginRecord();
        record.label("position").point("position", x, y, z);
        record.label("velocity").point("velocity", velocityX, velocityY, velocityZ);
        record.label("facing")
                .number("heading", heading)
                .number("pitch", pitch)
                .flag("airborne", airborne)
                .end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord(BodyUpgrade::body);
        Vec3 position = saved.vec3("position");
        Vec3 velocity = saved.vec3("velocity");
        setFacing(saved.number("heading"), saved.number("pitch"));
        setPosition(position.x(), position.y(), position.z());
        setVelocity(velocity.x(), velocity.y(), velocity.z());
        setAirborne(saved.flag("airborne"));
    }

    /**
     * Only its maneuver may call this, since that keeps what it has worked out from the kind.
     *
     * @hidden
     */
    @Internal
    public void change(Kind newKind, int newTeam) {
        kind = newKind;
        team = Teams.check(newTeam);
    }
}
