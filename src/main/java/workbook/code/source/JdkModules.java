package workbook.code.source;

import static workbook.text.Messages.message;

import workbook.text.BadInput;

/** Asks for a module by its name, because a Java without it may lack even the types that {@link Javac} uses. */
public final class JdkModules {
    private JdkModules() {}

    /** Throws {@link BadInput} if this Java has no compiler. */
    public static void requireCompiler() {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            String home = System.getProperty("java.home");
            throw BadInput.withBrief(message("code.noCompiler", home), message("code.noCompilerInBrief", home));
        }
    }
}
