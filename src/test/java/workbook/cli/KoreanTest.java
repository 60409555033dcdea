package workbook.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.jr.ob.JSON;
import workbook.catalog.Catalog;
import workbook.code.sandbox.SpareJvms;
import workbook.practice.folder.PracticeFolder;

class KoreanTest {
    /** A kata keeps some names in the language in which it was first used. */
    private static final Catalog CATALOG = new Catalog(SpareJvms.WITH_FULL_TIME);

    private static final String TRAINS = "docs/examples/trains/";

    @TempDir
    Path dir;

    @AfterAll
    static void close() {
        CATALOG.close();
    }

    @ParameterizedTest
    @CsvSource({"ko, '', 사용법", "ko, en, Usage", "en, ko_KR.UTF-8, 사용법", "fr, '', Usage"})
    void theSystemChoosesTheLanguageUnlessTheVariableDoes(String system, String variable, String heading)
            throws Exception {
        ProcessBuilder kata = Workbook.inOwnJvm(dir, "-Duser.language=" + system, "--help");
        kata.environment().put("KATA_LANG", variable);
        kata.environment().put("JAVA_TOOL_OPTIONS", "-Dstdout.encoding=UTF-8");
        Workbook.finish(kata.start()).exits(0).says(heading);
    }

    @Test
    void aWrongCallIsExplainedInKorean() {
        korean("list", "--bogus").exits(2).warns("알 수 없는 인자입니다: --bogus");
        korean("check", "A.java", "--seed", "x").exits(2).warns("--seed에 쓸 수 없는 값입니다: 'x'");
        Workbook.kata("list", "--lang=fr").exits(2).warns("no language \"fr\". Set --lang to en or ko");
    }

    @Test
    void theFirstPageLeadsToTheFirstGreenRule() throws IOException {
        String code = Files.readString(Path.of("docs/README.ko.md")).replaceFirst("(?s).*```java\n(.*?)```.*", "$1");
        korean("start", "cache").exits(0);
        Path file = dir.resolve("practice/cache/Solution.java");
        write(file, Files.readString(file).replaceFirst("throw .*", code));
        korean().says("SEOUL", "기댓값은 0인데, 내 결과는 -1입니다.", "--lang ko");
        write(file, Files.readString(file).replace("equals", "equalsIgnoreCase"));
        korean().says("규칙 1/10");
    }

    @Test
    void aWorksheetIsKoreanGherkinAndWorksInEnglishToo() throws IOException {
        korean("start", "blocks", "--test-first").exits(0);
        String worksheet = Files.readString(dir.resolve("practice/blocks/rules.feature"));
        assertTrue(worksheet.startsWith("# language: ko\n기능: ") && worksheet.contains("먼저 판이 다음과 같다:"), worksheet);
        korean("grade", "blocks").exits(1).says("내 시나리오 1개가 실수");
        Workbook.kata("grade", "blocks", "--dir", dir.resolve("practice"))
                .exits(1)
                .says("Your 1 scenario catches");
        assertTrue(new PracticeFolder(dir.resolve("practice")).hasStarterCode(Workbook.named("blocks")));
    }

    @Test
    void aLearnersOwnKoreanStepWinsOverOurs() {
        korean("start", "cache").exits(0);
        write(dir.resolve("practice/cache/MySteps.java"), """
            package cache;
            public class MySteps {
                @io.cucumber.java.ko.그러면("반환값은 {int}이다")
                public void returns(int value) { org.junit.jupiter.api.Assertions.assertEquals(value, 41, "내 스텝"); }
            }
            """);
        write(dir.resolve("practice/cache/my.feature"), "# language: ko\n기능: 내 것\n시나리오: 하나\n그러면 반환값은 42이다\n");
        korean("test", "cache").exits(1).says("MySteps.java:4", "41");
    }

