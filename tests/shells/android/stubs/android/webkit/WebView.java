package android.webkit;

import android.content.Context;
import android.view.ViewGroup;
import device.Device;

public class WebView extends ViewGroup {
  public WebViewClient client;
  public Object bridge;
  public boolean dead;

  public WebView(Context context) {
    if (Device.faults.contains("no-webview")) {
      throw new RuntimeException("No WebView installed");
    }
  }

  public WebSettings getSettings() {
    return new WebSettings();
  }

  public void setWebViewClient(WebViewClient client) {
    this.client = client;
  }

  public void addJavascriptInterface(Object bridge, String name) {
    this.bridge = bridge;
    use("addJavascriptInterface", name);
  }

  public void loadUrl(String url) {
    Device.require(client != null && bridge != null, "the page loads before it can be served");
    use("loadUrl", url);
  }

  public void evaluateJavascript(String script, ValueCallback<String> callback) {
    use("script", script);
  }

  public void onPause() {
    use("onPause");
  }

  public void onResume() {
    use("onResume");
  }

  public void destroy() {
    Device.require(!Device.content.children.contains(this), "destroyed while on the screen");
    Device.note("destroy");
    dead = true;
  }

  private void use(Object... event) {
    Device.requireMainThread();
    Device.require(!dead, "a dead WebView is used");
    Device.note(event);
  }
}
