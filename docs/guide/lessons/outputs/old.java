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
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.mapred.lib.MultipleOutputs;

public class Rejects {
  public static class Check
      extends MapReduceBase implements Mapper<LongWritable, Text, Text, Text> {
    private MultipleOutputs outputs;

    @Override
    public void configure(JobConf job) {
      outputs = new MultipleOutputs(job);
    }

    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      String[] fields = line.toString().split(",");
      if (fields.length > 1 && fields[1].matches("\\d+")) {
        output.collect(new Text(fields[0]), new Text(fields[1]));
      } else {
        outputs.getCollector("rejects", reporter).collect(offset, line);
        reporter.incrCounter("Check", "Rejected", 1);
      }
    }

    @Override
    public void close() throws IOException {
      outputs.close();
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Rejects.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setMapperClass(Check.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    MultipleOutputs.addNamedOutput(conf, "rejects", TextOutputFormat.class,
        LongWritable.class, Text.class);
    JobClient.runJob(conf);
  }
}
