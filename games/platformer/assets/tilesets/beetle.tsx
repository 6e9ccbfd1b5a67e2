<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="beetle" tilewidth="16" tileheight="16" tilecount="5" columns="5">
 <image source="../beetle.png" width="80" height="16"/>
 <tile id="0" type="beetle">
  <properties>
   <property name="speed" type="float" value="28"/>
  </properties>
 </tile>
</tileset>
