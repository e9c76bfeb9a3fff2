package dev.drover;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.drover.sim.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .importUrl(Simulation.class.getProtectionDomain().getCodeSource().getLocation());

    /** From the bottom up. */
    private static final List<String> ROWS = List.of(
            "internal",
            "geometry",
            "debug state",
            "world",
            "body",
            "nav htn rail",
            "crowd projectile",
            "maneuver camera",
            "sim",
            "tasks senses");

    @Test
    void aPackageUsesOnlyThoseOnLowerRows() {
        List<String> allowed = new ArrayList<>(List.of("java..", "org.jspecify.."));
        for (String row : ROWS) {
            List<String> packages = Stream.of(row.split(" "))
                    .map(name -> "dev.drover." + name + "..")
                    .toList();
            for (String own : packages) {
                classes()
                        .that()
                        .resideInAPackage(own)
                        .should()
                        .onlyDependOnClassesThat()
                        .resideInAnyPackage(
                                Stream.concat(allowed.stream(), Stream.of(own)).toArray(String[]::new))
                        .check(CORE);
            }
            allowed.addAll(packages);
        }
        classes().should().resideInAnyPackage(allowed.toArray(String[]::new)).check(CORE);
    }

    @Test
    void theUpgradeOfVersion1UsesNothingThatDescribesASimulation() {
        classes()
                .that()
                .resideInAPackage("dev.drover.state.internal.v1")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "java..", "org.jspecify..", "dev.drover.internal", "dev.drover.geometry", "dev.drover.state..")
                .check(CORE);
    }

    @Test
    void nothingIsUsedThatAndroidLacks() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.nio.file..",
                        "java.awt..",
                        "java.util.random..",
                        "java.lang.reflect..",
                        "java.lang.invoke..")
                .check(CORE);
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveSimpleName("ForkJoinPool")
                .check(CORE);
        forbidCalls("java.lang.Math", "fma");
        forbidCalls("java.lang.Class", "forName|get(Declared)?(Field|Method|Constructor)s?|newInstance");
    }

    @Test
    void nothingIsUsedThatDiffersBetweenMachines() {
        forbidCalls(
                "java.lang.Math",
                "a?sinh?|a?cosh?|a?tanh?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot|random|toRadians|toDegrees");
        forbidCalls("java.lang.System", "nanoTime|currentTimeMillis|identityHashCode|getProperty|getenv");
        noClasses().should().dependOnClassesThat().belongToAnyOf(Random.class).check(CORE);
        fields().that().areStatic().should().beFinal().check(CORE);
    }

    private static void forbidCalls(String owner, String methods) {
        noClasses()
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        owner + "." + methods,
                        access -> access.getTargetOwner().getName().equals(owner)
                                && access.getName().matches(methods)))
                .check(CORE);
    }
}
