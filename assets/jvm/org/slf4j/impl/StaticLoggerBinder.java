package org.slf4j.impl;

import dualmr.Causes;
import dualmr.WatchedJob;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;
import org.slf4j.helpers.MessageFormatter;
import org.slf4j.helpers.NOPLogger;

/**
 * Takes the log, as SLF4J finds this class by its name. Hadoop's is searched for the causes of failures and dropped.
 * The warnings and errors of other code are printed.
 */
public final class StaticLoggerBinder {
  public static StaticLoggerBinder getSingleton() {
    return new StaticLoggerBinder();
  }

  public String getLoggerFactoryClassStr() {
    return getClass().getName();
  }

  public ILoggerFactory getLoggerFactory() {
    Class<?>[] types = {Logger.class};
    return name ->
        (Logger) Proxy.newProxyInstance(getClass().getClassLoader(), types, (self, method, args) -> call(name, method, args));
  }

  private static Object call(String logger, Method method, Object[] args) throws ReflectiveOperationException {
    if (!method.getName().equals("warn") && !method.getName().equals("error") || !(args[0] instanceof String)) {
      return method.invoke(NOPLogger.NOP_LOGGER, args);
    }
    Object last = args[args.length - 1];
    if (last instanceof Throwable) WatchedJob.logged((String) args[0], (Throwable) last);
    if (logger.matches("org\\.apache\\.hadoop\\.(?!examples\\.).*")) return null;
    Object[] values = last instanceof Object[] ? (Object[]) last : Arrays.copyOfRange(args, 1, args.length);
    System.err.println(MessageFormatter.arrayFormat((String) args[0], values).getMessage());
    if (last instanceof Throwable) System.err.println(Causes.describe((Throwable) last));
    return null;
  }
}
