package dev.drover.geometry;

/** A result that the caller owns and reuses, so that a query allocates nothing. */
public final class MutableVec2 {
    private double x;
    private double y;

    public MutableVec2() {}

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public void set(double x, double y) {
        this.x = x;
        this.y = y;
    }

    public void add(double x, double y) {
        this.x += x;
        this.y += y;
    }

    public Vec2 toVec2() {
        return new Vec2(x, y);
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
