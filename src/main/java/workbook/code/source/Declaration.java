package workbook.code.source;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.text.PlainTypes;

/** A method as a file declares it. It is read without compiling, so a file that does not compile has them too. */
public record Declaration(
        String owner, String name, List<String> parameterTypes, List<String> parameterNames, String result) {

    public static Declaration of(Method method) {
        return new Declaration(
                method.getDeclaringClass().getSimpleName(),
                method.getName(),
                Stream.of(method.getGenericParameterTypes())
                        .map(type -> type.getTypeName().replaceAll("[\\w.$]*[.$]|\\s", ""))
                        .toList(),
                Stream.of(method.getParameters()).map(Parameter::getName).toList(),
                method.getReturnType().getSimpleName());
    }

    /** Whether it takes what the judge's method takes, and gives something that can stand for its answer. */
    public boolean fits(Method solution) {
        Class<?> answer = solution.getReturnType();
        boolean answers = PlainTypes.declaredAs(result)
                        .filter(theirs -> PlainTypes.canStandFor(theirs, answer))
                        .isPresent()
                || (answer.isArray() && result.matches(PlainTypes.COLLECTION + "(<.*)?|Integer\\[.*"));
        return takes(of(solution).parameterTypes) && answers;
    }

    /** Whether it can be called with arguments of these types. As on the judge, a long takes an int. A list takes an array. */
    public boolean takes(List<String> argumentTypes) {
        return argumentTypes.size() == parameterTypes.size()
                && IntStream.range(0, argumentTypes.size())
                        .allMatch(i -> takes(
                                PlainTypes.asArrays(parameterTypes.get(i)), PlainTypes.asArrays(argumentTypes.get(i))));
    }

    private static boolean takes(String parameter, String argument) {
        return parameter.equals(argument) || (parameter.equals("long") && argument.equals("int"));
    }

    /** As {@code --method} takes it. */
    public String path() {
        return owner + "." + name;
    }

    /** As it stands in source code. */
    @Override
    public String toString() {
        return IntStream.range(0, parameterTypes.size())
                .mapToObj(i -> parameterTypes.get(i) + " " + parameterNames.get(i))
                .collect(Collectors.joining(", ", result + " " + name + "(", ")"));
    }

    static Declaration of(MethodTree method, String owner) {
        return new Declaration(
                owner,
                method.getName().toString(),
                method.getParameters().stream().map(p -> simple(p.getType())).toList(),
                method.getParameters().stream().map(p -> p.getName().toString()).toList(),
                simple(method.getReturnType()));
    }

    /** Whether a call to this method could go to the other one unchanged. */
    public boolean isLike(Declaration other) {
        return name.equals(other.name) && parameterTypes.equals(other.parameterTypes) && result.equals(other.result);
    }

    private static String simple(@Nullable Tree type) {
        return String.valueOf(type).replaceAll("java\\.(lang|util)\\.|\\s", "");
    }
}
