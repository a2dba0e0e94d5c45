import java.util.Arrays;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.*;

/** A timed job on Hadoop. Arguments: the subclass, generic options, inputs, output. */
public abstract class Peer extends Configured implements Tool {
  /** A job from one folder to another, whose keys and values are Text unless it says otherwise. */
  Job job(String input, String output) throws Exception {
    Job job = Job.getInstance(getConf());
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(input));
    FileOutputFormat.setOutputPath(job, new Path(output));
    return job;
  }

  static int finish(Job job) throws Exception {
    return job.waitForCompletion(false) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    Tool peer = (Tool) Class.forName(args[0]).getConstructor().newInstance();
    System.exit(ToolRunner.run(peer, Arrays.copyOfRange(args, 1, args.length)));
  }
}
