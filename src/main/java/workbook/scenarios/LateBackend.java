package workbook.scenarios;

import io.cucumber.core.backend.Backend;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.ParameterInfo;
import io.cucumber.core.backend.StepDefinition;
import io.cucumber.core.backend.TypeResolver;
import io.cucumber.core.backend.discovery.GlueDiscoveryRequest;
import java.lang.reflect.Type;
import java.util.List;
import java.util.function.Supplier;

/** Gives Cucumber the definitions of {@link LateSteps}. {@code steps} has the object of the scenario that is running. */
public record LateBackend(List<LateSteps.Definition> definitions, Supplier<Object> steps) implements Backend {
    @Override
    public void loadGlue(Glue glue, GlueDiscoveryRequest request) {
        addTo(glue);
    }

    public void addTo(Glue glue) {
        definitions.forEach(definition -> glue.addStepDefinition(new Defined(definition, steps)));
    }

    private record Defined(LateSteps.Definition definition, Supplier<Object> steps) implements StepDefinition {
        @Override
        public void execute(Object[] arguments) {
            definition.action().accept(steps.get(), arguments);
        }

        @Override
        public List<ParameterInfo> parameterInfos() {
            return definition.parameters().stream()
                    .<ParameterInfo>map(Typed::new)
                    .toList();
        }

        @Override
        public String getPattern() {
            return definition.pattern();
        }

        @Override
        public boolean isDefinedAt(StackTraceElement frame) {
            return false;
        }

        @Override
        public String getLocation() {
            return definition.pattern();
        }
    }

    private record Typed(Type getType) implements ParameterInfo {
        @Override
        public boolean isTransposed() {
            return false;
        }

        @Override
        public TypeResolver getTypeResolver() {
            return this::getType;
        }
    }
}
