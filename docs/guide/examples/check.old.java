// Save it as WordCountTest.java, beside the old API's WordCount.java.
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mrunit.MapDriver;
import org.junit.Test;

public class WordCountTest {
  @Test
  public void emitsEachWord() throws IOException {
    MapDriver.newMapDriver(new WordCount.Words())
        .withInput(new LongWritable(0), new Text("tide in"))
        .withOutput(new Text("tide"), new IntWritable(1))
        .withOutput(new Text("in"), new IntWritable(1))
        .runTest();
  }
}
