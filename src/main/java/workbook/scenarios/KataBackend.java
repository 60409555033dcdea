package workbook.scenarios;

import io.cucumber.core.backend.Backend;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.ParameterInfo;
import io.cucumber.core.backend.ParameterTypeDefinition;
import io.cucumber.core.backend.StepDefinition;
import io.cucumber.core.backend.TypeResolver;
import io.cucumber.core.backend.discovery.GlueDiscoveryRequest;
import io.cucumber.cucumberexpressions.CaptureGroupTransformer;
import io.cucumber.cucumberexpressions.ParameterType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.function.Supplier;

/** Gives Cucumber a kata's steps. {@code state} has the scenario that is running. */
public record KataBackend(KataSteps steps, Supplier<ScenarioState> state) implements Backend {
    @Override
    public void loadGlue(Glue glue, GlueDiscoveryRequest request) {
        addTo(glue);
    }

    public void addTo(Glue glue) {
        steps.parameters().forEach(parameter -> glue.addParameterType(new DefinedType(parameter, state)));
        steps.definitions().forEach(definition -> glue.addStepDefinition(new Defined(definition, state)));
    }

    private record DefinedType(KataSteps.Parameter parameter, Supplier<ScenarioState> state)
            implements ParameterTypeDefinition {
        @Override
        public ParameterType<?> parameterType() {
            CaptureGroupTransformer<Object> transform =
                    groups -> parameter.transform().apply(state.get(), groups);
            return new ParameterType<>(
                    parameter.name(), List.of(parameter.regex()), parameter.type(), transform, false, false);
        }

        @Override
        public boolean isDefinedAt(StackTraceElement frame) {
            return false;
        }

        @Override
        public String getLocation() {
            return parameter.name();
        }
    }

    private record Defined(KataSteps.Definition definition, Supplier<ScenarioState> state) implements StepDefinition {
        @Override
        public void execute(Object[] arguments) {
            definition.action().accept(state.get(), arguments);
        }

        @Override
        public List<ParameterInfo> parameterInfos() {
            return definition.types().stream().<ParameterInfo>map(Typed::new).toList();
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
