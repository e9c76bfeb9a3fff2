package dev.drover.sim;

import dev.drover.geometry.Rect;
import dev.drover.nav.Destination;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an agent is told to do. It stands until the next one. Immutable. */
public final class Order {
    /** Stop, and make way for friends. */
    public static final Order STOP = new Order("stop", null);

    /** Stop, and make way for nobody. */
    public static final Order HOLD = new Order("hold", null);

    private final String name;
    private final @Nullable Destination destination;

    private Order(String name, @Nullable Destination destination) {
        this.name = name;
        this.destination = destination;
    }

    /** All who are sent to the same point gather round it. */
    public static Order moveTo(double x, double y) {
        return moveTo(Destination.point(x, y));
    }

    public static Order moveTo(Destination destination) {
        return new Order("move to", Objects.requireNonNull(destination, "destination"));
    }

    /** Go anywhere inside the area, leaving room for those who follow. */
    public static Order moveInto(Rect area) {
        return moveTo(Destination.area(area));
    }

    @Nullable
    Destination destination() {
        return destination;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Order that && name.equals(that.name) && Objects.equals(destination, that.destination);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, destination);
    }

    @Override
    public String toString() {
        return destination == null ? name : name + " " + destination;
    }
}
