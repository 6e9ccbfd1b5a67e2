<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="coin" tilewidth="16" tileheight="16" tilecount="12" columns="6">
 <image source="../coin.png" width="96" height="32"/>
 <tile id="0" type="coin"/>
</tileset>
