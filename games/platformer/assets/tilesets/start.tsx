<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="start" tilewidth="24" tileheight="24" tilecount="36" columns="6">
 <image source="../hero.png" width="144" height="144"/>
 <tile id="0" type="start"/>
</tileset>
