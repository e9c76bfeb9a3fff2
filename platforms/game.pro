# What a game would keep for itself. Drover's own rules come from its jars.
-keep class dev.drover.platforms.OnJvm { public static void main(java.lang.String[]); }

# This stands for a game that uses all of the adapter for libGDX.
-keep public class dev.drover.gdx.* { public *; }
