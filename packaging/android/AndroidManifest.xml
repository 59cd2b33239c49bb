<?xml version="1.0" encoding="utf-8"?>
<!-- package.sh adds the version. There are no permissions. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="se.harpan.Harpan">
  <uses-sdk android:minSdkVersion="21" android:targetSdkVersion="36" />

  <!-- Fyne listens to onBackPressed, which Android 16 calls only if the newer callback is refused. -->
  <application android:label="Harpan"
      android:icon="@mipmap/icon"
      android:appCategory="game"
      android:debuggable="false"
      android:enableOnBackInvokedCallback="false"
      android:extractNativeLibs="true">
    <!-- With a second activity Fyne's picture freezes, so there is only ever one.
         Nor may a change of settings make it anew, since TalkBack would then find no nodes. -->
    <activity android:name="org.golang.app.GoNativeActivity"
        android:label="Harpan"
        android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|navigation|uiMode|density|fontScale|locale|layoutDirection|mcc|mnc|touchscreen|colorMode|fontWeightAdjustment|grammaticalGender"
        android:exported="true"
        android:launchMode="singleTask"
        android:theme="@style/Harpan">
      <meta-data android:name="android.app.lib_name" android:value="Harpan" />
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>
