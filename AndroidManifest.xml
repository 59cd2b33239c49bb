<?xml version="1.0" encoding="utf-8"?>
<!-- The fyne tool's own manifest asks for permissions, is debuggable and restarts the app on rotation. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="se.harpan.Harpan"
    android:versionCode="1"
    android:versionName="1.0.0">

  <application android:label="Harpan" android:debuggable="false">
    <activity android:name="org.golang.app.GoNativeActivity"
        android:label="Harpan"
        android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|navigation|uiMode"
        android:exported="true"
        android:launchMode="singleTask"
        android:theme="@android:style/Theme">
      <meta-data android:name="android.app.lib_name" android:value="Harpan" />
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>
