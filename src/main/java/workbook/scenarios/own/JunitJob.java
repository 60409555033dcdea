package workbook.scenarios.own;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.DiscoveryIssue;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import workbook.code.sandbox.ChildJob;
import workbook.scenarios.own.CaseEvent.Ending;

/** Runs the tests of the named classes, and those with these ids, through the JUnit Platform. Unless it is to {@code execute} them, it only looks for them. */
record JunitJob(
        @Nullable StandInCode standIn, long stepsForATest, List<String> classNames, List<String> ids, boolean execute)
        implements ChildJob<CaseEvent> {
    /** It takes no engines and no listeners from the class path. */
    private static final Launcher LAUNCHER = LauncherFactory.create(LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .build());

    @Override
    public void run(ClassLoader classes, Reporter<? super CaseEvent> parent) throws ReflectiveOperationException {
        CaseReporter reporter = CaseReporter.begin(standIn, stepsForATest, parent);
        Listener listener = new Listener(reporter, parent);
        List<Class<?>> all = new ArrayList<>();
        for (String name : classNames) {
            all.add(classes.loadClass(name));
        }
        TestPlan plan = LAUNCHER.discover(LauncherDiscoveryRequestBuilder.request()
                // The reports are about one test at a time.
                .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
                .configurationParameter("junit.platform.stacktrace.pruning.enabled", "false")
                .selectors(all.stream().map(DiscoverySelectors::selectClass).toList())
                .selectors(ids.stream().map(DiscoverySelectors::selectUniqueId).toList())
                .listeners(listener)
                .build());
        UnplannedTests.in(all, plan)
                .forEach((test, cause) ->
                        reporter.unrun(test.getDeclaringClass().getName() + "." + test.getName(), cause.sentence));
        if (execute && !listener.refused) {
            LAUNCHER.execute(plan, listener);
        }
    }

    private static final class Listener implements TestExecutionListener, LauncherDiscoveryListener {
        private final CaseReporter reporter;
        private final Reporter<?> parent;
        private final Map<UniqueId, String> titles = new HashMap<>();
        private final Map<UniqueId, String> methods = new HashMap<>();
        private @Nullable TestPlan plan;
        private boolean refused;

        Listener(CaseReporter reporter, Reporter<?> parent) {
            this.reporter = reporter;
            this.parent = parent;
        }

        @Override
        public void issueEncountered(UniqueId engine, DiscoveryIssue issue) {
            if (issue.severity() == DiscoveryIssue.Severity.ERROR) {
                refused = true;
                TestSource source = issue.source().orElse(null);
                reporter.unrun(
                        source instanceof MethodSource written
                                ? written.getClassName() + "." + written.getMethodName()
                                : source instanceof ClassSource type ? type.getClassName() : "",
                        message("scenarios.junitRefuses", issue.message()));
            } else if (issue.severity() == DiscoveryIssue.Severity.WARNING) {
                reporter.note(issue.message());
            }
        }

        @Override
        public void testPlanExecutionStarted(TestPlan started) {
            plan = started;
        }

        /** A test's title has those of the groups around it, without the engine's. A generated test has its group's method. */
        @Override
        public void executionStarted(TestIdentifier test) {
            UniqueId group = test.getParentIdObject().orElse(null);
            String above = titles.getOrDefault(group, "");
            String method = methods.getOrDefault(group, "");
            String name = group == null ? "" : test.getDisplayName();
            TestSource source = test.getSource().orElse(null);
            if (source instanceof MethodSource written) {
                method = written.getJavaMethod().getDeclaringClass().getName() + "." + written.getMethodName();
                name = name.startsWith(written.getMethodName() + "(") ? written.getMethodName() : name;
            } else if (source instanceof ClassSource type) {
                method = type.getClassName();
            }
            String title = above.isEmpty() ? name : above + " > " + name;
            titles.put(test.getUniqueIdObject(), title);
            methods.put(test.getUniqueIdObject(), method);
            reporter.started(test.getUniqueId(), title, method, 0);
            if (source instanceof MethodSource || source instanceof ClassSource) {
                parent.allow(OwnTimeLimit.of(source));
            }
        }

        @Override
        public void executionSkipped(TestIdentifier test, String reason) {
            executionStarted(test);
            Set<TestIdentifier> inside = Objects.requireNonNull(plan).getChildren(test);
            inside.forEach(child -> executionSkipped(child, reason));
            reporter.ended(inside.isEmpty() ? Ending.SKIPPED : Ending.CLOSED, "");
        }

        @Override
        public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            switch (result.getStatus()) {
                case SUCCESSFUL -> reporter.ended(test.isTest() ? Ending.PASSED : Ending.CLOSED, "");
                case ABORTED -> reporter.ended(Ending.INVALID, message("scenarios.assumptionFailedInTest"));
                case FAILED -> reporter.failed(result.getThrowable().orElseGet(AssertionError::new));
            }
        }
    }
}
