import java.io.IOException;
import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.Iterator;
import java.util.Locale;
import java.util.StringTokenizer;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;

/** The tips of taxi rides, by square of the map and part of the day. */
public class TaxiTips {
  public static class RideMapper extends MapReduceBase implements Mapper<LongWritable, Text, Text, Text> {
    private final SimpleDateFormat format = new SimpleDateFormat("MM/dd/yyyy hh:mm:ss a", Locale.US);
    private final Calendar calendar = Calendar.getInstance();

    public void map(LongWritable key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      String[] ride = value.toString().split("[,;]");
      try {
        calendar.setTime(format.parse(ride[1]));
        double latitude = Double.parseDouble(ride[2]);
        double longitude = Double.parseDouble(ride[3]);
        if (latitude == 0 || longitude == 0) throw new IllegalArgumentException("no position");
        long fare = (long) (Double.valueOf(ride[5]) * 100);
        long tip = (long) (Double.valueOf(ride[6]) * 100);
        String square = String.format("%.2f,%.2f,%d", latitude, longitude, calendar.get(Calendar.HOUR_OF_DAY) / 6);
        output.collect(new Text(square), new Text(fare + " " + tip));
      } catch (Exception e) {
        System.err.printf("Ride %s: %s%n", ride[0], e.getMessage());
      }
    }
  }

  public static class TipReducer extends MapReduceBase implements Reducer<Text, Text, Text, DoubleWritable> {
    public void reduce(Text key, Iterator<Text> values, OutputCollector<Text, DoubleWritable> output, Reporter reporter)
        throws IOException {
      long fares = 0;
      long tips = 0;
      while (values.hasNext()) {
        StringTokenizer amounts = new StringTokenizer(values.next().toString());
        fares += Long.parseLong(amounts.nextToken());
        tips += Long.parseLong(amounts.nextToken());
      }
      output.collect(key, new DoubleWritable(100.0 * tips / fares));
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(TaxiTips.class);
    conf.setMapperClass(RideMapper.class);
    conf.setReducerClass(TipReducer.class);
    conf.setMapOutputValueClass(Text.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(DoubleWritable.class);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
  }
}
