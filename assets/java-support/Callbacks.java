package support;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Calls a mapper or reducer whose class is chosen at run time. Its methods are protected, so this takes reflection. */
public final class Callbacks {
  private static final Method MAP = find(Mapper.class, "map");
  private static final Method REDUCE = find(Reducer.class, "reduce");

  private Callbacks() {
  }

  /** Calls {@code setup} with these settings, and returns the mapper or reducer. */
  public static <T> T setUp(T task, Configuration conf) throws IOException, InterruptedException {
    callHook(task, "setup", conf);
    return task;
  }

  public static void cleanUp(Object task) throws IOException, InterruptedException {
    callHook(task, "cleanup", new Configuration());
  }

  public static <A, B, K, V> void map(Mapper<A, B, K, V> mapper, A key, B value, Mapper<A, B, K, V>.Context context)
      throws IOException, InterruptedException {
    call(MAP, mapper, key, value, context);
  }

  public static <A, B, K, V> void reduce(Reducer<A, B, K, V> reducer, A key, Iterable<B> values,
      Reducer<A, B, K, V>.Context context) throws IOException, InterruptedException {
    call(REDUCE, reducer, key, values, context);
  }

  private static void callHook(Object task, String name, Configuration conf) throws IOException, InterruptedException {
    TaskAttemptContext parent = Attempts.contextOf(conf);
    if (task instanceof Mapper) {
      call(find(Mapper.class, name), task, Contexts.forMapper(null, parent));
    } else {
      call(find(Reducer.class, name), task, Contexts.forReducer(null, parent));
    }
  }

  private static Method find(Class<?> owner, String name) {
    for (Method method : owner.getDeclaredMethods()) {
      if (method.getName().equals(name)) {
        method.setAccessible(true);
        return method;
      }
    }
    throw new IllegalStateException(owner.getName() + " has no " + name);
  }

  private static void call(Method method, Object task, Object... arguments) throws IOException, InterruptedException {
    try {
      method.invoke(task, arguments);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    } catch (InvocationTargetException e) {
      Throwable cause = e.getCause();
      if (cause instanceof IOException) {
        throw (IOException) cause;
      } else if (cause instanceof InterruptedException) {
        throw (InterruptedException) cause;
      } else if (cause instanceof RuntimeException) {
        throw (RuntimeException) cause;
      }
      throw (Error) cause;
    }
  }
}
