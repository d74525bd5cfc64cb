<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="dusk.png" width="512" height="606">
  <SubTexture name="block" x="213" y="512" width="16" height="16"/>
  <SubTexture name="bush" x="434" y="512" width="16" height="11" frameX="0" frameY="-5" frameWidth="16" frameHeight="16"/>
  <SubTexture name="clouds" x="0" y="441" width="512" height="70" frameX="0" frameY="-15" frameWidth="512" frameHeight="130"/>
  <SubTexture name="down" x="230" y="512" width="16" height="16"/>
  <SubTexture name="earth" x="247" y="512" width="16" height="16"/>
  <SubTexture name="fence" x="451" y="512" width="16" height="11" frameX="0" frameY="-5" frameWidth="16" frameHeight="16"/>
  <SubTexture name="flowers" x="485" y="512" width="12" height="8" frameX="-1" frameY="-8" frameWidth="16" frameHeight="16"/>
  <SubTexture name="hills" x="0" y="165" width="512" height="150"/>
  <SubTexture name="left" x="264" y="512" width="16" height="16"/>
  <SubTexture name="peaks" x="0" y="0" width="512" height="164" frameX="0" frameY="-16" frameWidth="512" frameHeight="180"/>
  <SubTexture name="pebbles" x="281" y="512" width="16" height="16"/>
  <SubTexture name="plank" x="468" y="521" width="16" height="6" frameX="0" frameY="0" frameWidth="16" frameHeight="16"/>
  <SubTexture name="right" x="298" y="512" width="16" height="16"/>
  <SubTexture name="spikes" x="468" y="512" width="16" height="8" frameX="0" frameY="-8" frameWidth="16" frameHeight="16"/>
  <SubTexture name="stones" x="315" y="512" width="16" height="16"/>
  <SubTexture name="sun" x="0" y="512" width="94" height="94" frameX="-1" frameY="-1" frameWidth="96" frameHeight="96"/>
  <SubTexture name="top" x="332" y="512" width="16" height="16"/>
  <SubTexture name="top_left" x="349" y="512" width="16" height="16"/>
  <SubTexture name="top_right" x="366" y="512" width="16" height="16"/>
  <SubTexture name="tree" x="95" y="512" width="52" height="66" frameX="-2" frameY="-2" frameWidth="56" frameHeight="68"/>
  <SubTexture name="tuft" x="498" y="512" width="14" height="5" frameX="-1" frameY="-11" frameWidth="16" frameHeight="16"/>
  <SubTexture name="under_down" x="383" y="512" width="16" height="16"/>
  <SubTexture name="under_up" x="400" y="512" width="16" height="16"/>
  <SubTexture name="up" x="417" y="512" width="16" height="16"/>
  <SubTexture name="water" x="148" y="512" width="64" height="27" frameX="0" frameY="-1" frameWidth="64" frameHeight="28"/>
  <SubTexture name="woods" x="0" y="316" width="512" height="124" frameX="0" frameY="-16" frameWidth="512" frameHeight="140"/>
</TextureAtlas>
