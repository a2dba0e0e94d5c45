package support;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.DelegatingInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** Cuts a job's files into about {@code mapreduce.job.maps} splits, whatever the largest split size is set to. */
public class SplitCount<K, V> extends InputFormatWrapper<K, V> {
  private static final String FORMATS = "mapreduce.input.multipleinputs.dir.formats";
  private static final String MAPPERS = "mapreduce.input.multipleinputs.dir.mappers";

  /** A copy of a job that is cut in this way. */
  public static Job keep(Job job) throws IOException {
    return wrap(job, SplitCount.class);
  }

  @Override
  public List<InputSplit> getSplits(JobContext context) throws IOException, InterruptedException {
    Configuration conf = context.getConfiguration();
    InputFormat<K, V> format = wrapped(context);
    int count = conf.getInt(MRJobConfig.NUM_MAPS, 1);
    if (format instanceof DelegatingInputFormat) {
      return splits(format, context, count);
    }
    // The format gets the job's own configuration, in which it may leave settings for its tasks.
    conf.setLong(FileInputFormat.SPLIT_MAXSIZE, FileInputFormat.getMaxSplitSize(aiming(format, context, count)));
    return format.getSplits(context);
  }

  /** A format's input in about {@code count} splits. */
  public static List<InputSplit> splits(InputFormat<?, ?> format, JobContext context, int count)
      throws IOException, InterruptedException {
    if (!(format instanceof DelegatingInputFormat)) {
      return format.getSplits(aiming(format, context, count));
    }
    List<InputSplit> splits = new ArrayList<InputSplit>();
    for (List<String> inputs : alikeInputs(context.getConfiguration())) {
      Job job = Job.getInstance(context.getConfiguration());
      Configuration conf = job.getConfiguration();
      conf.setStrings(FORMATS, inputs.toArray(new String[0]));
      conf.unset(FileInputFormat.INPUT_DIR);
      for (String input : inputs) {
        FileInputFormat.addInputPath(job, new Path(input.split(";")[0]));
      }
      Class<?> type = conf.getClassByNameOrNull(inputs.get(0).split(";")[1]);
      splits.addAll(format.getSplits(aiming((InputFormat<?, ?>) ReflectionUtils.newInstance(type, conf), job, count)));
    }
    return splits;
  }

  /** A context in which a format makes about {@code count} splits. */
  public static JobContext aiming(InputFormat<?, ?> format, JobContext context, int count) throws IOException {
    Job job = Job.getInstance(context.getConfiguration());
    job.getConfiguration().setInt(MRJobConfig.NUM_MAPS, count);
    if (format instanceof FileInputFormat && !(format instanceof CombineFileInputFormat)) {
      long total = 0;
      for (FileStatus file : files(format, context)) {
        total += file.getLen();
      }
      FileInputFormat.setMaxInputSplitSize(job, Math.max(1, total / Math.max(1, count)));
    }
    return job;
  }

  /** Only a format knows which files it reads, and the method that tells is protected. */
  @SuppressWarnings("unchecked")
  private static List<FileStatus> files(InputFormat<?, ?> format, JobContext context) throws IOException {
    try {
      Method listStatus = FileInputFormat.class.getDeclaredMethod("listStatus", JobContext.class);
      listStatus.setAccessible(true);
      return (List<FileStatus>) listStatus.invoke(format, context);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof IOException ? (IOException) e.getCause() : new IOException(e.getCause());
    } catch (Exception e) {
      throw new IOException(e);
    }
  }

  /** MultipleInputs cuts the paths that have the same format and mapper together. Each entry is "path;class". */
  private static Iterable<List<String>> alikeInputs(Configuration conf) {
    Map<String, String> mappers = new HashMap<String, String>();
    for (String entry : conf.getStringCollection(MAPPERS)) {
      mappers.put(entry.split(";")[0], entry.split(";")[1]);
    }
    Map<String, List<String>> groups = new LinkedHashMap<String, List<String>>();
    for (String entry : conf.getStringCollection(FORMATS)) {
      String kind = entry.split(";")[1] + ";" + mappers.get(entry.split(";")[0]);
      if (!groups.containsKey(kind)) {
        groups.put(kind, new ArrayList<String>());
      }
      groups.get(kind).add(entry);
    }
    return groups.values();
  }
}
