package workbook.input;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;
import workbook.contract.Kata;

/** Says where the files of one kata are. A name is a path in the repository, and in the {@link Bundle}. */
@API(status = INTERNAL)
public record KataFiles(Kata<?> kata) {
    /** The names of the features, in teaching order. */
    public List<String> features() {
        return Bundle.list("features/" + kata.id(), ".feature");
    }

    /** The names of the lessons, in order. A kata may have none. */
    public List<String> lessons() {
        return Bundle.list(name("lessons"), ".jsh");
    }

    public String readme() {
        return name("README.md");
    }

    public String starter() {
        return name("Solution.java");
    }

    public String startScript() {
        return name("start.jsh");
    }

    /** The text of the hints, which is empty for a kata without any. */
    String hints() {
        String name = name("hints.md");
        return Bundle.has(name) ? Bundle.read(name) : "";
    }

    private String name(String file) {
        return "katas/" + kata.id() + "/" + file;
    }
}
