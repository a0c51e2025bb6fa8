<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>History of the World</name>
  <summary>Lead empires through five thousand years</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Two board games of empire. In History of the World, two to seven players lead one rising empire
      after another, from Sumeria to the eve of the Great War. In Pax Britannica, the great powers
      of 1880 compete for colonies while trying to keep the peace.
    </p>
    <p>
      Play against the computer, at one table, over a network or by e-mail, and make your own variants in
      the rules editor. This is an unofficial implementation with reconstructed maps.
    </p>
  </description>
  <launchable type="desktop-id">history-of-the-world.desktop</launchable>
  <provides>
    <binary>hotw</binary>
    <mediatype>application/x-hotw-save</mediatype>
    <mediatype>application/x-hotw-rules</mediatype>
    <mediatype>x-scheme-handler/hotw</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
