import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

public class SideFiles {
  public static class Where
      extends MapReduceBase implements Reducer<LongWritable, Text, Text, Text> {
    private JobConf job;

    @Override
    public void configure(JobConf job) {
      this.job = job;
    }

    @Override
    public void reduce(LongWritable offset, Iterator<Text> lines,
        OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      Path folder = new Path(job.get("mapreduce.task.output.dir"));
      Path outputFolder = FileOutputFormat.getOutputPath(job);
      boolean isFinal = folder.getName().equals(outputFolder.getName());
      output.collect(new Text("Side files go to"),
          new Text(isFinal ? "the final folder" : "the attempt's folder"));
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(SideFiles.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setReducerClass(Where.class);
    JobClient.runJob(conf);
  }
}
