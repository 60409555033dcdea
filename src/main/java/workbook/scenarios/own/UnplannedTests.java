package workbook.scenarios.own;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.ClassTemplate;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.TestFactory;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestPlan;

/** Finds the test methods that JUnit has left out of its plan, inside the child JVM. */
final class UnplannedTests {
    private UnplannedTests() {}

    /** Why JUnit passes over a test, and what to change. */
    enum Cause {
        PRIVATE(message("scenarios.privateTest")),
        STATIC(message("scenarios.staticTest")),
        RESULT(message("scenarios.testWithResult")),
        LOCAL_CLASS(message("scenarios.testInLocalClass")),
        PRIVATE_CLASS(message("scenarios.testInPrivateClass")),
        NOT_NESTED(message("scenarios.testNotNested")),
        ABSTRACT_CLASS(message("scenarios.testInAbstractClass")),
        OTHER(message("scenarios.otherUnrunTest"));

        final String sentence;

        Cause(String sentence) {
            this.sentence = sentence;
        }
    }

    static Map<Method, Cause> in(List<Class<?>> classes, TestPlan plan) {
        List<Method> planned = plan.getRoots().stream()
                .flatMap(root -> plan.getDescendants(root).stream())
                .flatMap(test -> test.getSource().stream())
                .flatMap(UnplannedTests::methodsOf)
                .toList();
        return classes.stream()
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> !method.isSynthetic() && AnnotationSupport.isAnnotated(method, Testable.class))
                .filter(method -> !isSwitchedOff(method))
                .filter(method -> planned.stream().noneMatch(run -> isOrOverrides(run, method)))
                .collect(Collectors.toMap(method -> method, UnplannedTests::cause));
    }

    /** The plan has a parameterised class without its tests, because it learns of those only when the class runs. */
    private static Stream<Method> methodsOf(TestSource source) {
        if (source instanceof ClassSource type
                && AnnotationSupport.isAnnotated(type.getJavaClass(), ClassTemplate.class)) {
            return testsIn(type.getJavaClass());
        }
        return source instanceof MethodSource test ? Stream.of(test.getJavaMethod()) : Stream.empty();
    }

    private static Stream<Method> testsIn(Class<?> type) {
        return Stream.concat(
                AnnotationSupport.findAnnotatedMethods(type, Testable.class, HierarchyTraversalMode.TOP_DOWN).stream()
                        .filter(test ->
                                Set.of(Cause.OTHER, Cause.ABSTRACT_CLASS).contains(cause(test))
                                        || AnnotationSupport.isAnnotated(test, TestFactory.class)),
                ReflectionSupport.findNestedClasses(type, inner -> AnnotationSupport.isAnnotated(inner, Nested.class))
                        .stream()
                        .flatMap(UnplannedTests::testsIn));
    }

    private static boolean isSwitchedOff(Method test) {
        return AnnotationSupport.isAnnotated(test, Disabled.class)
                || Stream.<Class<?>>iterate(test.getDeclaringClass(), Objects::nonNull, Class::getEnclosingClass)
                        .anyMatch(type -> AnnotationSupport.isAnnotated(type, Disabled.class));
    }

    private static boolean isOrOverrides(Method run, Method declared) {
        return run.getName().equals(declared.getName())
                && run.getParameterCount() == declared.getParameterCount()
                && (run.equals(declared)
                        || (run.getDeclaringClass() != declared.getDeclaringClass()
                                && declared.getDeclaringClass().isAssignableFrom(run.getDeclaringClass())));
    }

    private static Cause cause(Method test) {
        if (Modifier.isPrivate(test.getModifiers())) {
            return Cause.PRIVATE;
        }
        if (Modifier.isStatic(test.getModifiers())) {
            return Cause.STATIC;
        }
        for (Class<?> type = test.getDeclaringClass(); type != null; type = type.getEnclosingClass()) {
            if (type.isLocalClass() || type.isAnonymousClass()) {
                return Cause.LOCAL_CLASS;
            }
            if (Modifier.isPrivate(type.getModifiers())) {
                return Cause.PRIVATE_CLASS;
            }
            if (Modifier.isAbstract(type.getModifiers())) {
                return Cause.ABSTRACT_CLASS;
            }
            if (type.isMemberClass()
                    && !Modifier.isStatic(type.getModifiers())
                    && !AnnotationSupport.isAnnotated(type, Nested.class)) {
                return Cause.NOT_NESTED;
            }
        }
        return test.getReturnType() != void.class || AnnotationSupport.isAnnotated(test, TestFactory.class)
                ? Cause.RESULT
                : Cause.OTHER;
    }
}
