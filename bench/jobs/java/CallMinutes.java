import java.io.IOException;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.Iterator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;

/** The subscribers with an hour or more of long-distance calls. */
public class CallMinutes {
  public static class CallMapper extends MapReduceBase implements Mapper<LongWritable, Text, Text, LongWritable> {
    public void map(LongWritable key, Text value, OutputCollector<Text, LongWritable> output, Reporter reporter)
        throws IOException {
      String[] parts = value.toString().split("\\|");
      if (parts.length != 5 || !parts[4].equalsIgnoreCase("std")) return;
      try {
        long minutes = (toMillis(parts[3]) - toMillis(parts[2])) / (1000 * 60);
        output.collect(new Text(parts[0]), new LongWritable(minutes));
      } catch (ParseException e) {
        e.printStackTrace();
      }
    }

    private long toMillis(String time) throws ParseException {
      SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd HH:mm:ss");
      return format.parse(time).getTime();
    }
  }

  public static class MinutesReducer extends MapReduceBase implements Reducer<Text, LongWritable, Text, LongWritable> {
    public void reduce(Text key, Iterator<LongWritable> values, OutputCollector<Text, LongWritable> output, Reporter reporter)
        throws IOException {
      long minutes = 0;
      while (values.hasNext()) minutes += values.next().get();
      if (minutes >= 60) output.collect(key, new LongWritable(minutes));
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(CallMinutes.class);
    conf.setMapperClass(CallMapper.class);
    conf.setReducerClass(MinutesReducer.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(LongWritable.class);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
  }
}
