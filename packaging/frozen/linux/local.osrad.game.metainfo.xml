<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.osrad.game</id>
  <!-- AppStream requires this. It covers this file alone. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>OSRad Desktop</name>
  <summary>Skateboard a fantasy city, with dice</summary>
  <description>
    <p>
      An unofficial table for OSRad, a dice game for one to four people with no GM. Push dice together to build a
      spot, drag dice on to your board to land tricks, play the locals at S.K.8., and see who gets Last Part.
    </p>
    <p>It is made for a shared screen, for solo play and for streaming. It needs no account and no internet.</p>
  </description>
  <launchable type="desktop-id">osrad.desktop</launchable>
  <provides>
    <binary>osrad</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
</component>
