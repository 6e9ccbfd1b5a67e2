<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="spring" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <image source="../spring.png" width="48" height="16"/>
 <tile id="0" type="spring">
  <properties>
   <property name="height" type="float" value="108"/>
  </properties>
 </tile>
</tileset>
