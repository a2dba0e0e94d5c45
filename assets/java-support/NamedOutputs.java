package support;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Side outputs of a job, each with its own format and classes. Unlike MultipleOutputs it hands out a sink for a file,
 * and creates the file as it does so.
 */
@SuppressWarnings({"rawtypes", "unchecked"})
public class NamedOutputs {
  /** Jobs and dashboards that read these counters know them by this name. */
  private static final String COUNTER_GROUP = "org.apache.hadoop.mapred.lib.MultipleOutputs";
  private static final String PREFIX = "namedoutputs.";

  private final Configuration conf;
  private final Map<String, RecordWriter> files = new HashMap<String, RecordWriter>();

  public NamedOutputs(Configuration conf) {
    this.conf = conf;
  }

  /** Declares an output whose files are {@code name-r-00000}. */
  public static void addNamedOutput(Configuration conf, String name, Class<? extends OutputFormat> format,
      Class<?> keyClass, Class<?> valueClass) {
    if (getNamedOutputsList(conf).contains(checked(name))) {
      throw new IllegalArgumentException("The output " + name + " is declared twice");
    }
    conf.set(PREFIX + "all", conf.get(PREFIX + "all", "") + "," + name);
    conf.setClass(PREFIX + name + ".format", format, OutputFormat.class);
    conf.setClass(PREFIX + name + ".key", keyClass, Object.class);
    conf.setClass(PREFIX + name + ".value", valueClass, Object.class);
  }

  /** Declares an output whose files are {@code name_suffix-r-00000}. */
  public static void addMultiNamedOutput(Configuration conf, String name, Class<? extends OutputFormat> format,
      Class<?> keyClass, Class<?> valueClass) {
    addNamedOutput(conf, name, format, keyClass, valueClass);
    conf.setBoolean(PREFIX + name + ".multi", true);
  }

  public static List<String> getNamedOutputsList(Configuration conf) {
    return new ArrayList<String>(conf.getStringCollection(PREFIX + "all"));
  }

  public static boolean isMultiNamedOutput(Configuration conf, String name) {
    return conf.getBoolean(PREFIX + name + ".multi", false);
  }

  /** Whether each file's records are counted. */
  public static void setCountersEnabled(Configuration conf, boolean enabled) {
    conf.setBoolean(PREFIX + "counters", enabled);
  }

  public static boolean getCountersEnabled(Configuration conf) {
    return conf.getBoolean(PREFIX + "counters", false);
  }

  public Iterator<String> getNamedOutputs() {
    return new HashSet<String>(getNamedOutputsList(conf)).iterator();
  }

  public RecordSink getSink(String name, TaskAttemptContext context) throws IOException, InterruptedException {
    return getSink(name, null, context);
  }

  public synchronized RecordSink getSink(String name, String suffix, final TaskAttemptContext context)
      throws IOException, InterruptedException {
    final String baseName = suffix == null ? name : name + "_" + suffix;
    if (!files.containsKey(baseName)) {
      files.put(baseName, open(name, suffix, baseName, context));
    }
    final RecordWriter file = files.get(baseName);
    final boolean counts = getCountersEnabled(conf);
    return new RecordSink() {
      @Override
      public void write(Object key, Object value) throws IOException, InterruptedException {
        if (counts) {
          context.getCounter(COUNTER_GROUP, baseName).increment(1);
        }
        file.write(key, value);
      }
    };
  }

  public synchronized void close() throws IOException, InterruptedException {
    for (RecordWriter file : files.values()) {
      file.close(Attempts.contextOf(conf));
    }
  }

  private RecordWriter open(String name, String suffix, String baseName, TaskAttemptContext context)
      throws IOException, InterruptedException {
    if (!getNamedOutputsList(conf).contains(name) || isMultiNamedOutput(conf, name) == (suffix == null)) {
      throw new IllegalArgumentException("No output is declared for " + baseName);
    }
    if (suffix != null) {
      checked(suffix);
    }
    Configuration own = new Configuration(conf);
    own.set(MRJobConfig.OUTPUT_KEY_CLASS, conf.get(PREFIX + name + ".key"));
    own.set(MRJobConfig.OUTPUT_VALUE_CLASS, conf.get(PREFIX + name + ".value"));
    Object format = ReflectionUtils.newInstance(conf.getClass(PREFIX + name + ".format", null), own);
    String fileName = TaskFiles.uniqueName(conf, baseName);
    return TaskFiles.open((OutputFormat) format, Attempts.contextOf(own, context), fileName);
  }

  private static String checked(String name) {
    if (!name.matches("[A-Za-z0-9]+")) {
      throw new IllegalArgumentException("An output's name takes only letters and digits: " + name);
    }
    return name;
  }
}
