<?xml version="1.0" encoding="utf-8"?>
<resources>
  <!-- The table shows through the system's bars. Android 15 and later see to that themselves. -->
  <style name="Table" parent="@android:style/Theme.Material.NoActionBar">
    <item name="android:statusBarColor">@android:color/transparent</item>
    <item name="android:navigationBarColor">@android:color/transparent</item>
  </style>
  <style name="Harpan" parent="Table" />
</resources>
