package support;

import java.io.IOException;
import java.util.Iterator;
import java.util.NoSuchElementException;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * A reducer whose key stays the first of its group. A group ends at the first key that differs from that one, by the
 * grouping comparator's method for objects. (A plain Reducer refills the key with each value's own, and compares the
 * bytes of neighbouring keys.) It copies each record, so extend Reducer instead where both ways give the same groups.
 */
public class FirstKeyReducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
  private static final String MOVED = ".firstkey";

  /**
   * A copy of a job in which Hadoop's identity and sum reducers group in this way too, and in which nothing else asks
   * the grouping comparator, which need not be able to compare bytes.
   */
  public static Job keep(Job original) throws IOException {
    Job job = Job.getInstance(original.getConfiguration());
    Configuration conf = job.getConfiguration();
    if (conf.get(MRJobConfig.REDUCE_CLASS_ATTR) == null) {
      job.setReducerClass(Reducer.class);
    }
    keep(conf, MRJobConfig.REDUCE_CLASS_ATTR, MRJobConfig.GROUP_COMPARATOR_CLASS);
    keep(conf, MRJobConfig.COMBINE_CLASS_ATTR, MRJobConfig.COMBINER_GROUP_COMPARATOR_CLASS);
    return job;
  }

  private static void keep(Configuration conf, String reducer, String comparator) {
    Class<?> type = conf.getClass(reducer, Object.class);
    if (type == Reducer.class) {
      conf.setClass(reducer, FirstKeyReducer.class, Reducer.class);
    } else if (type == LongSumReducer.class) {
      conf.setClass(reducer, LongSum.class, Reducer.class);
    }
    if (FirstKeyReducer.class.isAssignableFrom(conf.getClass(reducer, Object.class)) && conf.get(comparator) != null) {
      conf.set(comparator + MOVED, conf.get(comparator));
      conf.unset(comparator);
    }
  }

  @Override
  public void run(Context context) throws IOException, InterruptedException {
    if (context.getSortComparator() == null) {
      // A test's mock, which has its groups ready.
      super.run(context);
      return;
    }
    boolean combines = context.getTaskAttemptID().getTaskType() == TaskType.MAP;
    setup(context);
    try {
      Groups groups = new Groups(context, comparator(context, combines));
      while (groups.nextGroup()) {
        if (!combines) {
          context.getCounter(TaskCounter.REDUCE_INPUT_GROUPS).increment(1);
        }
        reduce(groups.key, groups, context);
      }
    } finally {
      cleanup(context);
    }
  }

  @SuppressWarnings("unchecked")
  private RawComparator<KEYIN> comparator(Context context, boolean combines) {
    Configuration conf = context.getConfiguration();
    String property = combines ? MRJobConfig.COMBINER_GROUP_COMPARATOR_CLASS : MRJobConfig.GROUP_COMPARATOR_CLASS;
    Class<?> type = conf.getClass(property, conf.getClass(property + MOVED, null));
    Object chosen = type == null ? context.getSortComparator() : ReflectionUtils.newInstance(type, conf);
    return (RawComparator<KEYIN>) chosen;
  }

  /** The context stays one record ahead of the caller, who is given copies. */
  private final class Groups implements Iterable<VALUEIN>, Iterator<VALUEIN> {
    private final Context context;
    private final RawComparator<KEYIN> comparator;
    private final RecordCopier<KEYIN> keys;
    private final RecordCopier<VALUEIN> values;
    private KEYIN key;
    private KEYIN keyAhead;
    private VALUEIN value;
    private boolean hasRecord;
    private boolean isInGroup;

    Groups(Context context, RawComparator<KEYIN> comparator) throws IOException, InterruptedException {
      this.context = context;
      this.comparator = comparator;
      keys = new RecordCopier<KEYIN>(context.getConfiguration());
      values = new RecordCopier<VALUEIN>(context.getConfiguration());
      advance();
    }

    boolean nextGroup() throws IOException, InterruptedException {
      while (isInGroup) {
        advance();
      }
      KEYIN spare = key;
      key = keyAhead;
      keyAhead = spare;
      isInGroup = hasRecord;
      return hasRecord;
    }

    private void advance() throws IOException, InterruptedException {
      hasRecord = context.nextKeyValue();
      if (hasRecord) {
        keyAhead = keys.copy(context.getCurrentKey(), keyAhead);
      }
      isInGroup = hasRecord && key != null && comparator.compare(key, keyAhead) == 0;
    }

    @Override
    public Iterator<VALUEIN> iterator() {
      return this;
    }

    @Override
    public boolean hasNext() {
      return isInGroup;
    }

    @Override
    public VALUEIN next() {
      if (!isInGroup) {
        throw new NoSuchElementException("The group has no more values");
      }
      try {
        value = values.copy(context.getCurrentValue(), value);
        advance();
        return value;
      } catch (IOException e) {
        throw new IllegalStateException(e);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IllegalStateException(e);
      }
    }

    @Override
    public void remove() {
      throw new UnsupportedOperationException();
    }
  }

  /** Writes the sum of each group under its first key. */
  public static class LongSum<K> extends FirstKeyReducer<K, LongWritable, K, LongWritable> {
    @Override
    protected void reduce(K key, Iterable<LongWritable> values, Context context)
        throws IOException, InterruptedException {
      long total = 0;
      for (LongWritable each : values) {
        total += each.get();
      }
      context.write(key, new LongWritable(total));
    }
  }
}
