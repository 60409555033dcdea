package workbook.scenarios.own;

import java.lang.reflect.AnnotatedElement;
import java.time.Duration;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;

/** Finds the time that a test, or the set-up around it, asks for with {@code @Timeout}. */
final class OwnTimeLimit {
    private OwnTimeLimit() {}

    /** It is zero if there is no such limit. */
    static Duration of(TestSource source) {
        Class<?> owner =
                source instanceof MethodSource test ? test.getJavaClass() : ((ClassSource) source).getJavaClass();
        Stream<AnnotatedElement> around = Stream.<Class<?>>iterate(owner, Objects::nonNull, Class::getEnclosingClass)
                .flatMap(type -> Stream.concat(
                        Stream.of(type),
                        AnnotationSupport.findAnnotatedMethods(type, Timeout.class, HierarchyTraversalMode.TOP_DOWN)
                                .stream()
                                .filter(method -> !AnnotationSupport.isAnnotated(method, Testable.class))));
        return Stream.concat(
                        around, source instanceof MethodSource test ? Stream.of(test.getJavaMethod()) : Stream.empty())
                .flatMap(element -> AnnotationSupport.findAnnotation(element, Timeout.class).stream())
                .map(limit -> Duration.ofNanos(limit.unit().toNanos(limit.value())))
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }
}
