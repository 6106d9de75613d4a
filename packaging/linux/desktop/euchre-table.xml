<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-euchre">
    <comment>Euchre game</comment>
    <icon name="euchre-table"/>
    <glob pattern="*.euchre"/>
  </mime-type>
  <mime-type type="application/x-euchre-game-notation">
    <comment>Euchre Game Notation</comment>
    <icon name="euchre-table"/>
    <glob pattern="*.egn"/>
  </mime-type>
</mime-info>
