package android.content;

import android.net.Uri;
import device.Device;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;

/** A document's address holds the path of a real file. */
public class ContentResolver {
  public InputStream openInputStream(Uri uri) throws IOException {
    Device.requireOtherThread();
    return new FileInputStream(uri.getPath());
  }

  public OutputStream openOutputStream(Uri uri, String mode) throws IOException {
    Device.requireOtherThread();
    if (mode.equals("wt") && Device.faults.contains("no-truncation")) {
      throw new IllegalArgumentException("Unsupported mode: wt");
    }
    RandomAccessFile file = new RandomAccessFile(uri.getPath(), "rw");
    if (mode.equals("wt")) {
      file.setLength(0);
    }
    return new FileOutputStream(file.getFD()) {
      @Override
      public void write(byte[] bytes, int from, int count) throws IOException {
        super.write(bytes, from, count);
        if (Device.faults.contains("full-disk")) {
          throw new IOException("No space left on device");
        }
      }
    };
  }
}
