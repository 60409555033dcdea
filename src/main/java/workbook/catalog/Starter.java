package workbook.catalog;

import static workbook.text.Messages.message;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import workbook.code.Place;
import workbook.code.source.Declaration;
import workbook.code.source.JavaFile;
import workbook.code.source.JavaFile.Member;
import workbook.text.BadInput;
import workbook.text.PlainTypes;

/** Reads a kata's methods from its starter. */
final class Starter {
    private Starter() {}

    /** The methods of the class that has {@code solution}, apart from private ones and {@code main}. */
    static List<Declaration> methods(JavaFile starter) {
        Declaration solution = SolvingMethod.defining(starter, Optional.empty());
        if (!solution.name().equals("solution")) {
            throw new BadInput(message("catalog.starterLacksSolution", starter.file(), solution.name()));
        }
        Map<String, Declaration> methods = new LinkedHashMap<>();
        for (Member member : starter.members()) {
            member.declaration()
                    .filter(method -> member.kind() == JavaFile.Kind.METHOD
                            && method.owner().equals(solution.owner())
                            && !method.name().equals("main")
                            && (method.equals(solution) || !member.modifiers().contains(Modifier.PRIVATE)))
                    .ifPresent(method -> {
                        Place place = starter.source().placeAt(member.body().start());
                        if (!method.equals(solution) && !isExact(method)) {
                            throw new BadInput(
                                    message("catalog.typesNotPlain", place, PlainTypes.names(), method.name()));
                        }
                        if (methods.put(method.name(), method) != null) {
                            throw new BadInput(message("catalog.overloadedMethod", place, method.name()));
                        }
                    });
        }
        return List.copyOf(methods.values());
    }

    /** Only {@code solution} may take or give a list. */
    private static boolean isExact(Declaration method) {
        return method.parameterTypes().stream()
                        .allMatch(type -> PlainTypes.named(type).isPresent())
                && (method.result().equals("void")
                        || PlainTypes.named(method.result()).isPresent());
    }
}
