<?xml version="1.0" encoding="utf-8"?>
<!-- What the manifest uses and Debian's Android 10 lacks, under the numbers that Android has given it. -->
<resources>
  <attr name="enableOnBackInvokedCallback" format="boolean" />
  <public type="attr" name="enableOnBackInvokedCallback" id="0x0101066c" />
</resources>
