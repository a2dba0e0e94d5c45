package dualmr;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Tells an exception by its causes, and by the frames that are neither Hadoop's nor Java's. */
public final class Causes {
  private static final Pattern NOT_THE_USERS =
      Pattern.compile("(org\\.apache\\.hadoop\\.(?!examples\\.)|java\\.|jdk\\.|sun\\.|com\\.sun\\.|javax\\.|dualmr\\.).*");
  private static final int MAX_CAUSES = 10;
  private static final int MAX_FRAMES = 10;

  public static String describe(Throwable thrown) {
    List<String> causes = new ArrayList<>();
    for (int i = 0; thrown != null && i < MAX_CAUSES; i++, thrown = thrown.getCause()) {
      boolean onlyWraps = thrown.getCause() != null && thrown.getCause().toString().equals(thrown.getMessage());
      if (!onlyWraps) causes.add(thrown + framesOf(thrown) + adviceOn(thrown));
    }
    return String.join("\nCaused by: ", causes);
  }

  private static String framesOf(Throwable thrown) {
    return Arrays.stream(thrown.getStackTrace())
        .filter(frame -> !NOT_THE_USERS.matcher(frame.getClassName()).matches())
        .limit(MAX_FRAMES)
        .map(frame -> "\n    at " + frame)
        .reduce("", String::concat);
  }

  private static String adviceOn(Throwable thrown) {
    if (thrown instanceof ClassNotFoundException) return "\nGive the jar that has this class with --classpath.";
    if (thrown instanceof UnsupportedOperationException && String.valueOf(thrown.getMessage()).contains("getSubject")) {
      String version = System.getProperty("java.specification.version");
      return "\nThis Hadoop does not run on Java " + version + ". Set JAVA_HOME to JDK 17.";
    }
    return "";
  }
}
