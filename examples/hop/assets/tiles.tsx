<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="8" tileheight="8" tilecount="160" columns="16">
 <image source="tiles.png" width="128" height="80"/>
 <tile id="0">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="symbol" value="font"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="symbol" value="grass"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="symbol" value="plank"/>
   <property name="terrain" value="platform"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="terrain" value="ladder"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="terrain" value="ladder platform"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="terrain" value="harm"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="terrain" value="harm"/>
  </properties>
  <animation>
   <frame tileid="68" duration="200"/>
   <frame tileid="69" duration="200"/>
   <frame tileid="70" duration="200"/>
   <frame tileid="71" duration="200"/>
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="terrain" value="harm"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="terrain" value="platform"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="terrain" value="ladder"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="terrain" value="ladder platform"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="terrain" value="harm"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="terrain" value="harm"/>
  </properties>
  <animation>
   <frame tileid="80" duration="200"/>
   <frame tileid="81" duration="200"/>
   <frame tileid="82" duration="200"/>
   <frame tileid="83" duration="200"/>
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="terrain" value="harm"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="symbol" value="pond"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="symbol" value="peak"/>
  </properties>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="517"/>
   <frame tileid="88" duration="483"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="283"/>
   <frame tileid="90" duration="250"/>
  </animation>
 </tile>
</tileset>
