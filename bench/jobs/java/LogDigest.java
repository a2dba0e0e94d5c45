import java.io.IOException;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An application's messages with their numbers masked: how often each occurs, and over what time. */
public class LogDigest {
  private static final Logger LOG = LoggerFactory.getLogger(LogDigest.class);

  public static class MessageMapper extends Mapper<LongWritable, Text, Text, LongWritable> {
    private static final Pattern ENTRY = Pattern.compile("(\\S+ \\S+) +(INFO|WARN|ERROR) +\\[(.*?)\\] ([\\w.]+): (.*)");
    private final SimpleDateFormat stamp = new SimpleDateFormat("yyyy-MM-dd HH:mm:ss,SSS");

    @Override
    protected void map(LongWritable key, Text value, Context context) throws IOException, InterruptedException {
      Matcher entry = ENTRY.matcher(value.toString());
      if (!entry.matches()) return;
      try {
        long time = stamp.parse(entry.group(1)).getTime();
        String source = entry.group(4).substring(entry.group(4).lastIndexOf('.') + 1);
        String message = entry.group(5).replaceAll("\\d+", "N");
        context.write(new Text(String.format("%-5s %s %s", entry.group(2), source, message)), new LongWritable(time));
      } catch (ParseException e) {
        LOG.error("Bad time at offset " + key, e);
      }
    }
  }

  public static class SpanReducer extends Reducer<Text, LongWritable, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<LongWritable> values, Context context)
        throws IOException, InterruptedException {
      long first = Long.MAX_VALUE;
      long last = Long.MIN_VALUE;
      Map<Long, Integer> byHour = new HashMap<>();
      for (LongWritable value : values) {
        first = Math.min(first, value.get());
        last = Math.max(last, value.get());
        byHour.merge(value.get() / 3600000L, 1, Integer::sum);
      }
      int peak = Collections.max(byHour.values());
      context.write(key, new Text(String.format("%d s, at most %d an hour", (last - first) / 1000, peak)));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(LogDigest.class);
    job.setMapperClass(MessageMapper.class);
    job.setReducerClass(SpanReducer.class);
    job.setMapOutputValueClass(LongWritable.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
