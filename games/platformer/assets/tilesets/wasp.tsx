<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="wasp" tilewidth="16" tileheight="16" tilecount="5" columns="5">
 <image source="../wasp.png" width="80" height="16"/>
 <tile id="0" type="wasp">
  <properties>
   <property name="speed" type="float" value="36"/>
   <property name="swing_x" type="float" value="0"/>
   <property name="swing_y" type="float" value="0"/>
  </properties>
 </tile>
</tileset>
