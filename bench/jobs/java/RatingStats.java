import java.io.IOException;
import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;

/** Each film's mean and median rating, and the day of its first. */
public class RatingStats {
  public static class RatingMapper extends MapReduceBase implements Mapper<LongWritable, Text, IntWritable, Text> {
    private final SimpleDateFormat day = new SimpleDateFormat("yyyy-MM-dd");

    public void map(LongWritable key, Text value, OutputCollector<IntWritable, Text> output, Reporter reporter)
        throws IOException {
      String[] tokens = value.toString().split("::");
      if (tokens.length != 4 || !tokens[1].matches("\\d+")) return;
      try {
        double rating = Double.parseDouble(tokens[2]);
        Date rated = new Date(Long.parseLong(tokens[3]) * 1000);
        output.collect(new IntWritable(Integer.parseInt(tokens[1])), new Text(rating + "," + day.format(rated)));
      } catch (NumberFormatException e) {
        reporter.incrCounter("Ratings", "Not a number", 1);
      }
    }
  }

  public static class StatsReducer extends MapReduceBase implements Reducer<IntWritable, Text, IntWritable, Text> {
    public void reduce(IntWritable key, Iterator<Text> values, OutputCollector<IntWritable, Text> output, Reporter reporter)
        throws IOException {
      List<Double> ratings = new ArrayList<>();
      double sum = 0;
      String first = null;
      while (values.hasNext()) {
        String[] parts = values.next().toString().split(",");
        double rating = Double.parseDouble(parts[0]);
        ratings.add(rating);
        sum += rating;
        if (first == null || parts[1].compareTo(first) < 0) first = parts[1];
      }
      Collections.sort(ratings);
      double median = ratings.get(ratings.size() / 2);
      output.collect(key, new Text(String.format("%5d %.3f %.1f %s", ratings.size(), sum / ratings.size(), median, first)));
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(RatingStats.class);
    conf.setMapperClass(RatingMapper.class);
    conf.setReducerClass(StatsReducer.class);
    conf.setOutputKeyClass(IntWritable.class);
    conf.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
  }
}
