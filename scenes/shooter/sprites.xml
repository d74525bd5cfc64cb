<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="sprites.png" width="799" height="598">
  <SubTexture name="blast_1" x="706" y="89" width="82" height="83" frameX="-55" frameY="-55" frameWidth="192" frameHeight="192"/>
  <SubTexture name="blast_2" x="247" y="480" width="107" height="111" frameX="-42" frameY="-42" frameWidth="192" frameHeight="192"/>
  <SubTexture name="blast_3" x="668" y="334" width="131" height="134" frameX="-30" frameY="-31" frameWidth="192" frameHeight="192"/>
  <SubTexture name="blast_4" x="357" y="348" width="149" height="152" frameX="-21" frameY="-23" frameWidth="192" frameHeight="192"/>
  <SubTexture name="blast_5" x="542" y="0" width="163" height="167" frameX="-14" frameY="-16" frameWidth="192" frameHeight="192"/>
  <SubTexture name="blast_6" x="542" y="168" width="162" height="165" frameX="-14" frameY="-17" frameWidth="192" frameHeight="192"/>
  <SubTexture name="blast_7" x="357" y="185" width="158" height="162" frameX="-16" frameY="-18" frameWidth="192" frameHeight="192"/>
  <SubTexture name="blast_8" x="516" y="334" width="151" height="154" frameX="-19" frameY="-22" frameWidth="192" frameHeight="192"/>
  <SubTexture name="bolt" x="705" y="173" width="92" height="66" frameX="-2" frameY="-15" frameWidth="96" frameHeight="96"/>
  <SubTexture name="boss" x="0" y="0" width="356" height="356" frameX="-2" frameY="-2" frameWidth="360" frameHeight="360"/>
  <SubTexture name="dart" x="128" y="357" width="125" height="122" frameX="-2" frameY="-3" frameWidth="128" frameHeight="128"/>
  <SubTexture name="gunner" x="0" y="357" width="127" height="124" frameX="-1" frameY="-2" frameWidth="128" frameHeight="128"/>
  <SubTexture name="halo" x="706" y="0" width="88" height="88" frameX="-4" frameY="-4" frameWidth="96" frameHeight="96"/>
  <SubTexture name="ring" x="357" y="0" width="184" height="184" frameX="-4" frameY="-4" frameWidth="192" frameHeight="192"/>
  <SubTexture name="seeker_1" x="128" y="480" width="118" height="118" frameX="-5" frameY="-5" frameWidth="128" frameHeight="128"/>
  <SubTexture name="seeker_2" x="0" y="482" width="114" height="114" frameX="-7" frameY="-7" frameWidth="128" frameHeight="128"/>
  <SubTexture name="seeker_3" x="507" y="489" width="106" height="106" frameX="-11" frameY="-11" frameWidth="128" frameHeight="128"/>
  <SubTexture name="seeker_4" x="254" y="357" width="102" height="102" frameX="-13" frameY="-13" frameWidth="128" frameHeight="128"/>
  <SubTexture name="seeker_5" x="507" y="489" width="106" height="106" frameX="-11" frameY="-11" frameWidth="128" frameHeight="128"/>
  <SubTexture name="seeker_6" x="0" y="482" width="114" height="114" frameX="-7" frameY="-7" frameWidth="128" frameHeight="128"/>
  <SubTexture name="ship" x="668" y="469" width="123" height="120" frameX="-4" frameY="-4" frameWidth="128" frameHeight="128"/>
  <SubTexture name="shot" x="705" y="240" width="62" height="62" frameX="-1" frameY="-1" frameWidth="64" frameHeight="64"/>
  <SubTexture name="spark" x="614" y="489" width="46" height="38" frameX="-1" frameY="-5" frameWidth="48" frameHeight="48"/>
</TextureAtlas>
