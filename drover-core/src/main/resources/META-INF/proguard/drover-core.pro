# R8 and ProGuard read these rules from the jar, so a game needs none of its own for Drover.

# The annotations for null checkers are not shipped.
-dontwarn org.jspecify.annotations.**

# A task, a decorator or a service is named after its class in plans and traces, unless it gives a name.
-keepnames class * extends dev.drover.htn.Hooks
