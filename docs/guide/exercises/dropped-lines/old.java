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

public class ShortLines {
  public static class Keep extends MapReduceBase
      implements Mapper<LongWritable, Text, LongWritable, Text> {
    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<LongWritable, Text> output, Reporter reporter)
        throws IOException {
      output.collect(offset, line);
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(ShortLines.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setInt("mapreduce.input.linerecordreader.line.maxlength", 10);
    conf.setMapperClass(Keep.class);
    JobClient.runJob(conf);
  }
}
