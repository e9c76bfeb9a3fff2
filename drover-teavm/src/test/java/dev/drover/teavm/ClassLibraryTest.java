package dev.drover.teavm;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.drover.sim.Simulation;
import java.lang.reflect.Executable;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** TeaVM compiles only what a program reaches, so a build of some scenes cannot show that all of the core compiles. */
class ClassLibraryTest {
    @Test
    void teaVmHasEveryMethodOfTheJdkThatTheCoreCallsWithoutThreads() {
        List<CodeUnitAccessTarget> called = new ClassFileImporter()
                        .importUrl(Simulation.class
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation())
                        .stream()
                        .filter(type -> !type.getName().contains("ThreadedFor"))
                        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                        .<CodeUnitAccessTarget>map(JavaCodeUnitAccess::getTarget)
                        .filter(target -> target.getOwner().getName().startsWith("java."))
                        .distinct()
                        .toList();

        assertThat(called).hasSizeGreaterThan(300);
        assertThat(called.stream().filter(target -> !isInTeaVm(target)).map(CodeUnitAccessTarget::getFullName))
                .isEmpty();
    }

    /** TeaVM has {@code java.util.List} as {@code org.teavm.classlib.java.util.TList}, and so on. */
    private static boolean isInTeaVm(CodeUnitAccessTarget target) {
        String wanted = signature(target.getRawParameterTypes().stream().map(JavaClass::getSimpleName));
        Class<?> owner;
        try {
            owner = Class.forName(
                    "org.teavm.classlib." + target.getOwner().getName().replaceFirst("\\.(?=[A-Z])", ".T"),
                    false,
                    ClassLibraryTest.class.getClassLoader());
        } catch (ClassNotFoundException missing) {
            return false;
        }
        Stream<? extends Executable> candidates = target.getName().equals("<init>")
                ? Stream.of(owner.getDeclaredConstructors())
                : Stream.of(owner.getMethods(), owner.getDeclaredMethods(), Object.class.getMethods())
                        .flatMap(Stream::of)
                        .filter(method -> method.getName().equals(target.getName()));
        return candidates.anyMatch(
                candidate -> signature(Stream.of(candidate.getParameterTypes()).map(Class::getSimpleName))
                        .equals(wanted));
    }

    private static String signature(Stream<String> types) {
        return types.map(type -> type.replaceFirst("^T(?=[A-Z])", "")).collect(joining(", "));
    }
}
