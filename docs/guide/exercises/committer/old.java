import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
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
import org.apache.hadoop.mapred.lib.NullOutputFormat;

public class Marker {
  public static class Count extends MapReduceBase
      implements Mapper<LongWritable, Text, LongWritable, Text> {
    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<LongWritable, Text> output, Reporter reporter)
        throws IOException {
      reporter.getCounter("Lines", "Seen").increment(1);
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Marker.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setMapperClass(Count.class);
    conf.setOutputFormat(NullOutputFormat.class);
    JobClient.runJob(conf);
    Path marker = new Path(args[1], "_SUCCESS");
    FileSystem files = marker.getFileSystem(conf);
    System.out.println("Marked as done: " + files.exists(marker));
  }
}
