import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

public class Rejects {
  public static class Check extends Mapper<LongWritable, Text, Text, Text> {
    private MultipleOutputs<Text, Text> outputs;

    @Override
    public void setup(Context context) {
      outputs = new MultipleOutputs<>(context);
    }

    @Override
    public void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      if (fields.length > 1 && fields[1].matches("\\d+")) {
        context.write(new Text(fields[0]), new Text(fields[1]));
      } else {
        outputs.write("rejects", offset, line);
        context.getCounter("Check", "Rejected").increment(1);
      }
    }

    @Override
    public void cleanup(Context context)
        throws IOException, InterruptedException {
      outputs.close();
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Rejects.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    job.setMapperClass(Check.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    MultipleOutputs.addNamedOutput(
        job, "rejects", TextOutputFormat.class, LongWritable.class, Text.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
