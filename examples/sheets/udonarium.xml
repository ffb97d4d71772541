<?xml version="1.0" encoding="UTF-8"?>
<character location.name="table" location.x="0" location.y="0">
  <data name="character">
    <data name="image">
      <data type="image" name="imageIdentifier">5f3a9c</data>
    </data>
    <data name="common">
      <data name="name">レン</data>
      <data name="size">1</data>
    </data>
    <data name="detail">
      <data name="リソース">
        <data type="numberResource" currentValue="700" name="HP">1200</data>
        <data type="numberResource" currentValue="150" name="AP">150</data>
      </data>
      <data name="能力">
        <data name="物攻">240</data>
        <data name="命中">45</data>
        <data name="回避">-5</data>
        <data name="機動力">4</data>
      </data>
      <data name="装備">
        <data name="長槍">物攻+60</data>
      </data>
    </data>
  </data>
  <chat-palette dicebot="DiceBot">1d100+{命中} 命中
1d100+{命中} 穿ち 物近貫：AP40：物攻+50、【出血】
:AP-40</chat-palette>
</character>
