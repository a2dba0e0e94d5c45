package dualmr;

import java.util.logging.Logger;

/** Takes the log of Hadoop 2, whose local runner writes to Commons Logging and not to SLF4J. */
final class CommonsLog {
  /** A logger that nothing refers to is collected, and its settings with it. */
  private static final Logger HADOOP = Logger.getLogger("org.apache.hadoop");
  private static final Logger RUNNER = Logger.getLogger("org.apache.hadoop.mapred.LocalJobRunner");

  static void take() {
    System.setProperty("org.apache.commons.logging.Log", "org.apache.commons.logging.impl.Jdk14Logger");
    HADOOP.setUseParentHandlers(false);
    RUNNER.setFilter(entry -> {
      if (entry.getThrown() != null) WatchedJob.logged(entry.getMessage(), entry.getThrown());
      return false;
    });
  }
}
