import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import org.apache.hadoop.net.StandardSocketFactory;

/** Connects from the address in -Down.address. The NameNode would otherwise know every DataNode as 127.0.0.1. */
public class OwnAddressSockets extends StandardSocketFactory {
  @Override
  public Socket createSocket() throws IOException {
    Socket socket = super.createSocket();
    socket.bind(new InetSocketAddress(System.getProperty("own.address"), 0));
    return socket;
  }
}
