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

public class Source {
  public static class Label
      extends MapReduceBase implements Mapper<LongWritable, Text, Text, Text> {
    private String file;

    @Override
    public void configure(JobConf job) {
      file = new Path(job.get("map.input.file", "unknown")).getName();
    }

    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      output.collect(new Text(file), line);
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Source.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setMapperClass(Label.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    JobClient.runJob(conf);
  }
}
