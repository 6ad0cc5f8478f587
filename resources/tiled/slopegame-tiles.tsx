<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="slopegame" tilewidth="32" tileheight="32" tilecount="84" columns="12">
 <image source="slopegame-tiles.png" width="384" height="224"/>
 <tile id="0" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="start"/>
 <tile id="3" type="goal"/>
 <tile id="4" type="coin"/>
 <tile id="5" type="hazard"/>
 <tile id="6" type="walker"/>
 <tile id="7" type="boulder"/>
 <tile id="8" type="hopper"/>
 <tile id="9" type="flier"/>
 <tile id="10" type="spring"/>
 <tile id="11" type="checkpoint"/>
 <tile id="12" type="gem"/>
 <tile id="13" type="sign"/>
 <tile id="14" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,32 0,0 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,16 0,0 0,32 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,32 0,16 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,21.3333 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,21.3333 32,10.6667 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10.6667 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="23" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,10.6667 0,0 0,32 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,21.3333 0,10.6667 0,32 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="25" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,32 0,21.3333 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="26" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,8 0,0 0,32 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,16 0,8 0,32 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,24 0,16 0,32 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="33" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,32 0,24 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,16 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="one-way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polyline points="0,0 32,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="one-way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polyline points="0,32 32,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="one-way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polyline points="0,0 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="39" type="ladder">
 </tile>
 <tile id="40" type="solid">
  <properties>
   <property name="material" value="soft"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="41" type="solid">
  <properties>
   <property name="material" value="soft"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="42" type="solid">
  <properties>
   <property name="material" value="soft"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,32 0,0 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="43" type="solid">
  <properties>
   <property name="material" value="ice"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="44" type="solid">
  <properties>
   <property name="material" value="ice"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="45" type="solid">
  <properties>
   <property name="material" value="ice"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,32 0,0 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="46" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="47" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="48" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="49" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="50" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="51" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="52" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="53" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="54" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 16,0 32,0 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="55" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 32,0 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="56" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 0,0 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="57" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,32 16,0 0,0 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="58" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="59" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,32 0,0 32,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="60" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="61" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="62" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,16 0,0 32,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="63" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,32 0,16 0,0 32,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="64" type="solid">
  <properties>
   <property name="material" value="soft"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="65" type="solid">
  <properties>
   <property name="material" value="ice"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="66" type="none">
 </tile>
 <tile id="67" type="none">
 </tile>
 <tile id="68" type="scenery"/>
 <tile id="69" type="scenery"/>
 <tile id="70" type="scenery"/>
 <tile id="71" type="booster"/>
 <tile id="72" type="loop">
  <properties>
   <property name="kind" value="loop"/>
  </properties>
 </tile>
 <tile id="73" type="track">
  <properties>
   <property name="kind" value="track"/>
  </properties>
 </tile>
 <tile id="74" type="cog"/>
 <tile id="75" type="hedgehog"/>
 <tile id="76" type="conker"/>
 <tile id="77" type="shark"/>
 <tile id="78" type="penguin"/>
</tileset>
