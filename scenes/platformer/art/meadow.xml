<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="meadow.png" width="580" height="522">
  <SubTexture name="block" x="513" y="95" width="16" height="16"/>
  <SubTexture name="bush" x="530" y="146" width="16" height="11" frameX="0" frameY="-5" frameWidth="16" frameHeight="16"/>
  <SubTexture name="clouds" x="0" y="445" width="487" height="77" frameX="-5" frameY="-8" frameWidth="512" frameHeight="130"/>
  <SubTexture name="down" x="530" y="95" width="16" height="16"/>
  <SubTexture name="earth" x="547" y="95" width="16" height="16"/>
  <SubTexture name="fence" x="547" y="146" width="16" height="11" frameX="0" frameY="-5" frameWidth="16" frameHeight="16"/>
  <SubTexture name="flowers" x="566" y="0" width="12" height="8" frameX="-1" frameY="-8" frameWidth="16" frameHeight="16"/>
  <SubTexture name="hills" x="0" y="179" width="512" height="148" frameX="0" frameY="-2" frameWidth="512" frameHeight="150"/>
  <SubTexture name="left" x="564" y="95" width="16" height="16"/>
  <SubTexture name="peaks" x="0" y="0" width="512" height="178" frameX="0" frameY="-2" frameWidth="512" frameHeight="180"/>
  <SubTexture name="pebbles" x="513" y="112" width="16" height="16"/>
  <SubTexture name="plank" x="564" y="155" width="16" height="6" frameX="0" frameY="0" frameWidth="16" frameHeight="16"/>
  <SubTexture name="right" x="530" y="112" width="16" height="16"/>
  <SubTexture name="spikes" x="564" y="146" width="16" height="8" frameX="0" frameY="-8" frameWidth="16" frameHeight="16"/>
  <SubTexture name="stones" x="547" y="112" width="16" height="16"/>
  <SubTexture name="sun" x="488" y="445" width="76" height="76" frameX="-10" frameY="-10" frameWidth="96" frameHeight="96"/>
  <SubTexture name="top" x="564" y="112" width="16" height="16"/>
  <SubTexture name="top_left" x="513" y="129" width="16" height="16"/>
  <SubTexture name="top_right" x="530" y="129" width="16" height="16"/>
  <SubTexture name="tree" x="513" y="0" width="52" height="66" frameX="-2" frameY="-2" frameWidth="56" frameHeight="68"/>
  <SubTexture name="tuft" x="566" y="9" width="14" height="5" frameX="-1" frameY="-11" frameWidth="16" frameHeight="16"/>
  <SubTexture name="under_down" x="547" y="129" width="16" height="16"/>
  <SubTexture name="under_up" x="564" y="129" width="16" height="16"/>
  <SubTexture name="up" x="513" y="146" width="16" height="16"/>
  <SubTexture name="water" x="513" y="67" width="64" height="27" frameX="0" frameY="-1" frameWidth="64" frameHeight="28"/>
  <SubTexture name="woods" x="0" y="328" width="512" height="116" frameX="0" frameY="-24" frameWidth="512" frameHeight="140"/>
</TextureAtlas>
