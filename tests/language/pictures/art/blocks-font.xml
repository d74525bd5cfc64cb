<font>
  <info face="Blocks" size="4"/>
  <common lineHeight="4" base="4" scaleW="16" scaleH="8" pages="1"/>
  <pages><page id="0" file="blocks.png"/></pages>
  <chars><char id="82" x="0" y="0" width="4" height="4" xoffset="0" yoffset="0" xadvance="7" page="0" chnl="15"/></chars>
</font>
