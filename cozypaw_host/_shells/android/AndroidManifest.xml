<?xml version="1.0" encoding="utf-8"?>
<!-- No permissions, not even the network. The build adds the version and the name, and may change the package. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.cozypaw.hospital">
  <uses-sdk android:minSdkVersion="26" android:targetSdkVersion="36"/>
  <uses-feature android:name="android.software.webview"/>

  <!-- As a game, it keeps its landscape on Android 16's tablets too.
       hasFragileUserData makes the uninstaller offer to keep the hospital.
       largeHeap is for photos and albums, which cross to and from the page as text. -->
  <application
      android:label="@string/app_name"
      android:icon="@mipmap/icon"
      android:theme="@style/Game"
      android:appCategory="game"
      android:allowBackup="false"
      android:hasFragileUserData="true"
      android:hardwareAccelerated="true"
      android:largeHeap="true"
      android:usesCleartextTraffic="false">
    <meta-data android:name="android.webkit.WebView.MetricsOptOut" android:value="true"/>
    <meta-data android:name="android.webkit.WebView.EnableSafeBrowsing" android:value="false"/>

    <!-- A change that is not listed in configChanges would restart the game in mid-play. -->
    <activity
        android:name="org.cozypaw.hospital.GameActivity"
        android:exported="true"
        android:launchMode="singleTask"
        android:screenOrientation="sensorLandscape"
        android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
  </application>
</manifest>
