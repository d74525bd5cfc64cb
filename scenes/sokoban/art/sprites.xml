<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="sprites.png" width="246" height="100">
  <SubTexture name="cheer_0" x="146" y="22" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="cheer_1" x="146" y="0" width="16" height="21" frameX="-1" frameY="-2" frameWidth="18" frameHeight="24"/>
  <SubTexture name="cheer_2" x="129" y="0" width="16" height="22" frameX="-1" frameY="-1" frameWidth="18" frameHeight="24"/>
  <SubTexture name="cheer_3" x="129" y="0" width="16" height="22" frameX="-1" frameY="-1" frameWidth="18" frameHeight="24"/>
  <SubTexture name="cheer_4" x="146" y="0" width="16" height="21" frameX="-1" frameY="-2" frameWidth="18" frameHeight="24"/>
  <SubTexture name="cheer_5" x="146" y="62" width="16" height="18" frameX="-1" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="crate" x="129" y="23" width="16" height="19" frameX="0" frameY="0" frameWidth="16" frameHeight="20"/>
  <SubTexture name="crate_home" x="146" y="42" width="16" height="19" frameX="0" frameY="0" frameWidth="16" frameHeight="20"/>
  <SubTexture name="floor" x="175" y="81" width="16" height="16"/>
  <SubTexture name="goal" x="192" y="82" width="16" height="16"/>
  <SubTexture name="idle_down_00" x="163" y="42" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_down_01" x="163" y="42" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_down_02" x="163" y="62" width="16" height="18" frameX="-1" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_down_03" x="163" y="62" width="16" height="18" frameX="-1" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_down_04" x="163" y="42" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_down_05" x="163" y="42" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_down_06" x="163" y="62" width="16" height="18" frameX="-1" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_down_07" x="163" y="62" width="16" height="18" frameX="-1" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_down_08" x="146" y="22" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_down_09" x="163" y="42" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_down_10" x="163" y="62" width="16" height="18" frameX="-1" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_down_11" x="163" y="62" width="16" height="18" frameX="-1" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_side_00" x="231" y="42" width="15" height="19" frameX="-2" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_side_01" x="231" y="42" width="15" height="19" frameX="-2" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_side_02" x="144" y="81" width="15" height="18" frameX="-2" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_side_03" x="144" y="81" width="15" height="18" frameX="-2" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_side_04" x="231" y="42" width="15" height="19" frameX="-2" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_side_05" x="231" y="42" width="15" height="19" frameX="-2" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_side_06" x="144" y="81" width="15" height="18" frameX="-2" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_side_07" x="144" y="81" width="15" height="18" frameX="-2" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_side_08" x="197" y="62" width="15" height="19" frameX="-2" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_side_09" x="231" y="42" width="15" height="19" frameX="-2" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_side_10" x="144" y="81" width="15" height="18" frameX="-2" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_side_11" x="144" y="81" width="15" height="18" frameX="-2" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_up_00" x="180" y="42" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_up_01" x="180" y="42" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_up_02" x="180" y="62" width="16" height="18" frameX="-1" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_up_03" x="180" y="62" width="16" height="18" frameX="-1" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_up_04" x="180" y="42" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_up_05" x="180" y="42" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_up_06" x="180" y="62" width="16" height="18" frameX="-1" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_up_07" x="180" y="62" width="16" height="18" frameX="-1" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_up_08" x="180" y="42" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_up_09" x="180" y="42" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_up_10" x="180" y="62" width="16" height="18" frameX="-1" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="idle_up_11" x="180" y="62" width="16" height="18" frameX="-1" frameY="-5" frameWidth="18" frameHeight="24"/>
  <SubTexture name="push_down_0" x="229" y="62" width="14" height="20" frameX="-2" frameY="-3" frameWidth="18" frameHeight="24"/>
  <SubTexture name="push_down_1" x="160" y="81" width="14" height="19" frameX="-2" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="push_down_2" x="129" y="63" width="14" height="20" frameX="-2" frameY="-3" frameWidth="18" frameHeight="24"/>
  <SubTexture name="push_down_3" x="160" y="81" width="14" height="19" frameX="-2" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="push_side_0" x="163" y="0" width="16" height="20" frameX="-2" frameY="-3" frameWidth="18" frameHeight="24"/>
  <SubTexture name="push_side_1" x="197" y="42" width="16" height="19" frameX="-2" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="push_side_2" x="180" y="0" width="16" height="20" frameX="-2" frameY="-3" frameWidth="18" frameHeight="24"/>
  <SubTexture name="push_side_3" x="214" y="42" width="16" height="19" frameX="-2" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="push_up_0" x="197" y="0" width="16" height="20" frameX="-1" frameY="-3" frameWidth="18" frameHeight="24"/>
  <SubTexture name="push_up_1" x="129" y="43" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="push_up_2" x="214" y="0" width="16" height="20" frameX="-1" frameY="-3" frameWidth="18" frameHeight="24"/>
  <SubTexture name="push_up_3" x="129" y="43" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="sea" x="0" y="0" width="128" height="96"/>
  <SubTexture name="walk_down_0" x="163" y="21" width="16" height="20" frameX="-1" frameY="-3" frameWidth="18" frameHeight="24"/>
  <SubTexture name="walk_down_1" x="163" y="42" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="walk_down_2" x="180" y="21" width="16" height="20" frameX="-1" frameY="-3" frameWidth="18" frameHeight="24"/>
  <SubTexture name="walk_down_3" x="163" y="42" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="walk_side_0" x="231" y="0" width="15" height="20" frameX="-2" frameY="-3" frameWidth="18" frameHeight="24"/>
  <SubTexture name="walk_side_1" x="213" y="62" width="15" height="19" frameX="-2" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="walk_side_2" x="231" y="21" width="15" height="20" frameX="-2" frameY="-3" frameWidth="18" frameHeight="24"/>
  <SubTexture name="walk_side_3" x="231" y="42" width="15" height="19" frameX="-2" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="walk_up_0" x="197" y="21" width="16" height="20" frameX="-1" frameY="-3" frameWidth="18" frameHeight="24"/>
  <SubTexture name="walk_up_1" x="180" y="42" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="walk_up_2" x="214" y="21" width="16" height="20" frameX="-1" frameY="-3" frameWidth="18" frameHeight="24"/>
  <SubTexture name="walk_up_3" x="180" y="42" width="16" height="19" frameX="-1" frameY="-4" frameWidth="18" frameHeight="24"/>
  <SubTexture name="wall" x="209" y="82" width="16" height="16"/>
</TextureAtlas>
