package dev.drover.body.internal;

import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;

/** Reads the bodies that one motor holds, each by the index of its agent. */
public interface Poses {
    /** Hears where a body is. */
    interface BodyVisitor {
        void visit(int agent, int team, Kind kind, double x, double y, double z);
    }

    Kind kind(int agent);

    int team(int agent);

    Vec3 position(int agent);

    /** Over the ground. */
    Vec2 velocity(int agent);

    double heading(int agent);

    /** Gives its kind, position and velocity, and allocates nothing. */
    void pose(int agent, Sighting out);

    /** Tells the visitor of one body. */
    void visit(int agent, BodyVisitor visitor);

    /** Tells the visitor of each body, in an order that depends on the saved state alone. */
    void visitAll(BodyVisitor visitor);

    /** Writes each body's x, y, z and heading at four times its index. */
    void readPoses(float[] out);

    /** Writes each body's velocity over the ground at twice its index. */
    void readVelocities(float[] out);

    /** Writes one pose as {@link #readPoses} lays it out. */
    static void write(float[] out, int agent, double x, double y, double z, double heading) {
        out[4 * agent] = (float) x;
        out[4 * agent + 1] = (float) y;
        out[4 * agent + 2] = (float) z;
        out[4 * agent + 3] = (float) heading;
    }
}
