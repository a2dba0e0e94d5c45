import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;

public class Size {
  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Size.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
    Path result = new Path(args[1], "part-00000");
    FileSystem files = result.getFileSystem(conf);
    System.out.println(files.getFileStatus(result).getLen() + " bytes");
  }
}
