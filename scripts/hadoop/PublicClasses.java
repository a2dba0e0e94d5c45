import java.lang.reflect.Modifier;
import java.util.*;
import java.util.jar.*;

/** Prints each public class in the packages that the first argument matches, of the jars that follow it. */
public class PublicClasses {
  public static void main(String[] args) throws Exception {
    for (String jar : Arrays.copyOfRange(args, 1, args.length)) {
      try (JarFile entries = new JarFile(jar)) {
        for (JarEntry entry : Collections.list(entries.entries())) {
          String name = entry.getName().replace('/', '.');
          if (name.matches(args[0] + "\\.class")) print(name.replaceAll("\\.class$", ""));
        }
      }
    }
  }

  static void print(String name) throws ClassNotFoundException {
    Class<?> type = Class.forName(name, false, PublicClasses.class.getClassLoader());
    for (Class<?> outer = type; outer != null; outer = outer.getEnclosingClass())
      if (!Modifier.isPublic(outer.getModifiers())) return;
    boolean forUsers = Arrays.stream(type.getAnnotations()).anyMatch(mark -> mark.annotationType().getName().endsWith("InterfaceAudience$Public"));
    System.out.println(type.getCanonicalName() + (forUsers && type.getEnclosingClass() == null ? " public" : ""));
  }
}
