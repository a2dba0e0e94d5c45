import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

public class LongestLine {
  public static class Longest extends MapReduceBase
      implements Mapper<LongWritable, Text, Text, IntWritable> {
    private int longest = 0;
    private OutputCollector<Text, IntWritable> output;

    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<Text, IntWritable> output, Reporter reporter) {
      this.output = output;
      longest = Math.max(longest, line.getLength());
    }

    // Only map is given the collector, so it has to be saved there.
    @Override
    public void close() throws IOException {
      if (output == null) return;
      output.collect(new Text("longest"), new IntWritable(longest));
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(LongestLine.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setMapperClass(Longest.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(IntWritable.class);
    JobClient.runJob(conf);
  }
}
