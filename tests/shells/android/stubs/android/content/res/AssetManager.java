package android.content.res;

import device.Device;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipEntry;

public class AssetManager {
  public InputStream open(String name) throws IOException {
    ZipEntry entry = Device.apk.getEntry("assets/" + name);
    if (entry == null) {
      throw new FileNotFoundException(name);
    }
    return Device.apk.getInputStream(entry);
  }
}
