package workbook;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("workbook");

    /** Each package, and then those that it may use. */
    private static final String ARROWS = """
            contract
            dice       contract
            guess      contract
            input      contract
            katas      contract input
            solution   contract input
            edit       contract solution
            trace      contract solution
            scenarios  contract input solution
            suite      contract input solution scenarios
            puzzle     contract dice input solution edit scenarios suite
            author     contract guess input solution scenarios puzzle
            check      contract guess input solution scenarios puzzle
            why        contract solution edit trace scenarios puzzle check
            grade      contract solution scenarios suite
            practice   contract input solution scenarios suite check why grade
            catalog    contract input katas solution puzzle practice
            view       contract input solution edit trace scenarios suite puzzle author check why grade practice
            book       contract input solution edit trace scenarios puzzle check why grade practice view
            lessons    contract input catalog solution scenarios practice view
            ide        contract input catalog solution scenarios practice view
            cli        contract input catalog solution scenarios suite puzzle author check why grade practice book view lessons
            """;

    @Test
    void arrowsRunOneWay() {
        List<String[]> rows = ARROWS.lines().map(row -> row.split(" +")).toList();
        LayeredArchitecture layers = layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture();
        for (String[] row : rows) {
            layers = layers.layer(row[0]).definedBy("workbook." + row[0] + "..");
        }
        for (String[] row : rows) {
            layers = layers.whereLayer(row[0]).mayOnlyAccessLayers(row);
        }
        layers.check(SOURCE);
    }

    @Test
    void noKataKnowsAnother() {
        slices().matching("workbook.katas.(*)").should().notDependOnEachOther().check(SOURCE);
    }

    @Test
    void theContractNeedsOnlyTheJdkAndTheWidthOfText() {
        classes()
                .that()
                .resideInAPackage("workbook.contract")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("workbook.contract", "java..", "org.jspecify.annotations", "org.jline.utils")
                .check(SOURCE);
    }

    @ParameterizedTest
    @CsvSource({
        "picocli, cli",
        "org.jline.terminal, view",
        "tools.jackson, view book",
        "jdk.jshell, lessons",
        "com.sun.source, solution edit"
    })
    void aLibraryStaysInItsPackages(String library, String owners) {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        owners.replaceAll("\\w+", "workbook.$0").split(" "))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library + "..")
                .check(SOURCE);
    }

    @Test
    void everyPackageSaysItsJob() {
        SOURCE.stream()
                .map(type -> Path.of("src/main/java", type.getPackageName().replace('.', '/'), "package-info.java"))
                .forEach(info -> assertTrue(Files.exists(info), info::toString));
    }
}
