<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="checkpoint" tilewidth="16" tileheight="32" tilecount="5" columns="5">
 <image source="../checkpoint.png" width="80" height="32"/>
 <tile id="0" type="checkpoint"/>
</tileset>
