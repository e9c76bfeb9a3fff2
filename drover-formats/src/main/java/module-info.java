/** Reads levels and scenarios. Start at {@link dev.drover.formats.Scenario}. */
module dev.drover.formats {
    requires transitive dev.drover;
    requires org.snakeyaml.engine;

    exports dev.drover.formats;
}
