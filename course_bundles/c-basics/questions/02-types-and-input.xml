<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/C Basics/Types, Arithmetic and Input</text></category>
  </question>

  <question type="shortanswer">
    <name><text>c-types-1</text></name>
    <questiontext format="markdown"><text><![CDATA[What does this program print?

```c
#include <stdio.h>

int main(void) {
    int mangoes = 19, friends = 4;
    double share = mangoes / friends;
    printf("%.2f\n", share);
    return 0;
}
```]]></text></questiontext>
    <generalfeedback format="markdown"><text>Both operands are integers, so the division gives 4. The conversion to `double` happens only afterwards.</text></generalfeedback>
    <answer fraction="100"><text>4.00</text></answer>
    <answer fraction="0"><text>4.75</text>
      <feedback format="markdown"><text>The types of the operands decide the kind of division, not the variable that stores the result.</text></feedback>
    </answer>
    <hint format="markdown"><text>What are the types on each side of the `/`?</text></hint>
  </question>

  <question type="matching">
    <name><text>c-types-2</text></name>
    <questiontext format="markdown"><text>Match each type with the specifier that reads it in `scanf`.</text></questiontext>
    <generalfeedback format="markdown"><text>`scanf` must know the exact type of each variable. Unlike `printf`, it has different specifiers for `float` and `double`.</text></generalfeedback>
    <subquestion format="markdown"><text>`int`</text><answer><text>%d</text></answer></subquestion>
    <subquestion format="markdown"><text>`double`</text><answer><text>%lf</text></answer></subquestion>
    <subquestion format="markdown"><text>`float`</text><answer><text>%f</text></answer></subquestion>
    <subquestion format="markdown"><text>`char`</text><answer><text>%c</text></answer></subquestion>
  </question>

  <question type="coderunner">
    <name><text>c-types-code-1</text></name>
    <questiontext format="markdown"><text>Read the length of a train journey in minutes. Print it in hours and minutes, as in the examples.</text></questiontext>
    <generalfeedback format="markdown"><text>Integer division gives the whole hours, and the remainder gives the minutes left over.</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>

int main(void) {
    int minutes;
    scanf("%d", &minutes);
    printf("%d h %d min\n", minutes / 60, minutes % 60);
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>135</text></stdin>
        <expected><text>2 h 15 min</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>310</text></stdin>
        <expected><text>5 h 10 min</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>0</text></stdin>
        <expected><text>0 h 0 min</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>59</text></stdin>
        <expected><text>0 h 59 min</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>60</text></stdin>
        <expected><text>1 h 0 min</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>1441</text></stdin>
        <expected><text>24 h 1 min</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>Do the first example on paper. Which two results of one division did you use?</text></hint>
  </question>

  <question type="coderunner">
    <name><text>c-types-code-2</text></name>
    <questiontext format="markdown"><text>Read three whole-number marks. Print their average with two decimal places.</text></questiontext>
    <generalfeedback format="markdown"><text>The sum is in parentheses so that it is worked out first. Dividing by `3.0` keeps the fraction.</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>

int main(void) {
    int a, b, c;
    scanf("%d %d %d", &a, &b, &c);
    printf("%.2f\n", (a + b + c) / 3.0);
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>70 80 90</text></stdin>
        <expected><text>80.00</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>50 60 62</text></stdin>
        <expected><text>57.33</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>0 0 0</text></stdin>
        <expected><text>0.00</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>0 0 2</text></stdin>
        <expected><text>0.67</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>100 99 99</text></stdin>
        <expected><text>99.33</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>If your answer always ends in `.00`, look at the types on both sides of your division.</text></hint>
  </question>
</quiz>
