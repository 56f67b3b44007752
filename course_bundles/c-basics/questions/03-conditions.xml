<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/C Basics/Conditions in C</text></category>
  </question>

  <question type="numerical">
    <name><text>c-conditions-1</text></name>
    <questiontext format="markdown"><text><![CDATA[What number does this program print?

```c
#include <stdio.h>

int main(void) {
    int score = 3;
    if (score = 0) {
        score += 10;
    } else {
        score += 20;
    }
    printf("%d\n", score);
    return 0;
}
```]]></text></questiontext>
    <generalfeedback format="markdown"><text>The condition assigns 0 to `score`, and 0 is false. The `else` block then adds 20 to 0.</text></generalfeedback>
    <answer fraction="100"><text>20</text><tolerance>0</tolerance></answer>
    <answer fraction="0"><text>23</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>The condition has a single `=`, so it changes `score`.</text></feedback>
    </answer>
    <answer fraction="0"><text>10</text><tolerance>0</tolerance>
      <feedback format="markdown"><text>The value of the assignment is 0, which is false.</text></feedback>
    </answer>
    <hint format="markdown"><text>Read the condition one character at a time.</text></hint>
  </question>

  <question type="multichoice">
    <name><text>c-conditions-2</text></name>
    <questiontext format="markdown"><text>Which condition is true only when the integer `day` is from 1 to 7?</text></questiontext>
    <generalfeedback format="markdown"><text>A range test needs two comparisons, and both must be true.</text></generalfeedback>
    <single>true</single>
    <answer fraction="100" format="markdown"><text><![CDATA[`day >= 1 && day <= 7`]]></text></answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`1 <= day <= 7`]]></text>
      <feedback format="markdown"><text>The first comparison gives 0 or 1, and both are at most 7.</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`day >= 1 || day <= 7`]]></text>
      <feedback format="markdown"><text>Every integer passes at least one of these.</text></feedback>
    </answer>
    <answer fraction="0" format="markdown"><text><![CDATA[`day > 1 && day < 7`]]></text>
      <feedback format="markdown"><text>This leaves out 1 and 7.</text></feedback>
    </answer>
    <hint format="markdown"><text>Try each condition with a day of 50, and then with a day of 1.</text></hint>
  </question>

  <question type="coderunner">
    <name><text>c-conditions-code-1</text></name>
    <questiontext format="markdown"><text>A year is a leap year if it is divisible by 4. However, a year that is divisible by 100 is a leap year only if it is also divisible by 400. Read a year. Print `Leap` or `Common`.</text></questiontext>
    <generalfeedback format="markdown"><text>There are two ways to be a leap year: divisible by 4 but not by 100, or divisible by 400.</text></generalfeedback>
    <coderunnertype>c_program</coderunnertype>
    <answerpreload><![CDATA[#include <stdio.h>

int main(void) {

    return 0;
}]]></answerpreload>
    <answer><![CDATA[#include <stdio.h>

int main(void) {
    int year;
    scanf("%d", &year);
    if ((year % 4 == 0 && year % 100 != 0) || year % 400 == 0) {
        printf("Leap\n");
    } else {
        printf("Common\n");
    }
    return 0;
}]]></answer>
    <testcases>
      <testcase useasexample="1">
        <stdin><text>1952</text></stdin>
        <expected><text>Leap</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>1971</text></stdin>
        <expected><text>Common</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="1">
        <stdin><text>1900</text></stdin>
        <expected><text>Common</text></expected>
        <display><text>SHOW</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>2000</text></stdin>
        <expected><text>Leap</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>2100</text></stdin>
        <expected><text>Common</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>2024</text></stdin>
        <expected><text>Leap</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
      <testcase useasexample="0">
        <stdin><text>2026</text></stdin>
        <expected><text>Common</text></expected>
        <display><text>HIDE</text></display>
      </testcase>
    </testcases>
    <hint format="markdown"><text>There are four kinds of year in this rule. Write down one year of each kind.</text></hint>
  </question>
</quiz>
