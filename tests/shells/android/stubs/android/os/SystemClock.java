package android.os;

import device.Device;

public class SystemClock {
  public static long elapsedRealtime() {
    return Device.milliseconds;
  }
}
