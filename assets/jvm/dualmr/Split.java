package dualmr;

import java.io.IOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.split.JobSplit.TaskSplitMetaInfo;
import org.apache.hadoop.mapreduce.split.SplitMetaInfoReader;

/**
 * A map task's split. Hadoop numbers tasks from the longest split down, so the order of the input is worked out again:
 * by input path, file and offset. Splits that are not of files keep the order of their tasks.
 */
final class Split {
  long length;
  int place;
  private int input = Integer.MAX_VALUE;
  private String file = "";
  private long start;

  /** The job's splits, by task number. */
  static List<Split> readAll(JobID id, Path folder, JobConf conf) throws IOException {
    FileSystem fileSystem = folder.getFileSystem(conf);
    Map<Path, Integer> inputs = inputsOf(conf);
    SerializationFactory serializations = new SerializationFactory(conf);
    List<Split> splits = new ArrayList<>();
    try (FSDataInputStream stream = fileSystem.open(new Path(folder, "job.split"))) {
      for (TaskSplitMetaInfo task : SplitMetaInfoReader.readSplitMetaInfo(id, fileSystem, conf, folder)) {
        stream.seek(task.getStartOffset());
        Deserializer<?> reader = serializations.getDeserializer(conf.getClassByName(Text.readString(stream)));
        reader.open(stream);
        Split split = new Split();
        split.length = task.getInputDataLength();
        split.locate(reader.deserialize(null), inputs);
        splits.add(split);
      }
    } catch (ReflectiveOperationException cause) {
      throw new IOException(cause);
    }
    List<Split> ordered = new ArrayList<>(splits);
    ordered.sort(Comparator.<Split>comparingInt(s -> s.input).thenComparing(s -> s.file).thenComparingLong(s -> s.start));
    for (int place = 0; place < ordered.size(); place++) ordered.get(place).place = place;
    return splits;
  }

  private void locate(Object split, Map<Path, Integer> inputs) throws ReflectiveOperationException {
    if (split.getClass().getName().matches("org\\.apache\\.hadoop\\..*\\.TaggedInputSplit")) {
      // Neither API's class is public.
      Method inner = split.getClass().getMethod("getInputSplit");
      inner.setAccessible(true);
      locate(inner.invoke(split), inputs);
    } else if (split instanceof FileSplit) {
      locate(((FileSplit) split).getPath(), ((FileSplit) split).getStart(), inputs);
    } else if (split instanceof org.apache.hadoop.mapred.FileSplit) {
      org.apache.hadoop.mapred.FileSplit old = (org.apache.hadoop.mapred.FileSplit) split;
      locate(old.getPath(), old.getStart(), inputs);
    } else if (split instanceof CombineFileSplit && ((CombineFileSplit) split).getNumPaths() > 0) {
      locate(((CombineFileSplit) split).getPath(0), ((CombineFileSplit) split).getOffset(0), inputs);
    }
  }

  private void locate(Path path, long offset, Map<Path, Integer> inputs) {
    file = String.valueOf(path);
    start = offset;
    while (path != null && !inputs.containsKey(path)) path = path.getParent();
    if (path != null) input = inputs.get(path);
  }

  /** What the job's input paths match, numbered in the order that they were given. */
  private static Map<Path, Integer> inputsOf(JobConf conf) throws IOException {
    List<Path> patterns = new ArrayList<>();
    for (String entry : conf.getStringCollection("mapreduce.input.multipleinputs.dir.formats")) {
      patterns.add(new Path(entry.split(";")[0]));
    }
    for (Path pattern : FileInputFormat.getInputPaths(conf)) patterns.add(pattern);
    Map<Path, Integer> inputs = new HashMap<>();
    for (Path pattern : patterns) {
      FileStatus[] matches = pattern.getFileSystem(conf).globStatus(pattern);
      if (matches != null) for (FileStatus match : matches) inputs.putIfAbsent(match.getPath(), inputs.size());
    }
    return inputs;
  }
}
