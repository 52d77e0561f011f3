package android.view;

import android.graphics.Insets;
import device.Device;

/** A cut-out at the left, and a bar at the bottom. */
public record WindowInsets(int cutout, int bar) {
  public static final WindowInsets CONSUMED = new WindowInsets(0, 0);

  public static final class Type {
    public static int systemBars() {
      return 7;
    }

    public static int displayCutout() {
      return 128;
    }
  }

  public Insets getInsets(int types) {
    Device.requireApi(30);
    int left = (types & Type.displayCutout()) == 0 ? 0 : cutout;
    return new Insets(left, 0, 0, (types & Type.systemBars()) == 0 ? 0 : bar);
  }
}
