package dualmr;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Runs a driver, and reports on its jobs: {@code Main SUMMARY.json DRIVER ARGS...}. It is written for Java 8. */
public final class Main {
  private static volatile String error;

  public static void main(String[] args) {
    // A driver may end the process itself.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> report(args[0])));
    try {
      CommonsLog.take();
      putOwnSiteFileFirst();
      Method main = Class.forName(args[1]).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) Arrays.copyOfRange(args, 2, args.length));
    } catch (Throwable thrown) {
      error = Causes.describe(thrown instanceof InvocationTargetException ? thrown.getCause() : thrown);
      System.exit(1);
    }
  }

  /** The first resource to make a property final wins, and the user's site files may have final ones too. */
  @SuppressWarnings("unchecked")
  private static void putOwnSiteFileFirst() throws ReflectiveOperationException {
    Field resources = Configuration.class.getDeclaredField("defaultResources");
    resources.setAccessible(true);
    ((List<String>) resources.get(null)).add(0, "dualmr-site.xml");
  }

  private static void report(String file) {
    List<Object> jobs = new ArrayList<>();
    try {
      for (WatchedJob job : WatchedJob.ALL) jobs.add(job.summary());
    } catch (Exception thrown) {
      error = Causes.describe(thrown);
    }
    try {
      Files.write(Paths.get(file), Json.of(Json.object("error", error, "jobs", jobs)).getBytes(StandardCharsets.UTF_8));
    } catch (IOException thrown) {
      throw new UncheckedIOException(thrown);
    }
  }
}
