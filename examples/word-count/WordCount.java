import java.io.IOException;
import java.util.Iterator;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.*;

/** Counts words, on the old API. */
public class WordCount {
  public static class Words extends MapReduceBase implements Mapper<LongWritable, Text, Text, IntWritable> {
    public void map(LongWritable offset, Text line, OutputCollector<Text, IntWritable> output, Reporter reporter)
        throws IOException {
      for (String word : line.toString().split("\\s+")) {
        output.collect(new Text(word), new IntWritable(1));
      }
    }
  }

  public static class Sum extends MapReduceBase implements Reducer<Text, IntWritable, Text, IntWritable> {
    public void reduce(Text word, Iterator<IntWritable> counts, OutputCollector<Text, IntWritable> output,
        Reporter reporter) throws IOException {
      int sum = 0;
      while (counts.hasNext()) {
        IntWritable count = counts.next();
        sum += count.get();
      }
      output.collect(word, new IntWritable(sum));
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf job = new JobConf(WordCount.class);
    job.setMapperClass(Words.class);
    job.setCombinerClass(Sum.class);
    job.setReducerClass(Sum.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.setInputPaths(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    JobClient.runJob(job);
  }
}
