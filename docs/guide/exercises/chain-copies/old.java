import java.io.IOException;
import org.apache.hadoop.fs.Path;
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
import org.apache.hadoop.mapred.lib.ChainMapper;

public class Shared {
  public static class Twice extends MapReduceBase
      implements Mapper<LongWritable, Text, LongWritable, Text> {
    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<LongWritable, Text> output, Reporter reporter)
        throws IOException {
      output.collect(offset, line);
      output.collect(offset, line);
    }
  }

  public static class Star extends MapReduceBase
      implements Mapper<LongWritable, Text, LongWritable, Text> {
    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<LongWritable, Text> output, Reporter reporter)
        throws IOException {
      line.set(line + "*");
      output.collect(offset, line);
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Shared.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    ChainMapper.addMapper(conf, Twice.class, LongWritable.class, Text.class,
        LongWritable.class, Text.class, false, null);
    ChainMapper.addMapper(conf, Star.class, LongWritable.class, Text.class,
        LongWritable.class, Text.class, false, null);
    JobClient.runJob(conf);
  }
}
