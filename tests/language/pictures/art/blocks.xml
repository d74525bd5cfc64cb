<TextureAtlas imagePath="sheet.png">
  <SubTexture name="idle" x="4" y="4" width="4" height="4"/>
  <SubTexture name="run_1" x="0" y="0" width="4" height="4"/>
  <SubTexture name="run_2" x="4" y="0" width="4" height="4"/>
  <SubTexture name="run_3" x="8" y="0" width="4" height="4"/>
</TextureAtlas>
