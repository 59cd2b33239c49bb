<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-harpan">
    <comment>Harpan game</comment>
    <comment xml:lang="sv">Harpan-parti</comment>
    <sub-class-of type="text/plain"/>
    <icon name="se.harpan.Harpan"/>
    <glob pattern="*.harpan"/>
  </mime-type>
</mime-info>
