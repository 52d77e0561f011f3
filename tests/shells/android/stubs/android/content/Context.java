package android.content;

import android.content.res.AssetManager;
import android.content.res.Resources;
import device.Device;
import java.io.File;

public class Context {
  public AssetManager getAssets() {
    return new AssetManager();
  }

  public File getCacheDir() {
    return Device.cache;
  }

  public File getFilesDir() {
    return Device.files;
  }

  public ContentResolver getContentResolver() {
    return new ContentResolver();
  }

  public String getPackageName() {
    return Device.PACKAGE;
  }

  public Resources getResources() {
    return new Resources();
  }
}
