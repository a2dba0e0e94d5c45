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

public class Depths {
  public static class Parse extends MapReduceBase
      implements Mapper<LongWritable, Text, LongWritable, Text> {
    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<LongWritable, Text> output, Reporter reporter)
        throws IOException {
      if (!line.toString().matches("\\d+")) throw new IOException("No depth");
      output.collect(offset, line);
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Depths.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setMapperClass(Parse.class);
    try {
      JobClient.runJob(conf);
      System.out.println("The depths are ready.");
    } catch (IOException e) {
      System.out.println("The depths are not ready.");
    }
  }
}
