<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>se.harpan.Harpan</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Harpan</name>
  <summary>Las Vegas (Klondike) solitaire</summary>
  <summary xml:lang="sv">Las Vegas-patiens</summary>
  <description>
    <p>
      The classic solitaire, with Draw 1 or Draw 3 and with Vegas, standard or no scoring. Play by mouse, touch or
      keyboard, undo as far as you like, and ask for a hint or for the move that lost the game. The money is play money.
    </p>
    <p xml:lang="sv">
      Den klassiska patiensen, med Dra 1 eller Dra 3 och med Vegaspoäng, standardpoäng eller inga poäng. Spela med mus,
      pekskärm eller tangentbord, ångra så långt du vill och be om ett tips eller om draget som förlorade partiet.
      Pengarna är låtsaspengar.
    </p>
  </description>
  <launchable type="desktop-id">se.harpan.Harpan.desktop</launchable>
  <provides>
    <binary>harpan</binary>
    <mediatype>application/x-harpan</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
