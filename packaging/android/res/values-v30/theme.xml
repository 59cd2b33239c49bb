<?xml version="1.0" encoding="utf-8"?>
<resources>
  <!-- From Android 11 the insets that Fyne reads include the cut-outs, so the felt may surround them. -->
  <style name="Harpan" parent="Table">
    <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
  </style>
</resources>
