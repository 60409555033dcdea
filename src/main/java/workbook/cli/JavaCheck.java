package workbook.cli;

/** The jar starts here. This one class is compiled for Java 8, so that an old Java can still say what is wrong. */
final class JavaCheck {
    private JavaCheck() {}

    public static void main(String[] args) throws ReflectiveOperationException {
        String version = System.getProperty("java.specification.version").replaceFirst("^1\\.", "");
        if (Integer.parseInt(version) < 17) {
            // The classes that hold our sentences need Java 17.
            String asked = System.getenv("KATA_LANG");
            boolean isKorean =
                    (asked == null || asked.isEmpty() ? System.getProperty("user.language") : asked).startsWith("ko");
            System.err.println(
                    isKorean
                            ? "kata: 지금 Java 버전은 " + version + "입니다. JDK 17 이상을 설치하고 PATH나 JAVA_HOME에 지정하세요."
                            : "kata: this is Java " + version
                                    + ", so install a JDK, 17 or newer, and put it on your PATH or in JAVA_HOME.");
            System.exit(2);
        }
        // By its name, because Main is compiled for Java 17.
        Class.forName("workbook.cli.Main").getMethod("main", String[].class).invoke(null, (Object) args);
    }
}
