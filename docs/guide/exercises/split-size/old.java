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

public class Numbered {
  public static class Numbers extends MapReduceBase
      implements Mapper<LongWritable, Text, IntWritable, Text> {
    private int lines = 0;

    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<IntWritable, Text> output, Reporter reporter)
        throws IOException {
      output.collect(new IntWritable(++lines), line);
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Numbered.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setInt("mapreduce.input.fileinputformat.split.maxsize", 32);
    conf.setMapperClass(Numbers.class);
    conf.setOutputKeyClass(IntWritable.class);
    conf.setOutputValueClass(Text.class);
    JobClient.runJob(conf);
  }
}
