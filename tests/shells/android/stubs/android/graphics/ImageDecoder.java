package android.graphics;

import android.util.Size;
import device.Device;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Decodes nothing: a photo here is twelve bytes of header, then its width and its height. */
public final class ImageDecoder {
  private int sample = 1;

  public record Source(ByteBuffer data) {}

  public record ImageInfo(Size getSize) {}

  public interface OnHeaderDecodedListener {
    void onHeaderDecoded(ImageDecoder decoder, ImageInfo info, Source source);
  }

  public static Source createSource(ByteBuffer data) {
    Device.requireApi(28);
    return new Source(data);
  }

  public static Bitmap decodeBitmap(Source source, OnHeaderDecodedListener listener)
      throws IOException {
    Device.requireOtherThread();
    if (Device.faults.contains("no-codec")) {
      throw new IOException("Failed to create image decoder");
    }
    Size size = new Size(source.data.getInt(12), source.data.getInt(16));
    ImageDecoder decoder = new ImageDecoder();
    listener.onHeaderDecoded(decoder, new ImageInfo(size), source);
    return new Bitmap(size.getWidth() / decoder.sample, size.getHeight() / decoder.sample);
  }

  public void setAllocator(int allocator) {}

  public void setTargetSampleSize(int sample) {
    this.sample = sample;
  }
}
