package workbook;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("workbook");

    @Test
    void arrowsRunOneWay() {
        // spotless:off
        layeredArchitecture().consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("contract").definedBy("workbook.contract")
                .layer("katas").definedBy("workbook.katas..")
                .layer("input").definedBy("workbook.input")
                .layer("solution").definedBy("workbook.solution")
                .layer("scenarios").definedBy("workbook.scenarios")
                .layer("check").definedBy("workbook.check")
                .layer("grade").definedBy("workbook.grade")
                .layer("book").definedBy("workbook.book")
                .layer("lessons").definedBy("workbook.lessons")
                .layer("practice").definedBy("workbook.practice")
                .layer("cli").definedBy("workbook.cli")
                .whereLayer("contract").mayNotAccessAnyLayer()
                .whereLayer("katas").mayOnlyAccessLayers("contract", "input")
                .whereLayer("input").mayOnlyAccessLayers("contract")
                .whereLayer("solution").mayOnlyAccessLayers("contract", "input")
                .whereLayer("scenarios").mayOnlyAccessLayers("contract", "input", "solution")
                .whereLayer("check").mayOnlyAccessLayers("contract", "solution", "scenarios")
                .whereLayer("grade").mayOnlyAccessLayers("contract", "solution", "scenarios")
                .whereLayer("book").mayOnlyAccessLayers("contract", "input", "solution", "scenarios", "grade")
                .whereLayer("lessons").mayOnlyAccessLayers("contract", "input")
                .whereLayer("practice").mayOnlyAccessLayers("contract", "input", "solution", "scenarios", "check", "grade")
                .check(SOURCE);
        // spotless:on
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
                .resideInAnyPackage(
                        "workbook.contract",
                        "java..",
                        "org.jspecify.annotations",
                        "org.apiguardian.api",
                        "org.jline.utils")
                .check(SOURCE);
    }
}
