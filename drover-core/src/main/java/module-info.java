/** Makes game characters decide and move. Start at {@link dev.drover.sim.Simulation}. */
@SuppressWarnings("module") // The two modules that share the builder of levels are built later.
module dev.drover {
    requires static transitive org.jspecify;

    exports dev.drover.body;
    exports dev.drover.camera;
    exports dev.drover.crowd;
    exports dev.drover.debug;
    exports dev.drover.geometry;
    exports dev.drover.htn;
    exports dev.drover.htn.standard;
    exports dev.drover.maneuver;
    exports dev.drover.nav;
    exports dev.drover.projectile;
    exports dev.drover.rail;
    exports dev.drover.senses;
    exports dev.drover.sim;
    exports dev.drover.state;
    exports dev.drover.tasks;
    exports dev.drover.world;
    exports dev.drover.internal to
            dev.drover.formats,
            dev.drover.gdx;
    exports dev.drover.level.internal to
            dev.drover.formats,
            dev.drover.gdx;
}
