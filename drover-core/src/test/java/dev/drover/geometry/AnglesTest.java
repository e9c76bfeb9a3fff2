package dev.drover.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class AnglesTest {
    @Test
    void headingsAgreeWithTheJdk() {
        for (double degrees = -179.9; degrees <= 180; degrees += 0.37) {
            double radians = Math.toRadians(degrees);
            assertThat(Angles.heading(3 * Math.cos(radians), 3 * Math.sin(radians)))
                    .isCloseTo(degrees, within(1e-8));
            assertThat(Angles.sin(degrees + 720)).isCloseTo(Math.sin(radians), within(1e-12));
            assertThat(Angles.cos(degrees)).isCloseTo(Math.cos(radians), within(1e-12));
        }
    }

    @Test
    void rightAnglesAreExact() {
        assertThat(new Vec2(2, 0).rotated(90).distanceTo(new Vec2(0, 2))).isZero();
        assertThat(new Vec2(2, 0).rotated(-180).distanceTo(new Vec2(-2, 0))).isZero();
        assertThat(Angles.heading(-1, 0)).isEqualTo(180);
        assertThat(Angles.wrap(-180)).isEqualTo(180);
        assertThat(Angles.wrap(3 * 360 + 190)).isEqualTo(-170);
    }
}
