package workbook;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbook.cli.Workbook;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("workbook");

    /** A package may use only those before it. */
    private static final List<String> ORDER = List.of(
            "text", "picture", "dice", "code", "kata", "scenarios", "catalog", "check", "practice", "ui", "cli");

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        LayeredArchitecture layers = layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitectureIgnoring("workbook.katas..");
        for (String name : ORDER) {
            layers = layers.layer(name).definedBy("workbook." + name + "..");
        }
        for (String name : ORDER) {
            layers = layers.whereLayer(name)
                    .mayOnlyAccessLayers(
                            ORDER.subList(0, ORDER.indexOf(name) + 1).toArray(String[]::new));
        }
        layers.check(SOURCE);
    }

    @Test
    void theEngineNamesNoKata() throws IOException {
        noClasses()
                .that()
                .resideOutsideOfPackage("workbook.katas..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("workbook.katas..")
                .check(SOURCE);
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String code = Files.readString(file);
                Workbook.katas()
                        .forEach(kata ->
                                assertFalse(code.contains('"' + kata.id() + '"'), file + " names " + kata.id()));
            }
        }
    }

    @Test
    void aKataUsesOnlyWhatIsMeantForAuthors() {
        classes()
                .that()
                .resideInAPackage("workbook.katas..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "workbook.katas..",
                        "workbook.kata.parts",
                        "workbook.picture",
                        "workbook.text",
                        "io.cucumber..",
                        "java..",
                        "org.jspecify..")
                .check(SOURCE);
        slices().matching("workbook.katas.(*)").should().notDependOnEachOther().check(SOURCE);
    }

    @ParameterizedTest
    @CsvSource({
        "picocli, cli",
        "org.jline.terminal, ui",
        "tools.jackson, ui text",
        "jdk.jshell, ui",
        "com.sun.source, code ui"
    })
    void aLibraryStaysInItsPackages(String library, String owners) {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        owners.replaceAll("\\w+", "workbook.$0..").split(" "))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library + "..")
                .check(SOURCE);
    }

    @Test
    void everyPackageSaysItsJob() {
        SOURCE.stream()
                .filter(type -> !type.getPackageName().startsWith("workbook.katas"))
                .map(type -> Path.of("src/main/java", type.getPackageName().replace('.', '/'), "package-info.java"))
                .forEach(info -> assertTrue(Files.exists(info), info::toString));
    }
}
