import java.io.IOException;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Each month's ten commonest hashtags, counted in the mapper. */
public class TrendingTags {
  public static class TagMapper extends Mapper<LongWritable, Text, Text, Text> {
    private static final Pattern TAG = Pattern.compile("#(\\w+)");
    private final SimpleDateFormat posted = new SimpleDateFormat("EEE MMM dd HH:mm:ss Z yyyy", Locale.ENGLISH);
    private final Map<String, Map<String, Long>> counts = new HashMap<>();

    @Override
    protected void map(LongWritable key, Text value, Context context) throws IOException, InterruptedException {
      String[] fields = value.toString().split("\t", -1);
      if (fields.length != 4) return;
      Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone("UTC"));
      try {
        calendar.setTime(posted.parse(fields[1]));
      } catch (ParseException e) {
        System.err.println(e);
        return;
      }
      String month = String.format("%04d-%02d", calendar.get(Calendar.YEAR), calendar.get(Calendar.MONTH) + 1);
      Map<String, Long> tags = counts.computeIfAbsent(month, unused -> new HashMap<>());
      Matcher matcher = TAG.matcher(fields[3]);
      while (matcher.find()) tags.merge(matcher.group(1).toLowerCase(), 1L, Long::sum);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      for (Map.Entry<String, Map<String, Long>> month : counts.entrySet()) {
        for (Map.Entry<String, Long> tag : month.getValue().entrySet()) {
          context.write(new Text(month.getKey()), new Text(tag.getKey() + "=" + tag.getValue()));
        }
      }
    }
  }

  public static class TopReducer extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      Map<String, Long> totals = new HashMap<>();
      for (Text value : values) {
        String[] pair = value.toString().split("=");
        totals.put(pair[0], totals.getOrDefault(pair[0], 0L) + Long.valueOf(pair[1]));
      }
      List<Map.Entry<String, Long>> ranked = new ArrayList<>(totals.entrySet());
      ranked.sort((a, b) -> {
        int byCount = b.getValue().compareTo(a.getValue());
        return byCount != 0 ? byCount : a.getKey().compareTo(b.getKey());
      });
      context.write(key, new Text(ranked.subList(0, Math.min(10, ranked.size())).toString()));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(TrendingTags.class);
    job.setMapperClass(TagMapper.class);
    job.setReducerClass(TopReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
