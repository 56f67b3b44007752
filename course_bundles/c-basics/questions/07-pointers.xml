<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/C Basics/Pointers</text></category>
  </question>

  <question type="shortanswer">
    <name><text>c-pointers-1</text></name>
    <questiontext format="markdown"><text><![CDATA[What does this program print?

```c
#include <stdio.h>

int main(void) {
    int a = 2, b = 7;
    int *p = &a;
    int *q = p;
    p = &b;
    *q = *p + 1;
    printf("%d %d\n", a, b);
    return 0;
}
```]]></text></questiontext>
    <generalfeedback format="markdown"><text>`q` still points to `a` after `p` moves to `b`. So `a` becomes 7 + 1, and `b` is unchanged.</text></generalfeedback>
    <answer fraction="100"><text>8 7</text></answer>
    <answer fraction="0"><text>2 8</text>
      <feedback format="markdown"><text>Moving `p` does not move `q`.</text></feedback>
    </answer>
    <hint format="markdown"><text>Draw a box for each integer and an arrow for each pointer. Redraw them after each line.</text></hint>
  </question>

  <question type="ordering">
    <name><text>c-pointers-2</text></name>
    <questiontext format="markdown"><text>Put the lines in order so that they print `30`.</text></questiontext>
    <generalfeedback format="markdown"><text>The variable must exist before its address is taken. The pointer must point to it before it is used, and the change must come before the printing.</text></generalfeedback>
    <answer fraction="1" format="markdown"><text>`int seats = 10;`</text></answer>
    <answer fraction="2" format="markdown"><text><![CDATA[`int *p = &seats;`]]></text></answer>
    <answer fraction="3" format="markdown"><text>`*p = *p * 3;`</text></answer>
    <answer fraction="4" format="markdown"><text>`printf("%d", seats);`</text></answer>
  </question>

  <question type="coderunner">
    <name><text>c-pointers-code-1</text></name>
    <questiontext format="markdown"><text>Write a function `void put_in_order(int *low, int *high)`. After the call, the first variable must hold the smaller of the two values, and the second must hold the larger. Do not write `main`.</text></questiontext>
    <generalfeedback format="markdown"><text>The function compares and changes the values through the pointers. A third variable keeps one value while it is overwritten.</text></generalfeedback>
    <coderunnertype>c_function</coderunnertype>
    <answerpreload>void put_in_order(int *low, int *high) {

}</answerpreload>
    <answer><![CDATA[void put_in_order(int *low, int *high) {
    if (*low > *high) {
        int kept = *low;
        *low = *high;
        *high = kept;
    }
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <testcode><text><![CDATA[int a = 9, b = 4;
put_in_order(&a, &b);
printf("%d %d\n", a, b);]]></text></testcode>
        <expected><text>4 9</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <testcode><text><![CDATA[int a = 1, b = 6;
put_in_order(&a, &b);
printf("%d %d\n", a, b);]]></text></testcode>
        <expected><text>1 6</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text><![CDATA[int a = 5, b = 5;
put_in_order(&a, &b);
printf("%d %d\n", a, b);]]></text></testcode>
        <expected><text>5 5</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text><![CDATA[int a = -2, b = -8;
put_in_order(&a, &b);
printf("%d %d\n", a, b);]]></text></testcode>
        <expected><text>-8 -2</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text><![CDATA[int a = 0, b = -1;
put_in_order(&a, &b);
printf("%d %d\n", a, b);]]></text></testcode>
        <expected><text>-1 0</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <testcode><text><![CDATA[int a = -30, b = 12;
put_in_order(&a, &b);
printf("%d %d\n", a, b);]]></text></testcode>
        <expected><text>-30 12</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>Are you comparing the two addresses, or the two values that are stored there?</text></hint>
  </question>
</quiz>
