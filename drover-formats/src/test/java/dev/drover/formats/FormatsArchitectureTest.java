package dev.drover.formats;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class FormatsArchitectureTest {
    private static final String ROOT = "dev.drover.formats";
    private static final JavaClasses FORMATS = new ClassFileImporter()
            .importUrl(Scenario.class.getProtectionDomain().getCodeSource().getLocation())
            .that(resideInAPackage(ROOT + ".."));

    /** The rows are listed from the bottom up, and the exported package lies above them all. */
    private static final List<String> ROWS = List.of(
            "internal", "internal.text", "internal.level", "internal.mesh", "internal.network", "internal.scenario");

    /** These exported types hold no logic of the readers, so any row may use them. */
    private static final Class<?>[] VALUES = {Assets.class, BuiltLevel.class, LevelObject.class};

    @Test
    void aPackageUsesOnlyThoseOnLowerRows() {
        List<String> allowed = new ArrayList<>();
        for (String row : ROWS) {
            allowed.add(ROOT + "." + row);
            classes()
                    .that()
                    .resideInAPackage(ROOT + "." + row)
                    .should()
                    .onlyDependOnClassesThat(resideOutsideOfPackage(ROOT + "..")
                            .or(resideInAnyPackage(allowed.toArray(String[]::new)))
                            .or(belongToAnyOf(VALUES)))
                    .check(FORMATS);
        }
        allowed.add(ROOT);
        classes().should().resideInAnyPackage(allowed.toArray(String[]::new)).check(FORMATS);
    }

    @Test
    void noPackageHasOverThirtyFiles() {
        assertThat(FORMATS.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .collect(groupingBy(JavaClass::getPackageName, counting())))
                .isNotEmpty()
                .allSatisfy((name, files) -> assertThat(files).as(name).isLessThanOrEqualTo(30));
    }

    @Test
    void noCycleHasOverEightClasses() {
        Map<String, Set<String>> uses = new TreeMap<>();
        for (JavaClass type : FORMATS) {
            Set<String> used = uses.computeIfAbsent(topLevelName(type), name -> new TreeSet<>());
            type.getDirectDependenciesFromSelf().forEach(use -> used.add(topLevelName(use.getTargetClass())));
        }
        Map<String, Set<String>> reaches = new TreeMap<>();
        uses.keySet().forEach(name -> reaches.put(name, reachableFrom(name, uses)));

        assertThat(reaches)
                .isNotEmpty()
                .allSatisfy((name, reached) -> assertThat(reached)
                        .filteredOn(
                                other -> reaches.getOrDefault(other, Set.of()).contains(name))
                        .as("the cycle through %s", name)
                        .hasSizeLessThanOrEqualTo(8));
    }

    private static String topLevelName(JavaClass type) {
        return type.getBaseComponentType().getName().replaceFirst("\\$.*", "");
    }

    private static Set<String> reachableFrom(String start, Map<String, Set<String>> uses) {
        Set<String> reached = new TreeSet<>(Set.of(start));
        Deque<String> open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            for (String used : uses.getOrDefault(open.pop(), Set.of())) {
                if (reached.add(used)) {
                    open.push(used);
                }
            }
        }
        return reached;
    }
}
