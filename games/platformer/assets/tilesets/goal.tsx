<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="goal" tilewidth="32" tileheight="48" tilecount="4" columns="4">
 <image source="../goal.png" width="128" height="48"/>
 <tile id="0" type="goal"/>
</tileset>
