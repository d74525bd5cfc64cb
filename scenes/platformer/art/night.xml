<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="night.png" width="1104" height="301">
  <SubTexture name="clouds" x="513" y="151" width="512" height="130"/>
  <SubTexture name="hills" x="513" y="0" width="512" height="150"/>
  <SubTexture name="peaks" x="0" y="0" width="512" height="178" frameX="0" frameY="-2" frameWidth="512" frameHeight="180"/>
  <SubTexture name="sun" x="1026" y="0" width="78" height="78" frameX="-9" frameY="-9" frameWidth="96" frameHeight="96"/>
  <SubTexture name="tree" x="1026" y="79" width="31" height="67" frameX="-13" frameY="-1" frameWidth="56" frameHeight="68"/>
  <SubTexture name="water" x="1026" y="147" width="64" height="27" frameX="0" frameY="-1" frameWidth="64" frameHeight="28"/>
  <SubTexture name="woods" x="0" y="179" width="512" height="122" frameX="0" frameY="-18" frameWidth="512" frameHeight="140"/>
</TextureAtlas>
