package support;

import java.io.IOException;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OldGroupsReducer;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/** dualmr has a switch for the old API's groups, so nothing is read ahead or copied. */
public class FirstKeyReducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
    extends OldGroupsReducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
  public static Job keep(Job original) throws IOException {
    Job job = Job.getInstance(original.getConfiguration());
    keep(job.getConfiguration(), "mapreduce.job.reduce.class", Reducer.class);
    keep(job.getConfiguration(), "mapreduce.job.combine.class", null);
    return job;
  }

  private static void keep(Configuration conf, String property, Class<?> unset) {
    Class<?> type = conf.getClass(property, unset);
    if (type == Reducer.class) {
      conf.setClass(property, FirstKeyReducer.class, Reducer.class);
    } else if (type == LongSumReducer.class) {
      conf.setClass(property, LongSum.class, Reducer.class);
    }
  }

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
