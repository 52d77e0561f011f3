package android.graphics;

import java.io.OutputStream;
import java.io.PrintStream;

/** Its "file" is a line that names the format and the size. */
public record Bitmap(int width, int height) {
  public enum CompressFormat {
    JPEG
  }

  public boolean compress(CompressFormat format, int quality, OutputStream out) {
    new PrintStream(out, true).print(format + " " + width + "x" + height);
    return true;
  }

  public void recycle() {}
}
