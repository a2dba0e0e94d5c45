import java.io.PrintStream;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/**
 * Calls the main method of one program after another. Each argument is a folder whose file "command" has the class
 * and its arguments, one a line. The folder gets "stdout" and "stderr" at the start and "status" at the end, so a
 * folder with the first two alone is that of the program that ended the JVM.
 */
public class ProgramRunner {
  private static final long PATIENCE_MILLIS = 120_000;
  private static final int TIMED_OUT = 124;

  private static volatile int status;

  public static void main(String[] folders) throws Exception {
    for (String name : folders) {
      Path folder = Paths.get(name);
      List<String> command = Files.readAllLines(folder.resolve("command"));
      System.setOut(new PrintStream(folder.resolve("stdout").toFile(), "UTF-8"));
      System.setErr(new PrintStream(folder.resolve("stderr").toFile(), "UTF-8"));
      Thread program = new Thread(() -> status = call(command), "main");
      program.start();
      program.join(PATIENCE_MILLIS);
      if (program.isAlive()) Runtime.getRuntime().halt(TIMED_OUT);
      Files.write(folder.resolve("status"), String.valueOf(status).getBytes());
    }
    System.exit(0);
  }

  private static int call(List<String> command) {
    try {
      Method main = Class.forName(command.get(0)).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) command.subList(1, command.size()).toArray(new String[0]));
      return 0;
    } catch (Throwable thrown) {
      (thrown instanceof InvocationTargetException ? thrown.getCause() : thrown).printStackTrace();
      return 1;
    }
  }
}
