import java.io.IOException;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** The bytes that a web server sent, by hour and status. */
public class HourlyTraffic {
  public static class LogMapper extends Mapper<LongWritable, Text, Text, LongWritable> {
    private static final Pattern LINE =
        Pattern.compile("^(\\S+) \\S+ \\S+ \\[([^\\]]+)\\] \"(\\w+) (\\S+) [^\"]*\" (\\d{3}) (\\S+)");
    private final SimpleDateFormat logTime = new SimpleDateFormat("dd/MMM/yyyy:HH:mm:ss Z", Locale.US);
    private final SimpleDateFormat hour = new SimpleDateFormat("yyyy-MM-dd HH:00");

    @Override
    protected void map(LongWritable key, Text value, Context context) throws IOException, InterruptedException {
      Matcher matcher = LINE.matcher(value.toString());
      if (!matcher.find()) {
        context.getCounter("Log", "Malformed").increment(1);
        return;
      }
      try {
        Date time = logTime.parse(matcher.group(2));
        long bytes = Long.parseLong(matcher.group(6));
        context.write(new Text(hour.format(time) + " " + matcher.group(5)), new LongWritable(bytes));
      } catch (ParseException | NumberFormatException e) {
        context.getCounter("Log", "Unreadable").increment(1);
      }
    }
  }

  public static class SumReducer extends Reducer<Text, LongWritable, Text, LongWritable> {
    @Override
    protected void reduce(Text key, Iterable<LongWritable> values, Context context)
        throws IOException, InterruptedException {
      long total = 0;
      for (LongWritable value : values) total += value.get();
      context.write(key, new LongWritable(total));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(HourlyTraffic.class);
    job.setMapperClass(LogMapper.class);
    job.setCombinerClass(SumReducer.class);
    job.setReducerClass(SumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
