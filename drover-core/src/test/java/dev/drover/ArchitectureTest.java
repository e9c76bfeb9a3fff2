package dev.drover;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.drover.body.Locomotion;
import dev.drover.crowd.Steering;
import dev.drover.crowd.Surroundings;
import dev.drover.internal.ThreadedFor;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NodeGrid;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.sim.Formation;
import dev.drover.sim.LinkCrossing;
import dev.drover.sim.Order;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .importUrl(Simulation.class.getProtectionDomain().getCodeSource().getLocation());

    /**
     * These are the rows of {@code docs/architecture.md}, from the bottom up. Each name takes in the packages below it.
     */
    private static final List<String> ROWS = List.of(
            "internal",
            "geometry",
            "debug state",
            "world",
            "body",
            "nav htn rail",
            "crowd projectile level",
            "maneuver camera",
            "sim",
            "tasks senses");

    /** The rows inside a package's internals, from the bottom up. The top row is {@code internal} itself. */
    private static final Map<String, List<String>> INNER_ROWS = Map.of(
            "nav", List.of("walls", "grid", "field", "search", "air"),
            "crowd", List.of("data", "solver", "steering", "routing", "jams"),
            "sim",
                    List.of(
                            "agents",
                            "orders motors.ending influence",
                            "orders.targets",
                            "motors orders.pursuit orders.formation",
                            "orders.travel shots",
                            "dodging"));

    /**
     * The only classes of those three packages that their internals may use. They are plain values or a game's hooks.
     */
    private static final Class<?>[] EXPORTED_VALUES = {
        Destination.class,
        Steering.class,
        Steering[].class,
        Surroundings.class,
        Order.class,
        OrderSpec.class,
        Quarry.class,
        Formation.class,
        LinkCrossing.class
    };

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
    void soDoesAPackageInsideAnother() {
        INNER_ROWS.forEach((outer, rows) -> {
            String root = "dev.drover." + outer;
            List<String> allowed = new ArrayList<>();
            for (String row : Stream.concat(rows.stream(), Stream.of("")).toList()) {
                List<String> packages = Stream.of(row.split(" "))
                        .map(name -> root + ".internal" + (name.isEmpty() ? "" : "." + name))
                        .toList();
                for (String own : packages) {
                    classes()
                            .that()
                            .resideInAPackage(own)
                            .should()
                            .onlyDependOnClassesThat(resideOutsideOfPackage(root + "..")
                                    .or(resideInAPackage(own))
                                    .or(resideInAnyPackage(allowed.toArray(String[]::new)))
                                    .or(belongToAnyOf(EXPORTED_VALUES)))
                            .check(CORE);
                }
                allowed.addAll(packages);
            }
            classes()
                    .that()
                    .resideInAPackage(root + ".internal..")
                    .should()
                    .resideInAnyPackage(allowed.toArray(String[]::new))
                    .check(CORE);
        });
    }

    @Test
    void onlyTheMotorsAndTheTickKnowTheCrowdAndOnlyTheCrowdItsArrays() {
        onlyUsedFrom(
                resideInAPackage("dev.drover.crowd.internal"), "crowd.internal", "sim.internal", "sim.internal.motors");
        onlyUsedFrom(resideInAPackage("dev.drover.crowd.internal.*"), "crowd.internal..");
    }

    @Test
    void onlyNavigationLooksIntoANodeAndOnlyTheCrowdBesideItHoldsAGrid() {
        onlyUsedFrom(belongToAnyOf(NodeIds.class), "nav..");
        onlyUsedFrom(
                belongToAnyOf(NavGrid.class, NodeGrid.class, Walls.class)
                        .or(resideInAPackage("dev.drover.nav.internal.field")),
                "nav..",
                "crowd.internal..");
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.drover.nav..")
                .should()
                .callMethodWhere(target(name("nodeAt")))
                .check(CORE);
    }

    @Test
    void nothingOutsideTheMotorsAsksWhatSortOfBodyAnAgentHas() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.drover.sim..", "dev.drover.tasks", "dev.drover.senses")
                .and()
                .resideOutsideOfPackage("dev.drover.sim.internal.motors..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Locomotion.class)
                .check(CORE);
    }

    @Test
    void noPackageButThePlannersHasOverThirtyFiles() {
        // A package-info counts as a class here.
        assertThat(CORE.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .collect(groupingBy(JavaClass::getPackageName, counting())))
                .isNotEmpty()
                .allSatisfy((name, files) -> assertThat(name.equals("dev.drover.htn") ? 0 : files)
                        .as(name)
                        .isLessThanOrEqualTo(30));
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(CORE.stream().map(JavaClass::getSimpleName).filter(name -> name.matches("[A-Z]\\w*")))
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    @Test
    void outsideThePlannerNoCycleHasOverEightClasses() {
        Map<String, Set<String>> uses = new TreeMap<>();
        for (JavaClass type : CORE.that(resideOutsideOfPackage("dev.drover.htn"))) {
            Set<String> used = uses.computeIfAbsent(topLevelName(type), name -> new TreeSet<>());
            type.getDirectDependenciesFromSelf().forEach(use -> used.add(topLevelName(use.getTargetClass())));
        }
        Map<String, Set<String>> reaches = new TreeMap<>();
        uses.keySet().forEach(name -> reaches.put(name, reachableFrom(name, uses)));

        assertThat(reaches)
                .isNotEmpty()
                .allSatisfy((name, reached) -> assertThat(reached.stream()
                                .filter(other ->
                                        reaches.getOrDefault(other, Set.of()).contains(name)))
                        .as("the cycle through %s", name)
                        .hasSizeLessThanOrEqualTo(8));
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

        forbidCalls("java.lang.Class", "forName|get(Declared)?(Field|Method|Constructor)s?|newInstance");
    }

    @Test
    void onlyAGameThatAsksForThreadsReachesThem() {
        noClasses()
                .that(not(belongToAnyOf(ThreadedFor.class)))
                .should()
                .dependOnClassesThat(belongToAnyOf(Thread.class)
                        .or(resideInAPackage("java.util.concurrent..").and(not(belongToAnyOf(Executor.class)))))
                .check(CORE);
        noClasses()
                .that(not(belongToAnyOf(ThreadedFor.class, SimulationSettings.class)))
                .should()
                .dependOnClassesThat(belongToAnyOf(ThreadedFor.class))
                .check(CORE);
    }

    @Test
    void nothingIsUsedThatDiffersBetweenMachines() {
        // The rest of Math differs between JVMs or in a browser, where StrictMath is no stricter.
        forbidCalls("java.lang.Math", "(?!(abs|min|max|sqrt|floor|ceil|floorMod|signum|copySign|nextUp|nextDown)$).*");
        forbidCalls("java.lang.StrictMath", ".*");
        // A JVM compensates these sums for rounding, and a browser does not.
        forbidCalls("java.util.stream.DoubleStream", "sum|average|summaryStatistics");
        forbidCalls("java.util.stream.Collectors", "(summing|averaging|summarizing)Double");
        forbidCalls("java.lang.System", "nanoTime|currentTimeMillis|identityHashCode|getProperty|getenv");
        noClasses().should().dependOnClassesThat().belongToAnyOf(Random.class).check(CORE);
        fields().that().areStatic().should().beFinal().check(CORE);
    }

    @Test
    void onlyTheBuilderOfLevelsAddsFormatsAndRegularExpressionsToAWebPage() {
        JavaClasses rest = CORE.that(resideOutsideOfPackage("dev.drover.level.."));
        forbidCalls(rest, "java.lang.String", "format|formatted|matches|split|replaceAll|replaceFirst");
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.util.regex", "java.text", "java.math")
                .check(rest);
    }

    private static void forbidCalls(String owner, String methods) {
        forbidCalls(CORE, owner, methods);
    }

    private static void forbidCalls(JavaClasses callers, String owner, String methods) {
        noClasses()
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        owner + "." + methods,
                        access -> access.getTargetOwner().getName().equals(owner)
                                && access.getName().matches(methods)))
                .check(callers);
    }

    private static void onlyUsedFrom(DescribedPredicate<JavaClass> used, String... users) {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        Stream.of(users).map(name -> "dev.drover." + name).toArray(String[]::new))
                .and(not(used))
                .should()
                .dependOnClassesThat(used)
                .check(CORE);
    }

    private static String topLevelName(JavaClass type) {
        return type.getBaseComponentType().getName().replaceFirst("\\$.*", "");
    }

    private static Set<String> reachableFrom(String start, Map<String, Set<String>> uses) {
        Set<String> reached = new HashSet<>(Set.of(start));
        Deque<String> open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            uses.getOrDefault(open.pop(), Set.of()).stream()
                    .filter(reached::add)
                    .forEach(open::push);
        }
        return reached;
    }
}
