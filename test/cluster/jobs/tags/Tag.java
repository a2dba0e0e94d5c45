package tags;

import java.io.IOException;
import java.net.URL;
import java.util.Scanner;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Each task writes what a resource holds, and where it found that. */
public class Tag {
  public static class Reader extends Mapper<Object, Text, Text, Text> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      URL tag = getClass().getResource("tag.txt");
      context.write(new Text(new Scanner(tag.openStream()).next()), new Text(tag.getPath()));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setMapperClass(Reader.class);
    job.setNumReduceTasks(0);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