    @Test
    void aSnippetHasAParameterForAValueBeforeAParticle() {
        korean("start", "cache").exits(0);
        write(dir.resolve("practice/cache/my.feature"), "# language: ko\n기능: 볼링\n시나리오: 하나\n만일 \"민수\"가 핀을 5개 쓰러뜨린다\n");
        korean("steps", "cache", "--snippets")
                .exits(0)
                .says("@만일(\"{string}가 핀을 {int}개 쓰러뜨린다\")", "(String string, Integer int1)");
    }

    @ParameterizedTest
    @CsvSource({"docs/examples/Pillars.java", TRAINS + "Mine.java --against " + TRAINS + "Right.java"})
    void aScriptGetsTheSameJsonApartFromItsSentences(String files) {
        Object[] words = ("check " + files + " --seed 1 --json").split(" ", -1);
        assertEquals(withoutSentences(Workbook.kata(words)), withoutSentences(korean(words)));
    }

    @Test
    void savedLimitsAndASavedCaseAreKoreanAndAreReadBack() throws IOException {
        Path mine = Files.copy(Path.of(TRAINS, "Mine.java"), dir.resolve("Mine.java"));
        Path limits = dir.resolve("limits.txt");
        korean(
                        "check",
                        mine,
                        "--against",
                        TRAINS + "Right.java",
                        "--examples",
                        TRAINS + "README.md",
                        "--seed",
                        1,
                        "--save",
                        "--save-limits",
                        limits)
                .exits(1);
        assertTrue(Files.readString(limits).contains("times: 중복 없음"));
        try (Stream<Path> files = Files.list(dir)) {
            Path saved = files.filter(file -> file.toString().endsWith(".feature"))
                    .findFirst()
                    .orElseThrow();
            assertTrue(Files.readString(saved).contains("그러면 반환값은 1이다"));
            Workbook.kata("check", mine, "--examples", saved, "--limits", limits, "--against", TRAINS + "Right.java")
                    .exits(1)
                    .says("Expected 1, but yours is 2");
        }
    }

    @Test
    void theJudgesCaseOnTheScreenCanBePastedIntoSolve() {
        Workbook.typing("채점기의 테스트 케이스에 넣을 값:\n  cacheSize 1\n  cities [\"a\"]\n  반환값 5\n", "solve", "cache", "--steps")
                .exits(0)
                .warns("matches the expected");
    }

    @Test
    void aUsersKataMayHaveBothLanguagesAndAnErrorInItsTranslationHasAPlace() {
        Path kata = dir.resolve("prices");
        Workbook.alone("new", kata, "--from", "docs/examples/Right.java", "--examples", "docs/examples/table.txt")
                .exits(0);
        Workbook.alone("start", kata, "--dir", dir.resolve("practice")).exits(0);
        Object[] test = {"test", "prices", "--dir", dir.resolve("practice"), "--lang", "ko"};
        write(kata.resolve("ko.json"), "\uFEFF{\r\n\"Example %d\": \"%d번 예제\"\r\n}");
        Workbook.alone(test).exits(1).says("시나리오: 1번 예제", "만일 solution 메서드를 호출한다", "All the rules hold together");
        write(kata.resolve("ko.json"), "{\n\"Example %d\": \"예제\"\n}");
        Workbook.alone(test).exits(2).warns("ko.json:2: 번역에는");
        write(kata.resolve("ko.json"), "{\n\"a\": \"가\"\n\"b\": \"나\"\n}");
        Workbook.alone("verify", kata).exits(1).says("ko.json:3: ");
    }

    private Workbook.Result korean(Object... words) {
        return Workbook.withCatalog(
                CATALOG,
                Stream.concat(Stream.of(words), Stream.of("--lang", "ko", "--dir", dir.resolve("practice")))
                        .toArray());
    }

    private static Map<String, Object> withoutSentences(Workbook.Result result) {
        Map<String, Object> fields = JSON.std.mapFrom(result.exits(1).out());
        fields.remove("message");
        fields.remove("diagnosis");
        fields.compute("scenario", (name, feature) -> feature.toString().replaceAll("Rule: .*", "Rule:"));
        return fields;
    }
}
