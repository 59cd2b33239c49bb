<?xml version="1.0" encoding="utf-8"?>
<!-- package.sh draws the layers. Android 13 and later tint the monochrome one for a themed home screen. -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background android:drawable="@mipmap/background" />
  <foreground android:drawable="@mipmap/foreground" />
  <monochrome android:drawable="@mipmap/monochrome" />
</adaptive-icon>
