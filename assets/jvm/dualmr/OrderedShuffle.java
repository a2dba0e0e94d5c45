package dualmr;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.Counters.Counter;
import org.apache.hadoop.mapred.IFile;
import org.apache.hadoop.mapred.IndexRecord;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.mapred.SpillRecord;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapred.TaskAttemptID;

/** Gives a reducer each key's values in the order of the input. Hadoop's shuffle has another order on every run. */
public final class OrderedShuffle<K, V> implements ShuffleConsumerPlugin<K, V> {
  private Context<K, V> context;
  private JobConf conf;
  private FileSystem disk;

  @Override
  public void init(Context<K, V> context) {
    this.context = context;
    conf = context.getJobConf();
  }

  @Override
  public RawKeyValueIterator run() throws IOException, InterruptedException {
    disk = FileSystem.getLocal(conf).getRaw();
    List<Split> splits = WatchedJob.of(context.getReduceId().getJobID()).splits;
    List<TaskAttemptID> maps = new ArrayList<>(context.getLocalMapFiles().keySet());
    maps.sort(Comparator.comparingInt(map -> splits.get(map.getTaskID().getId()).place));

    List<IFile.Reader<K, V>> segments = new ArrayList<>();
    for (TaskAttemptID map : maps) {
      MapOutputFile files = context.getLocalMapFiles().get(map);
      Path data = files.getOutputFile();
      Path index = files.getOutputIndexFile();
      for (int i = 0; disk.exists(data.suffix("." + i)); i++) {
        segments.add(segmentOf(data.suffix("." + i), index.suffix("." + i)));
      }
      segments.add(segmentOf(data, index));
    }
    if (conf.getBoolean("dualmr.values.reversed", false)) Collections.reverse(segments);
    RawKeyValueIterator merged = new StableMerge<>(segments, conf.getOutputKeyComparator());
    try {
      return conf.getInt("dualmr.combine.passes", 1) > 1 ? combined(merged) : merged;
    } catch (ClassNotFoundException cause) {
      throw new IOException(cause);
    }
  }

  @Override
  public void close() {}

  private IFile.Reader<K, V> segmentOf(Path data, Path index) throws IOException {
    IndexRecord segment = new SpillRecord(index, conf).getIndex(context.getReduceId().getTaskID().getId());
    FSDataInputStream stream = disk.open(data);
    stream.seek(segment.startOffset);
    return new IFile.Reader<>(conf, stream, segment.partLength, context.getCodec(), null);
  }

  /** The records after one more pass of the job's combiner, if it has one. */
  @SuppressWarnings("unchecked")
  private RawKeyValueIterator combined(RawKeyValueIterator records)
      throws IOException, InterruptedException, ClassNotFoundException {
    Task.TaskReporter reporter = (Task.TaskReporter) context.getReporter();
    TaskAttemptID attempt = TaskAttemptID.downgrade(context.getReduceId());
    Counter inputs = context.getReduceCombineInputCounter();
    Task.CombinerRunner<K, V> combiner = Task.CombinerRunner.create(conf, attempt, inputs, reporter, null);
    if (combiner == null) return records;

    Path file = context.getLocalDirAllocator().getLocalPathForWrite(attempt + ".combined", conf);
    try (FSDataOutputStream stream = disk.create(file)) {
      Class<K> keys = (Class<K>) conf.getMapOutputKeyClass();
      Class<V> values = (Class<V>) conf.getMapOutputValueClass();
      IFile.Writer<K, V> writer = new IFile.Writer<>(conf, stream, keys, values, null, null);
      combiner.combine(records, writer::append);
      writer.close();
    }
    records.close();
    IFile.Reader<K, V> reader = new IFile.Reader<>(conf, disk, file, null, null);
    return new StableMerge<>(Collections.singletonList(reader), conf.getOutputKeyComparator());
  }
}
