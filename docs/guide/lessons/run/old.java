import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.MapRunner;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

public class PortDepths {
  // The loop is a class of its own, which drives the mapper.
  public static class SkipHeader
      extends MapRunner<LongWritable, Text, Text, Text> {
    @Override
    public void run(RecordReader<LongWritable, Text> input,
        OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      LongWritable offset = input.createKey();
      Text line = input.createValue();
      while (input.next(offset, line)) {
        if (offset.get() == 0) continue;
        getMapper().map(offset, line, output, reporter);
      }
      getMapper().close();
    }
  }

  public static class Depths
      extends MapReduceBase implements Mapper<LongWritable, Text, Text, Text> {
    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      String[] fields = line.toString().split(",");
      output.collect(new Text(fields[0]), new Text(fields[1]));
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(PortDepths.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setMapRunnerClass(SkipHeader.class);
    conf.setMapperClass(Depths.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    JobClient.runJob(conf);
  }
}
