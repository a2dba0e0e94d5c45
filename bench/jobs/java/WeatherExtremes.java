import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The lowest and highest temperature of each station and year. */
public class WeatherExtremes {
  private static final Logger LOG = LoggerFactory.getLogger(WeatherExtremes.class);

  public static class ReadingMapper extends MapReduceBase implements Mapper<LongWritable, Text, Text, FloatWritable> {
    public void map(LongWritable key, Text value, OutputCollector<Text, FloatWritable> output, Reporter reporter)
        throws IOException {
      String line = value.toString().trim();
      if (line.isEmpty() || line.startsWith("#")) return;
      String[] columns = line.split("\\s+");
      try {
        float temperature = Float.parseFloat(columns[3]);
        int year = Integer.parseInt(columns[1]) / 10000;
        if (temperature > -90 && columns[6].matches("[01459]")) {
          output.collect(new Text(columns[0] + "-" + year), new FloatWritable(temperature));
        }
      } catch (Exception e) {
        LOG.warn("Cannot read {}: {}", line, e.toString());
        reporter.incrCounter("Weather", "Bad lines", 1);
      }
    }
  }

  public static class ExtremesReducer extends MapReduceBase implements Reducer<Text, FloatWritable, Text, Text> {
    public void reduce(Text key, Iterator<FloatWritable> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      float low = Float.MAX_VALUE;
      float high = -Float.MAX_VALUE;
      while (values.hasNext()) {
        float temperature = values.next().get();
        low = Math.min(low, temperature);
        high = Math.max(high, temperature);
      }
      output.collect(key, new Text("min=" + low + " max=" + high));
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(WeatherExtremes.class);
    conf.setMapperClass(ReadingMapper.class);
    conf.setReducerClass(ExtremesReducer.class);
    conf.setMapOutputValueClass(FloatWritable.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
  }
}
