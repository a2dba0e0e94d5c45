import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Size {
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Size.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    if (!job.waitForCompletion(true)) System.exit(1);
    Path result = new Path(args[1], "part-r-00000");
    FileSystem files = result.getFileSystem(job.getConfiguration());
    System.out.println(files.getFileStatus(result).getLen() + " bytes");
  }
}
