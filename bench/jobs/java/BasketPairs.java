import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;

/** The pairs of items that are often bought together. */
public class BasketPairs {
  public static class PairMapper extends MapReduceBase implements Mapper<LongWritable, Text, Text, IntWritable> {
    private static final IntWritable ONE = new IntWritable(1);

    public void map(LongWritable key, Text value, OutputCollector<Text, IntWritable> output, Reporter reporter)
        throws IOException {
      String[] basket = value.toString().split(":", 2);
      if (basket.length < 2) return;
      Set<Integer> distinct = new HashSet<>();
      for (String item : basket[1].trim().split("\\s*;\\s*")) {
        try {
          distinct.add(Integer.parseInt(item));
        } catch (NumberFormatException e) {
          reporter.getCounter("Baskets", "Unknown items").increment(1);
        }
      }
      List<Integer> items = new ArrayList<>(distinct);
      Collections.sort(items);
      for (int i = 0; i < items.size(); i++) {
        for (int j = i + 1; j < items.size(); j++) {
          output.collect(new Text("(" + items.get(i) + ", " + items.get(j) + ")"), ONE);
        }
      }
    }
  }

  public static class CountReducer extends MapReduceBase implements Reducer<Text, IntWritable, Text, IntWritable> {
    public void reduce(Text key, Iterator<IntWritable> values, OutputCollector<Text, IntWritable> output, Reporter reporter)
        throws IOException {
      int count = 0;
      while (values.hasNext()) count += values.next().get();
      output.collect(key, new IntWritable(count));
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(BasketPairs.class);
    conf.setMapperClass(PairMapper.class);
    conf.setCombinerClass(CountReducer.class);
    conf.setReducerClass(CountReducer.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
  }
}
