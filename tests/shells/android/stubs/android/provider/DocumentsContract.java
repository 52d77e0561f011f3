package android.provider;

import android.content.ContentResolver;
import android.net.Uri;
import java.io.File;

public final class DocumentsContract {
  public static boolean deleteDocument(ContentResolver resolver, Uri document) {
    return new File(document.getPath()).delete();
  }
}
