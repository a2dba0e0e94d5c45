package support;

import java.io.IOException;
import java.util.Locale;
import java.util.UUID;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Names the files that a task writes. */
public final class TaskFiles {
  private static final String NAME = "taskfiles.name";
  private static final String BASE_NAME = "mapreduce.output.basename";

  private TaskFiles() {
  }

  /** The name of the task's own file: {@code part-00000}, unless {@link #naming} chose another. */
  public static String name(TaskAttemptContext context) {
    return context.getConfiguration().get(NAME, "part-" + number(context.getConfiguration()));
  }

  /** A name that no other task of the job has: {@code name-r-00000}. */
  public static String uniqueName(Configuration conf, String name) {
    return name + (conf.getBoolean(MRJobConfig.TASK_ISMAP, true) ? "-m-" : "-r-") + number(conf);
  }

  /** The folder whose files become output if this attempt succeeds. Null outside a task, or if there is no output. */
  public static Path workFolder(Configuration conf) {
    String output = conf.get(FileOutputFormat.OUTDIR);
    if (output == null || conf.get(MRJobConfig.TASK_ATTEMPT_ID) == null) {
      return null;
    }
    try {
      return new FileOutputCommitter(new Path(output), Attempts.contextOf(conf)).getWorkPath();
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Opens a file of exactly this name, and the format's extension, in the work folder. */
  public static <K, V> RecordWriter<K, V> open(OutputFormat<K, V> format, TaskAttemptContext context, String name)
      throws IOException, InterruptedException {
    return named(format.getRecordWriter(naming(context, name)), context, name);
  }

  /** A context in which a format writes a draft of the file. Pass its writer to {@link #named}. */
  public static TaskAttemptContext naming(TaskAttemptContext context, String name) {
    Configuration conf = new Configuration(context.getConfiguration());
    conf.set(NAME, name);
    conf.set(BASE_NAME, draftName(name));
    return Attempts.contextOf(conf, context);
  }

  /** A writer that gives the draft its name when it closes, since formats add the task's number to every name. */
  public static <K, V> RecordWriter<K, V> named(
      final RecordWriter<K, V> writer, TaskAttemptContext context, final String name) {
    final Configuration conf = context.getConfiguration();
    return new RecordWriter<K, V>() {
      @Override
      public void write(K key, V value) throws IOException, InterruptedException {
        writer.write(key, value);
      }

      @Override
      public void close(TaskAttemptContext closing) throws IOException, InterruptedException {
        writer.close(closing);
        rename(conf, uniqueName(conf, draftName(name)), name);
      }
    };
  }

  private static void rename(Configuration conf, String draft, String name) throws IOException {
    Path folder = workFolder(conf);
    if (folder == null || !folder.getFileSystem(conf).exists(folder)) {
      return;
    }
    FileSystem fs = folder.getFileSystem(conf);
    for (FileStatus file : fs.listStatus(folder)) {
      String found = file.getPath().getName();
      if (found.startsWith(draft)) {
        Path target = new Path(folder, name + found.substring(draft.length()));
        fs.mkdirs(target.getParent());
        if (!fs.rename(file.getPath(), target)) {
          throw new IOException("Cannot rename " + file.getPath() + " to " + target);
        }
      }
    }
  }

  private static String draftName(String name) {
    return "draft-" + UUID.nameUUIDFromBytes(new Text(name).copyBytes());
  }

  private static String number(Configuration conf) {
    return String.format(Locale.ROOT, "%05d", conf.getInt(MRJobConfig.TASK_PARTITION, 0));
  }
}
