package dualmr;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.MapTask.MapOutputBuffer;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.util.Progress;

/**
 * Hadoop's sort buffer, kept from merging its spills, which would mix the values of a key in an order that depends on
 * the timing of threads. Before it would spill, it is finished and a new one begun. The finished outputs get the
 * suffixes .0, .1 and so on, and {@link OrderedShuffle} merges them.
 */
public final class UnmergedCollector<K, V> implements MapOutputCollector<K, V> {
  private static final int BYTES_PER_RECORD = 16;

  private Context context;
  private MapOutputBuffer<K, V> buffer;
  private Counter bytes;
  private long capacity;
  private long limit;
  private int finished;

  @Override
  public void init(Context context) throws IOException, ClassNotFoundException {
    this.context = context;
    JobConf conf = context.getJobConf();
    double spillsAt = conf.getFloat("mapreduce.map.sort.spill.percent", 0.8f);
    capacity = (long) (0.95 * spillsAt * ((long) conf.getInt("mapreduce.task.io.sort.mb", 100) << 20));
    bytes = context.getReporter().getCounter(TaskCounter.MAP_OUTPUT_BYTES);
    begin();
  }

  @Override
  public synchronized void collect(K key, V value, int partition) throws IOException, InterruptedException {
    if (bytes.getValue() >= limit) {
      try {
        setAside();
        begin();
      } catch (ReflectiveOperationException cause) {
        throw new IOException(cause);
      }
    }
    buffer.collect(key, value, partition);
    limit -= BYTES_PER_RECORD;
  }

  @Override
  public void flush() throws IOException, InterruptedException, ClassNotFoundException {
    buffer.flush();
  }

  @Override
  public void close() {
    buffer.close();
  }

  private void begin() throws IOException, ClassNotFoundException {
    buffer = new MapOutputBuffer<>();
    buffer.init(context);
    limit = bytes.getValue() + capacity;
  }

  private void setAside() throws IOException, InterruptedException, ReflectiveOperationException {
    // Flushing completes the task's sort phase, which may happen only once.
    Field phase = MapOutputBuffer.class.getDeclaredField("sortPhase");
    phase.setAccessible(true);
    phase.set(buffer, new Progress());
    flush();
    close();
    MapOutputFile files = context.getMapTask().getMapOutputFile();
    for (Path path : new Path[] {files.getOutputFile(), files.getOutputIndexFile()}) {
      String name = path.toUri().getPath();
      Files.move(new File(name).toPath(), new File(name + "." + finished).toPath());
    }
    finished++;
  }
}
