# R8 and ProGuard read these rules from the jar, so a game needs none of its own for Drover.

# Only a game that uses Box2D has its classes.
-dontwarn com.badlogic.gdx.physics.box2d.**
