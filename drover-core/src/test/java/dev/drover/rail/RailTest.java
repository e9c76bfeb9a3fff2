package dev.drover.rail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.drover.geometry.Angles;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RailTest {
    private final RailPoint point = new RailPoint();
    private final MutableVec2 way = new MutableVec2();

    @ParameterizedTest
    @CsvSource({
        "10, 0, 1, 1, 0",
        "10, 0, -1, -1, 0",
        "10, 1, 1, 0.928, -0.371",
        "100, 0, 1, 0, 0",
        "100, 0, -1, -1, 0",
        "-2, 0, -1, 0, 0",
        "10, 1, 0, 0, 0"
    })
    void theDirectionLeadsBackOntoTheRailAtAnyHeightButNotOffItsEnds(
            double x, double aside, double input, double wayX, double wayY) {
        for (double z : new double[] {0, 50}) {
            new RailSteering(Track.STRAIGHT, 2.5).direction(x, 20 + aside, z, input, way);
            assertThat(way.toVec2().distanceTo(new Vec2(wayX, wayY))).isLessThan(1e-3);
        }
    }

    @Test
    void withNoScanDistanceTheDirectionIsTheTangent() {
        assertThat(new RailSteering(Track.STRAIGHT, 0)
                        .direction(10, 21, 0, -0.3, way)
                        .toVec2()
                        .distanceTo(new Vec2(-1, 0)))
                .isLessThan(1e-9);
    }

    @Test
    void atACrossingNeitherTheRunnerNorAHintedProjectionChangesBranch() {
        Rail eight = Track.curve(
                64, true, share -> new Vec3(30 + 10 * Angles.sin(360 * share), 30 + 5 * Angles.sin(720 * share), 0));
        Track track = new Track().start(Track.PLAIN, eight, new Vec3(40, 30, 0));
        double hinted = track.runner.place().s();
        for (int update = 0; update < 10 * eight.length() / 0.1; update++) {
            Vec3 before = track.runner.position();
            track.run(1, track.dt);
            hinted = eight.project(track.runner.x(), track.runner.y(), hinted, 1);
            assertThat(track.runner.position().distanceTo(before)).isLessThan(0.101);
            assertThat(Math.abs(Math.IEEEremainder(hinted - track.runner.place().s(), eight.length())))
                    .isLessThan(1e-3);
        }
    }

    @Test
    void onASpiralAHintKeepsTheTurnAndOtherwiseHeightDecides() {
        Rail helix = Track.curve(
                97, false, share -> new Vec3(5 * Angles.cos(1080 * share), 5 * Angles.sin(1080 * share), 9 * share));
        assertThat(helix.project(5, 0, 0, 2)).isCloseTo(0, within(1e-6));
        assertThat(helix.project(5, 0, 2)).isCloseTo(31.42, within(0.02));
        assertThat(helix.project(5, 0, 1.5)).isCloseTo(0, within(1e-6));
    }

    @Test
    void everyKindOfCurveIsEvenInSAndProjectsToItsNearestPoint() {
        Rng random = new Rng(1);
        for (int round = 0; round < 60; round++) {
            List<Vec3> points = new ArrayList<>(
                    Stream.generate(() -> new Vec3(random.nextDouble(0, 30), random.nextDouble(0, 30), 0))
                            .limit(7)
                            .toList());
            points.set(1, points.get(round % 2));
            Rail rail = round % 3 == 0
                    ? Rail.through(points, round % 4 == 0)
                    : round % 3 == 1 ? Rail.bezier(points, false) : Rail.polyline(points, true);
            Vec3 somewhere = new Vec3(random.nextDouble(0, 30), random.nextDouble(0, 30), 0);
            double nearest = Double.POSITIVE_INFINITY;
            double walked = 0;
            Vec3 last = rail.at(0, point).position();
            for (int step = 1; step <= 5000; step++) {
                Vec3 here = rail.at(rail.length() * step / 5000, point).position();
                assertThat(here.distanceTo(last)).isLessThan(1.002 * rail.length() / 5000);
                walked += here.distanceTo(last);
                nearest = Math.min(nearest, here.distanceTo(somewhere));
                last = here;
            }
            assertThat(walked).isGreaterThan(0.998 * rail.length());
            assertThat(rail.at(rail.project(somewhere.x(), somewhere.y(), 0), point)
                            .position()
                            .distanceTo(somewhere))
                    .as("round %d", round)
                    .isLessThan(nearest + 1e-3);
        }
    }

    @Test
    void aVerticalStretchOrASinglePointIsRefused() {
        Vec3 here = new Vec3(1, 2, 0);
        assertThatThrownBy(() -> Rail.through(List.of(here, new Vec3(1, 2, 5), new Vec3(4, 2, 5)), false))
                .hasMessageContaining("straight up or down at [1, 2]");
        assertThatThrownBy(() -> Rail.polyline(List.of(here, here), false))
                .hasMessageContaining("at least 2 different points");
    }
}
