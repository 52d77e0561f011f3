package android.webkit;

import device.Device;

public class WebSettings {
  public void setJavaScriptEnabled(boolean on) {
    Device.note("setJavaScriptEnabled", on);
  }

  public void setDomStorageEnabled(boolean on) {
    Device.note("setDomStorageEnabled", on);
  }

  public void setAllowFileAccess(boolean on) {
    Device.note("setAllowFileAccess", on);
  }

  public void setAllowContentAccess(boolean on) {
    Device.note("setAllowContentAccess", on);
  }

  public void setSupportZoom(boolean on) {
    Device.note("setSupportZoom", on);
  }

  public void setMediaPlaybackRequiresUserGesture(boolean on) {
    Device.note("setMediaPlaybackRequiresUserGesture", on);
  }
}
