<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hanoi-recording">
    <comment>Tower of Hanoi recording</comment>
    <comment xml:lang="zh_CN">汉诺塔对局记录</comment>
    <sub-class-of type="application/json"/>
    <icon name="hanoi-desktop"/>
    <glob pattern="*.hanoi"/>
  </mime-type>
  <mime-type type="application/x-hanoi-puzzles">
    <comment>Tower of Hanoi puzzle set</comment>
    <comment xml:lang="zh_CN">汉诺塔题集</comment>
    <sub-class-of type="text/plain"/>
    <icon name="hanoi-desktop"/>
    <glob pattern="*.puzzles"/>
  </mime-type>
</mime-info>
